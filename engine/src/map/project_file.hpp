#pragma once

#include <string>

#include "butai/core/assets.hpp"

namespace butai::detail {

/// The path of the `.tiled-project` that a map belongs to; empty if there is none. Among the assets, it is the nearest
/// at or above the map's folder. One in a folder of its own there, or one above the assets, must list the map's folder.
std::string find_project(Assets& assets, const std::string& map);

}  // namespace butai::detail
