#pragma once

#include "butai/scene/actor.hpp"

namespace butai::detail {

/// If `area` is an actor's segment, turned, sweeps its hit area there and returns true.
bool sweep_segment(Actor& actor, const Shape& area);

}  // namespace butai::detail
