#pragma once

#include <unordered_map>

#include "butai/core/assets.hpp"
#include "map/projection.hpp"

namespace butai::detail {

/// A map file with what is worked out from it once. It never changes, and all scenes of the map share it.
struct LoadedMap {
    explicit LoadedMap(TiledMap tiled);
    LoadedMap(const LoadedMap&) = delete;
    LoadedMap& operator=(const LoadedMap&) = delete;

    TiledMap map;
    Projection projection;
    std::unordered_map<const TiledImage*, Name> pictures;  ///< As assets name them. Only ever searched.
    std::vector<float> tileset_reach;                      ///< How far a tileset's tiles may stick out of a cell.
    std::vector<float> layer_reach;                        ///< The same for the tiles that each layer holds.
};

/// Makes a map an asset.
struct MapAsset {
    static MapAsset load(Assets& assets, const std::string& path);
    std::shared_ptr<const LoadedMap> loaded;
};

}  // namespace butai::detail
