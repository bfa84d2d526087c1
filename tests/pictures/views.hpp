#pragma once

#include <string>
#include <vector>

#include "shoot.hpp"

namespace isle {

/// The names of the files in assets/maps, as in "village".
std::vector<std::string> all_maps();
/// Puts Mina and the camera where the map's row of views.csv says. Throws if it has no row.
void arrive_at_view(Shoot& play, const std::string& map);
/// The same, with no interface.
void stage_view(Shoot& play, const std::string& map);

}  // namespace isle
