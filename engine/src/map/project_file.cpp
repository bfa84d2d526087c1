#include "map/project_file.hpp"

#include <algorithm>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"
#include "formats/tiled/project.hpp"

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

}  // namespace butai::detail
