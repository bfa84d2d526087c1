#include "map/loaded_map.hpp"

#include <algorithm>
#include <cmath>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"
#include "formats/tiled/project.hpp"
#include "graphics/pixels.hpp"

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

std::vector<std::string> projects_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const std::string& name : names_in(native_path(folder))) {
        if (!name.starts_with('.') && files::extension_of(name) == ".tiled-project")
            paths.push_back(files::join(folder, name));
    }
    return paths;
}

std::string first_that_holds(const std::vector<std::string>& projects, const std::string& map) {
    const auto found =
        std::ranges::find_if(projects, [&](const std::string& path) { return project_holds(path, map); });
    return found != projects.end() ? *found : "";
}

// The path of the `.tiled-project` that a map belongs to; empty if there is none. Among the assets, it is the nearest
// at or above the map's folder. One in a folder of its own there, or one above the assets, must list the map's folder.
std::string find_project(Assets& assets, const std::string& map) {
    std::vector<std::string> outside;
    for (std::string folder = files::folder_of(map), below; folder != below;
         folder = files::folder_of(below = folder)) {
        const std::vector<std::string> here = projects_in(folder);
        if (!lies_in(folder, assets.folder())) {
            outside.insert(outside.end(), here.begin(), here.end());
        } else if (!here.empty()) {
            const std::string holder = first_that_holds(here, map);
            return holder.empty() ? here.front() : holder;
        }
    }
    for (const std::string& name : names_in(native_path(assets.folder()))) {
        std::string found = first_that_holds(projects_in(files::join(assets.folder(), name)), map);
        if (!found.empty()) return found;
    }
    std::string found = first_that_holds(outside, map);
    if (!found.empty() && lies_in(map, assets.folder())) {
        assets.warnings().add(Source{found}.describe(
            "the project lies outside the assets, so a packaged game will lack its classes' defaults; move it to " +
            assets.folder()));
    }
    return found;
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
