#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Sends a shock through the ground: a ring of dust, and a `pound` blow for every `Target` that `area` touches but
/// `source`. It passes under walls and water.
void send_shock(Actor& source, const Circle& area);

}  // namespace isle
