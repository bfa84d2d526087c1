#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "isle.hpp"
#include "support/places.hpp"

namespace isle {

/// The game's options with the assets of the source tree. `map` is as for `--map`; empty is the title.
inline GameOptions options_for(const std::string& map, std::uint64_t seed = GameOptions{}.seed) {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = map;
    chosen.seed = seed;
    return chosen;
}

/// Every map but the Tide Pit, as in "village".
inline std::vector<std::string> story_maps() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(butai::test::source_path("assets/maps"))) {
        const std::string name = file.path().stem().string();
        if (file.path().extension() == ".tmx" && !name.starts_with("tide_pit")) names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace isle
