#include "map/loaded_map.hpp"

#include <cmath>

#include "graphics/pixels.hpp"
#include "map/project_file.hpp"

namespace butai::detail {

namespace {

constexpr float longest_reach = 512;  // In cells. Each frame looks at all cells this far round the view.

float reach_of(const TiledMap& map, const TiledTileset& tileset) {
    const auto cell = static_cast<float>(std::min(map.tile_width, map.tile_height));
    float longest = tileset.count > 0 ? std::max(tileset.tile_size.width, tileset.tile_size.height) : 0;
    float shortest = tileset.count > 0 ? std::min(tileset.tile_size.width, tileset.tile_size.height) : 1;
    for (const auto& [id, tile] : tileset.tiles) longest = std::max({longest, tile.area.width, tile.area.height});
    float offset = std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y));
    if (tileset.fits_grid) {
        longest = static_cast<float>(std::max(map.tile_width, map.tile_height));
        offset *= longest / shortest;
    }
    const float turning = map.orientation == TiledMap::Orientation::hexagonal ? longest / 2 : 0;
    return std::min(cell * longest_reach, std::max(0.0F, longest - cell) + offset + turning);
}

float reach_of(const LoadedMap& loaded, const TiledLayer& layer) {
    const auto& uses = loaded.map.tilesets;
    float reach = 0;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (loaded.tileset_reach[i] <= reach) continue;
        const Gid first = uses[i].first_gid;
        const Gid count = (i + 1 < uses.size() ? uses[i + 1].first_gid : gid_tile_bits + 1) - first;
        const auto is_used = [&](const auto& block) {
            return std::ranges::any_of(block.second, [&](Gid gid) { return (gid & gid_tile_bits) - first < count; });
        };
        // With many tilesets, looking for each would cost more than drawing a wider margin.
        if (uses.size() > 16 || std::ranges::any_of(layer.cells.blocks(), is_used)) reach = loaded.tileset_reach[i];
    }
    return reach;
}

}  // namespace

LoadedMap::LoadedMap(TiledMap tiled) : map(std::move(tiled)), projection(map) {
    const auto note = [&](const TiledImage& image) {
        if (!image.path.empty()) picture_names_.emplace(&image, image.path);
    };
    for (const auto& [first_gid, tileset] : map.tilesets) {
        note(tileset->image);
        for (const auto& [id, tile] : tileset->tiles) note(tile.image);
        tileset_reach.push_back(reach_of(map, *tileset));
    }
    for (const TiledLayer& layer : map.layers) {
        note(layer.image);
        layer_reach.push_back(reach_of(*this, layer));
    }
}

const Picture& LoadedMap::picture_of(Assets& assets, const TiledImage& image) const {
    if (image.bytes.empty()) return assets.get<Picture>(picture_names_.at(&image));
    auto found = embedded_.find(&image);
    if (found == embedded_.end()) found = embedded_.emplace(&image, picture_from_bytes(image.bytes, image.path)).first;
    return found->second;
}

MapAsset MapAsset::load(Assets& assets, const std::string& path) {
    return {std::make_shared<const LoadedMap>(read_tiled_map(path, assets.warnings(), find_project(assets, path)))};
}

}  // namespace butai::detail
