#pragma once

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

}  // namespace isle
