#pragma once

#include "formats/tiled/tiled.hpp"

namespace butai::detail {

/// Refuses a map whose tiles would repeat their collision shapes into too many walls, before any is made.
void check_tile_corners(const TiledMap& map);

}  // namespace butai::detail
