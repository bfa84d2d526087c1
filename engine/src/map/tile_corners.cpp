#include "map/tile_corners.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "map/wall_shapes.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t tile_corner_limit = 8'000'000;  // Every cell copies its tile's shapes.
constexpr std::size_t most_cell_corners = 6;

// On an orthogonal map, one upright rectangle counts for nothing, as those of neighbors join.
std::size_t count_corners(const TiledMap& map, const TiledLayer& layer, const TiledTile* tile) {
    const bool joins = map.orientation == TiledMap::Orientation::orthogonal;
    if (tile == nullptr || tile->shapes.empty()) {
        const Properties& own = tile != nullptr ? tile->properties : layer.properties;
        return !joins && solidity(own, layer.properties).value_or(false) ? most_cell_corners : 0;
    }
    std::size_t corners = 0;
    for (const TiledObject& shape : tile->shapes) {
        if (joins && tile->shapes.size() == 1 && shape.kind == TiledObject::Kind::rectangle && shape.degrees == 0)
            break;
        corners += outline_of(shape).points.size();
    }
    return corners;
}

}  // namespace

void check_tile_corners(const TiledMap& map) {
    std::unordered_map<Gid, std::size_t> known;
    std::size_t total = 0;
    const auto add = [&](const TiledLayer& layer, Gid gid) {
        gid &= gid_tile_bits;
        if (gid == 0) return;
        const auto [entry, is_new] = known.try_emplace(gid, 0);
        if (const auto ref = is_new ? map.find_tile(gid) : TiledMap::TileRef{}; ref.tileset != nullptr) {
            entry->second = count_corners(map, layer, ref.tileset->tile(ref.id));
        }
        total += entry->second;
        if (total <= tile_corner_limit) return;
        throw Error({map.path}, fmt::format("the collision shapes of the map's tiles have more corners in all than the "
                                            "limit of {}; simplify them, or split the map",
                                            tile_corner_limit));
    };
    for (const TiledLayer& layer : map.layers) {
        known.clear();
        for (const TiledObject& object : layer.objects) add(layer, object.gid);
        for (const auto& [key, cells] : layer.cells.blocks()) {
            for (const Gid gid : cells) add(layer, gid);
        }
    }
}

}  // namespace butai::detail
