#include "map/tile_corners.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "map/outline.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t tile_corner_limit = 8'000'000;

// One upright rectangle counts for nothing, as those of neighbors join.
std::size_t count_corners(const TiledTile* tile) {
    if (tile == nullptr) return 0;
    std::size_t corners = 0;
    for (const TiledObject& shape : tile->shapes) {
        if (tile->shapes.size() == 1 && shape.kind == TiledObject::Kind::rectangle && shape.degrees == 0) break;
        corners += outline_of(shape).points.size();
    }
    return corners;
}

}  // namespace

void check_tile_corners(const TiledMap& map) {
    std::unordered_map<Gid, std::size_t> known;
    std::size_t total = 0;
    const auto add = [&](Gid gid) {
        gid &= gid_tile_bits;
        if (gid == 0) return;
        const auto [entry, is_new] = known.try_emplace(gid, 0);
        if (const auto ref = is_new ? map.find_tile(gid) : TiledMap::TileRef{}; ref.tileset != nullptr) {
            entry->second = count_corners(ref.tileset->tile(ref.id));
        }
        total += entry->second;
        if (total <= tile_corner_limit) return;
        throw Error({map.path}, fmt::format("the collision shapes of the map's tiles have more corners in all than the "
                                            "limit of {}; simplify them, or split the map",
                                            tile_corner_limit));
    };
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) add(object.gid);
        for (const auto& [key, cells] : layer.cells.blocks()) std::ranges::for_each(cells, add);
    }
}

}  // namespace butai::detail
