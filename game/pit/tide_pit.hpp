#pragma once

#include <optional>
#include <string_view>

#include "prelude.hpp"

namespace butai {
class Services;
}

namespace isle {

/// The setting that keeps the best score. No save slot has a part in it, and a replay records it.
inline constexpr std::string_view best_score_setting = "tide_pit_best";

struct PitOptions {
    /// Above 0, the first wave has so many enemies and is on the floor from the start: for practice and measuring.
    int crowd = 0;
    /// Mina has walked in from the village: the scene lies over that one, and is left for it.
    bool visit = false;
};

/// Replaces all scenes by a new game in the Tide Pit.
void start_tide_pit(Services& game, PitOptions options = {});

/// What `--map` asks for with "tide_pit", or with "tide_pit:2000" for a crowd. Nothing for any other map.
std::optional<PitOptions> pit_named(std::string_view map);

}  // namespace isle
