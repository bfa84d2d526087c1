#include "map/map_asset.hpp"

#include <algorithm>

#include "butai/core/files.hpp"
#include "butai/graphics/sheet.hpp"
#include "core/asset_log.hpp"
#include "core/native_path.hpp"
#include "formats/tiled/project.hpp"
#include "map/engine_properties.hpp"
#include "map/map_names.hpp"
#include "map/shared_tilesets.hpp"

namespace butai::detail {

namespace {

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

}  // namespace

// Among the assets, it is the nearest at or above the map's folder. One in a folder of its own there, or one above the
// assets, must list the map's folder.
std::string MapAsset::project_of(Assets& assets, const std::string& map) {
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

MapAsset MapAsset::load(Assets& assets, const std::string& path) {
    const std::string project = project_of(assets, path);
    TilesetCache& tilesets = SharedTilesets::of(assets).by_project[project];
    MapAsset asset;
    const auto ahead = MapReadings::of(assets).by_path.extract(path);
    if (const auto reading = ahead ? ahead.mapped().lock() : nullptr) {
        asset.held_ = reading->take(assets.warnings(), tilesets);
    }
    if (!asset.held_) {
        asset.held_ = std::make_shared<const LoadedMap>(read_tiled_map(path, assets.warnings(), project, tilesets));
    }
    asset.in_use_ = asset.held_;
    asset.extent_ = {Vec2{} - asset.held_->projection.origin(), asset.held_->projection.size()};
    return asset;
}

std::shared_ptr<const LoadedMap> MapAsset::share(Assets& assets, const Name& name) {
    const auto& asset = assets.get<MapAsset>(name);
    if (asset.in_use_.expired()) {
        asset.held_ = load(assets, assets.path_of(name.text())).held_;
        asset.in_use_ = asset.held_;
    }
    return asset.in_use_.lock();
}

std::shared_ptr<const LoadedMap> MapAsset::enter(Assets& assets, const Name& name) {
    std::shared_ptr<const LoadedMap> map = share(assets, name);
    map->expect_pictures(assets);
    for (const AssetLog::Entry& entry : AssetLog::of(assets).entries) {
        if (entry.type == type_key<MapAsset>()) static_cast<MapAsset*>(entry.object)->held_.reset();
    }
    return map;
}

void MapAsset::expect(Assets& assets, const std::string& name) {
    if (!PictureCache::of(assets).decodes_ahead()) return;
    try {
        share(assets, find_map(assets, name))->expect_pictures(assets);
    } catch (const Error&) {
        return;
    }
}

std::shared_ptr<MapReading> MapAsset::read_ahead(Assets& assets, const std::string& name) {
    if (!PictureCache::of(assets).decodes_ahead()) return nullptr;
    try {
        const std::string path = assets.path_of(name);
        const auto is_in_memory = [&](const AssetLog::Entry& entry) {
            return entry.type == type_key<MapAsset>() && entry.path == path &&
                   !static_cast<MapAsset*>(entry.object)->in_use_.expired();
        };
        if (std::ranges::any_of(AssetLog::of(assets).entries, is_in_memory)) return nullptr;
        std::weak_ptr<MapReading>& known = MapReadings::of(assets).by_path[path];
        if (auto reading = known.lock()) return reading;
        const std::string project = project_of(assets, path);
        auto reading = std::make_shared<MapReading>(path, project, SharedTilesets::of(assets).by_project[project]);
        known = reading;
        return reading;
    } catch (const Error&) {
        return nullptr;
    }
}

void MapAsset::load_sheets(Assets& assets, const std::string& name, int part, int parts) {
    try {
        const std::vector<std::string> names = preload_property(share(assets, find_map(assets, name))->map.properties);
        for (auto i = static_cast<std::size_t>(part); i < names.size(); i += static_cast<std::size_t>(parts)) {
            if (is_sheet_file(names[i])) assets.get<Sheet>(names[i]);
        }
    } catch (const Error&) {
        return;  // Its use reads it again, and throws there.
    }
}

}  // namespace butai::detail
