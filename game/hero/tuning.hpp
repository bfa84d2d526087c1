#pragma once

#include <butai/rpg/life.hpp>

#include "prelude.hpp"

namespace isle {

/// Mina's life in the story: five hearts, counted in halves, and a second with no damage after each hit.
inline constexpr LifeTuning story_life{.maximum = 10, .guard_steps = 60};
/// Her life in the Tide Pit: it grows back, and for half a second after a hit she takes a tenth of the damage.
inline constexpr LifeTuning arena_life{.maximum = 1000, .regeneration = 1, .guard_steps = 30, .guarded_percent = 10};

}  // namespace isle
