#pragma once

#include "butai/map/map_scene.hpp"
#include "formats/tiled/tiled.hpp"

namespace butai::detail {

/// A `.world` file as an asset, with its maps under their names among the assets.
struct World : TiledWorld {
    static World load(Assets& assets, const std::string& path);
};

/// If the scene's map is in `world`, lets its players walk over its edges into its neighbors.
void join_edges(MapScene& scene, const Name& world);

}  // namespace butai::detail
