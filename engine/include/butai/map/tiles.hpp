#pragma once

#include <compare>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "butai/core/shapes.hpp"
#include "butai/formats/properties.hpp"

namespace butai {

class Fields;

namespace detail {
class LiveMap;
}

/// A place in a map's grid, numbered as Tiled shows it. In an infinite map it can be negative.
struct Cell {
    int x = 0;  ///< The column.
    int y = 0;  ///< The row.

    /// Lists its members for saving.
    void fields(Fields& field);
    /// The same column and row.
    friend constexpr bool operator==(Cell, Cell) = default;
    /// Orders by column and then row, so that a cell can be the key of a `std::map`.
    friend constexpr std::strong_ordering operator<=>(Cell, Cell) = default;
};

/// What a cell holds. It names its tileset, so it keeps its meaning when tilesets are added to the map.
struct Tile {
    std::string tileset{};       ///< The tileset's name in Tiled.
    int id = 0;                  ///< Within the tileset, as Tiled shows it.
    bool flip_x = false;         ///< Swaps left and right.
    bool flip_y = false;         ///< Swaps top and bottom.
    bool flip_diagonal = false;  ///< Swaps x and y before the other flips.
    bool turn_120 = false;       ///< On a hexagonal map: turns it by 120 degrees.

    /// Lists its members for saving.
    void fields(Fields& field);
    /// The same tile, flipped the same way.
    friend bool operator==(const Tile&, const Tile&) = default;
};

/// Prints `(x, y)`.
std::ostream& operator<<(std::ostream& out, Cell cell);
/// Prints `tileset:id` and any flips.
std::ostream& operator<<(std::ostream& out, const Tile& tile);

/// How long a change to a map lasts.
enum class Keep {
    for_visit,  ///< Until the scene ends: cut grass.
    for_good,   ///< In the game's state, and so in its saves: a bombed wall.
};

/// The tile layers of a `MapScene`, to read and to change. Drawing and walls follow a change by the next step.
///
/// `layer` is a layer's name, or `group/name` where names repeat. An unknown layer, tileset, tile or terrain throws.
/// Outside the map there are no tiles, and a change throws.
class Tiles {
public:
    Tiles(const Tiles&) = delete;
    Tiles& operator=(const Tiles&) = delete;

    /// The cell under a point of the scene, whatever the map's orientation.
    Cell cell_at(Vec2 point) const;
    /// The box around a cell, in the scene's coordinates.
    Rect area_of(Cell cell) const;
    /// Whether a cell is within the map.
    bool contains(Cell cell) const;

    /// The tile in a cell, if there is one.
    std::optional<Tile> get(std::string_view layer, Cell cell) const;
    /// The properties of the tile in a cell, under any that were set on the cell. Valid until the cell changes.
    const Properties& properties(std::string_view layer, Cell cell) const;
    /// Whether the truth value `property` is set in a cell on any layer. The topmost layer that has it counts.
    bool flag(Cell cell, std::string_view property) const;
    /// The terrain that covers all of a cell; empty if none does.
    std::string_view terrain(std::string_view layer, Cell cell) const;

    /// Puts a tile in a cell, or with `std::nullopt` empties it. Properties set on the cell go with the old tile.
    void set(std::string_view layer, Cell cell, const std::optional<Tile>& tile, Keep keep = Keep::for_visit);
    /// Sets a property on this one cell: a truth value, a number or text. Null takes it off again.
    void set_property(std::string_view layer, Cell cell, std::string_view name, const Value& value,
                      Keep keep = Keep::for_visit);
    /// Covers a cell with a terrain of a terrain set, and fits the eight cells around it, as Tiled's terrain brush
    /// does. An empty `terrain` erases. The same change always picks the same tiles. Properties set on the cell go with
    /// its old tile; those set on its neighbors stay.
    void paint(std::string_view layer, Cell cell, std::string_view terrain_set, std::string_view terrain,
               Keep keep = Keep::for_visit);

private:
    friend detail::LiveMap;
    explicit Tiles(detail::LiveMap& map) : map_(&map) {}

    detail::LiveMap* map_;
};

}  // namespace butai
