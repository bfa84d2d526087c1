#pragma once

#include <string>
#include <vector>

#include "shoot.hpp"

namespace isle {

/// The names of the files in assets/maps, as in "village".
std::vector<std::string> all_maps();
/// Shows a map as its row of views.csv says, with no interface. Throws if it has no row.
void stage_view(Shoot& play, const std::string& map);

}  // namespace isle
