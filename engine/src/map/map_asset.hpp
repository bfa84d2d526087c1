#pragma once

#include "map/loaded_map.hpp"
#include "map/map_reading.hpp"

namespace butai::detail {

/// Makes a map an asset. Unlike other assets, a map stays in memory only while it is in use: from its reading until a
/// scene enters any map, and then as long as a scene or a `MapObject` has a share in it.
class MapAsset {
public:
    static MapAsset load(Assets& assets, const std::string& path);

    /// The path of the `.tiled-project` that the file `map` belongs to; empty if there is none.
    static std::string project_of(Assets& assets, const std::string& map);

    /// The map `name`, which is read again if it has been given back.
    static std::shared_ptr<const LoadedMap> share(Assets& assets, const Name& name);
    /// The same for a scene that enters it. Its pictures start decoding, and the maps not in use are given back.
    static std::shared_ptr<const LoadedMap> enter(Assets& assets, const Name& name);
    /// Starts decoding the pictures of a map that will soon be entered. What is wrong with it is left for `enter`.
    static void expect(Assets& assets, const std::string& name);
    /// Has another thread read a map that may soon be entered, for as long as the result is kept. Null where that would
    /// be of no use.
    static std::shared_ptr<MapReading> read_ahead(Assets& assets, const std::string& name);
    /// Loads one part in `parts` of the sheets that an expected map names under `preload`. `part` counts from 0.
    static void load_sheets(Assets& assets, const std::string& name, int part, int parts);

    /// What the map's scene covers, relative to the map's place in a world. It is known without the map in memory.
    const Rect& extent() const { return extent_; }

private:
    mutable std::shared_ptr<const LoadedMap> held_;
    mutable std::weak_ptr<const LoadedMap> in_use_;
    Rect extent_;
};

}  // namespace butai::detail
