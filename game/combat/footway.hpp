#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Whether a straight line from `from` to `to` goes over a ledge.
bool ledge_between(const Scene& scene, Vec2 from, Vec2 to);
/// Whether one could walk straight from `from` to `to`: with no wall, ledge, water or gap on the way.
bool footway_between(const Scene& scene, Vec2 from, Vec2 to);

}  // namespace isle
