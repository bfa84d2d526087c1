#pragma once

#include <unordered_map>

#include "butai/core/assets.hpp"
#include "butai/graphics/picture.hpp"
#include "map/projection.hpp"

namespace butai::detail {

/// A map file with what is worked out from it once. It never changes, and all scenes of the map share it.
struct LoadedMap {
    explicit LoadedMap(TiledMap tiled);
    LoadedMap(const LoadedMap&) = delete;
    LoadedMap& operator=(const LoadedMap&) = delete;

    /// The pixels of one of its images, which must have a path. They are read when first asked for.
    const Picture& picture_of(Assets& assets, const TiledImage& image) const;
    /// Each image that has a path, as assets name it.
    const std::unordered_map<const TiledImage*, Name>& picture_names() const { return picture_names_; }

    TiledMap map;
    Projection projection;
    std::vector<float> tileset_reach;  ///< How far a tileset's tiles may stick out of a cell.
    std::vector<float> layer_reach;    ///< The same for the tiles that each layer holds.

private:
    std::unordered_map<const TiledImage*, Name> picture_names_;
    mutable std::unordered_map<const TiledImage*, Picture> embedded_;
};

/// Makes a map an asset.
struct MapAsset {
    static MapAsset load(Assets& assets, const std::string& path);
    std::shared_ptr<const LoadedMap> loaded;
};

}  // namespace butai::detail
