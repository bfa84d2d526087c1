#pragma once

#include "butai/core/state.hpp"
#include "map/cell_values.hpp"
#include "map/object_memories.hpp"

namespace butai::detail {

/// A tile as it is remembered: by its tileset's name, which outlasts changes to the map's list of tilesets.
struct KeptTile {
    std::string tileset;  ///< Empty for an emptied cell.
    int id = 0;
    int flips = 0;  ///< A gid's four flag bits.

    Value to_list() const { return Value::List{tileset, id, flips}; }
    /// Throws if `list` is not one of `to_list`.
    static KeptTile from_list(const Value& list);
};

/// The lasting changes to one tile layer. A cell's tile and each of its properties change on their own.
struct LayerMemory {
    CellValues tiles;  ///< Each a `KeptTile`'s list.
    std::map<std::string, CellValues, std::less<>> properties;
};

/// What all maps remember, by each map's name among the assets.
struct MapMemory : PackedState {
    struct OfMap {
        std::map<std::string, LayerMemory> layers;  ///< By path.
        ObjectMemories objects;
        std::weak_ptr<const void> owners_found_in;  ///< The loaded map that `objects` goes by. Not saved.
    };

    static constexpr auto key = "butai.maps";
    std::map<std::string, OfMap> maps;

    /// Reads the layout of `format_1_tree` too.
    void fields(Fields& field);
    /// Its cost does not grow with the cells or the objects.
    std::uint64_t hash() const;
    /// As the first release saved it, with a struct for each cell. Replays of format 1 hash this.
    Value format_1_tree() const;
};

}  // namespace butai::detail
