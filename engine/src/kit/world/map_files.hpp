#pragma once

#include <string>
#include <vector>

#include "butai/core/assets.hpp"
#include "butai/core/files.hpp"
#include "core/native_path.hpp"
#include "map/map_names.hpp"

namespace butai::detail {

/// Where a game's maps are looked for: `maps`, or else all of its assets.
inline std::string map_folder(const Assets& assets) {
    return assets.has("maps") ? assets.path_of("maps") : assets.folder();
}

/// The maps in that folder and below it, by their names among the assets.
inline std::vector<std::string> map_files(const Assets& assets) {
    const std::string folder = map_folder(assets);
    std::vector<std::string> maps;
    if (!is_folder(folder)) return maps;
    for (const std::string& path : files_below(folder)) {
        const std::string extension = files::extension_of(path);
        if (extension == ".tmx" || extension == ".tmj") maps.push_back(asset_name_of(assets, path));
    }
    return maps;
}

}  // namespace butai::detail
