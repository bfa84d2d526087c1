#pragma once

#include <memory>
#include <optional>

#include "butai/core/shapes.hpp"
#include "butai/formats/properties.hpp"
#include "formats/tiled/cell_grid.hpp"

namespace butai::detail {

struct TiledImage {
    std::string path;   ///< Of a file that exists; empty for no image. Of an embedded one, the file that holds it.
    std::string bytes;  ///< Of an embedded image; else empty.
    Size size;          ///< From the file itself where its header can be read.
    std::optional<Color> color_key;
};

/// How a text object shows its words.
struct TiledTextStyle {
    int pixel_size = 16;
    Color color = colors::black;
    bool wraps = false;
    Vec2 alignment;  ///< Within the object, in shares of the spare room: 0, a half or 1.
};

/// An object, with what its template and its tile give it.
struct TiledObject {
    enum class Kind { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

    int id = 0;
    std::string name;
    std::string class_name;
    Kind kind = Kind::rectangle;
    Vec2 position;
    Size size;
    float degrees = 0;  ///< Clockwise about `position`.
    float opacity = 1;
    bool visible = true;
    Gid gid = 0;               ///< Counted by the map's tilesets.
    std::vector<Vec2> points;  ///< From `position`.
    std::string text;
    TiledTextStyle text_style;
    Properties properties;
};

struct TiledFrame {
    int tile = 0;
    int milliseconds = 0;
};

/// A tile about which its tileset says something.
struct TiledTile {
    std::string class_name;
    Properties properties;
    Properties own_properties;  ///< Without its class's defaults, as its objects may be of another class.
    TiledImage image;           ///< In a collection of images.
    Rect area;                  ///< Its part of `image`.
    float probability = 1;
    std::vector<TiledObject> shapes;
    std::vector<TiledFrame> frames;
};

/// A Wang set, or the terrains of a tileset from before Tiled 1.5.
struct TiledTerrainSet {
    /// The terrain, from 1 or 0 for none, at the top, top right, right and so on clockwise.
    using Pattern = std::array<std::uint8_t, 8>;

    std::string name;
    std::vector<std::string> terrains;
    std::map<int, Pattern> tiles;
};

struct TiledTileset {
    /// How the terrain brush may vary its tiles.
    struct Transformations {
        bool flip_x = false;
        bool flip_y = false;
        bool rotate = false;
        bool prefer_untransformed = false;
    };

    std::string name;
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int count = 0;  ///< Of tiles in `image`.
    TiledImage image;
    Vec2 offset;
    std::optional<Vec2> alignment;       ///< The point of a tile object that is its position, in shares of its size.
    bool fits_grid = false;              ///< Its tiles are drawn at the size of the map's cells.
    bool keeps_aspect = false;           ///< Its tiles are fitted, not stretched, to another size.
    std::optional<Size> isometric_grid;  ///< Its tiles' collision shapes are given along this grid's axes.
    Transformations transformations;
    std::map<int, TiledTile> tiles;
    std::vector<TiledTerrainSet> terrain_sets;
    Properties properties;

    bool has(int id) const;
    /// What is said about a tile, or null.
    const TiledTile* tile(int id) const;
    /// The image that holds a tile, and the tile's part of it.
    const TiledImage& image_of(int id) const;
    Rect area_of(int id) const;
    /// One more than the highest id.
    int id_end() const;
};

/// A layer, with the offset, opacity, tint, parallax, visibility and properties of its groups folded in.
struct TiledLayer {
    enum class Kind { tiles, objects, image };
    enum class Mode { normal, add, multiply };

    Kind kind = Kind::tiles;
    std::string name;
    std::string path;  ///< Its groups' names and its own, between slashes.
    bool visible = true;
    float opacity = 1;
    Color tint = colors::white;
    Mode mode = Mode::normal;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Properties properties;

    CellGrid cells;
    std::vector<TiledObject> objects;
    bool sorts_objects = true;  ///< By y, and not in file order.
    TiledImage image;
    bool repeats_x = false;
    bool repeats_y = false;
};

struct TiledMap {
    enum class Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
    struct TilesetUse {
        Gid first_gid = 1;
        std::shared_ptr<const TiledTileset> tileset;
    };
    struct TileRef {
        const TiledTileset* tileset = nullptr;  ///< Null if there is no such tile.
        int id = 0;
        std::size_t tileset_index = 0;
    };

    std::string path;
    Orientation orientation = Orientation::orthogonal;
    bool draws_leftward = false;
    bool draws_upward = false;
    bool infinite = false;
    CellBox bounds;  ///< Of an infinite map: the blocks that hold its tiles.
    int rows = 0;    ///< As the file states it, which places an isometric map, infinite or not.
    int tile_width = 0;
    int tile_height = 0;
    int hex_side = 0;
    bool staggers_x = false;
    bool staggers_even = false;
    Vec2 skew;  ///< Of an oblique map: pixels rightward for each row, and downward for each column.
    Vec2 parallax_origin;
    std::optional<Color> background;
    Properties properties;
    std::vector<TilesetUse> tilesets;  ///< By first gid.
    std::vector<TiledLayer> layers;    ///< From the bottom up.

    TileRef find_tile(Gid gid) const;
};

struct TiledWorld {
    struct Place {
        std::string map;  ///< The path of a file that exists.
        Rect area;        ///< Its size is empty if the world gives none.
    };
    std::vector<Place> maps;
};

/// Reads a map, in XML or JSON, with its tilesets and templates, and the classes of the project file, if one is given.
TiledMap read_tiled_map(const std::string& path, Warnings& warnings, const std::string& project = {});
/// Reads a `.world` file: the maps that it lists, then by name those that its patterns match.
TiledWorld read_tiled_world(const std::string& path);

}  // namespace butai::detail
