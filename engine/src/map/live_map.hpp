#pragma once

#include <functional>
#include <set>

#include "butai/core/state.hpp"
#include "map/loaded_map.hpp"
#include "map/turned_tiles.hpp"

namespace butai::detail {

/// What all maps remember, by each map's name among the assets.
struct MapMemory {
    struct Change {
        std::string layer;
        int x = 0;
        int y = 0;
        std::string tileset;  ///< Empty for an emptied cell.
        int id = 0;
        int flips = 0;  ///< A gid's four flag bits.
        Value::Map properties;

        void fields(Fields& field);
    };
    struct OfMap {
        std::map<std::string, Change> cells;
        std::map<std::string, Value::Map> objects;

        void fields(Fields& field);
    };

    static constexpr auto key = "butai.maps";
    std::map<std::string, OfMap> maps;

    void fields(Fields& field);
};

/// A loaded map under the changes that one scene has made to it. Only changed blocks are copied.
class LiveMap {
public:
    explicit LiveMap(std::shared_ptr<const LoadedMap> loaded);

    const LoadedMap& loaded() const { return *loaded_; }
    const TiledMap& map() const { return loaded_->map; }
    const Projection& projection() const { return loaded_->projection; }
    Tiles& tiles() { return tiles_; }

    /// Makes the changes that `state` remembers under `name`, and keeps later ones there.
    void recall(StateStore& state, std::string name, Warnings& warnings);

    /// The index of a tile layer. Throws, with a suggestion, if there is none.
    std::size_t layer_named(std::string_view name) const;
    /// The gid of a tile, with no flags. Throws if there is none.
    Gid gid_of(std::string_view tileset, int id) const;
    std::optional<Tile> tile_of(Gid gid) const;

    /// A layer's block, or null if it is empty.
    const CellGrid::Block* block(std::size_t layer, CellGrid::Key key) const;
    Gid at(std::size_t layer, Cell cell) const;
    const Properties& properties(std::size_t layer, Cell cell) const;
    /// The properties of a cell on which some were set; else null.
    const Properties* own_properties(std::size_t layer, Cell cell) const;
    CellBox bounds(std::size_t layer) const { return map().layers[layer].cells.bounds().joined(layers_[layer].bounds); }
    float reach(std::size_t layer) const { return layers_[layer].reach; }

    void set(std::size_t layer, Cell cell, Gid gid, Keep keep);
    void set_property(std::size_t layer, Cell cell, std::string_view name, const Value& value, Keep keep);
    /// Throws outside the map.
    void check_inside(Cell cell) const;

    /// Blocks in which a cell has changed, for whoever builds walls to empty.
    std::set<CellGrid::Key> changed_blocks;
    /// Told of each change, if it is set.
    std::function<void(Cell)> on_change;
    /// Filled as they are drawn.
    mutable TurnedTiles turned_tiles;

private:
    struct CellProperties {
        Value::Map values;
        Properties merged;
    };
    struct Layer {
        std::map<CellGrid::Key, CellGrid::Block> blocks;
        std::map<std::pair<int, int>, CellProperties> properties;
        CellBox bounds;
        float reach = 0;
    };

    void changed(std::size_t layer, Cell cell, Keep keep);
    void remember(std::size_t layer, Cell cell);

    std::shared_ptr<const LoadedMap> loaded_;
    std::vector<Layer> layers_;
    Tiles tiles_{*this};
    StateStore* state_ = nullptr;
    std::string name_;
    Properties none_;
};

}  // namespace butai::detail
