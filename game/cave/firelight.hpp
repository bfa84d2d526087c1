#pragma once

#include <butai/core/vec2.hpp>
#include <cstdint>

#include "prelude.hpp"

namespace butai {
class Canvas;
}

namespace isle {

/// Lights `radius` pixels round `at` as a flame does, flickering with `steps`.
void cast_firelight(Canvas& canvas, Vec2 at, float radius, std::int64_t steps);

/// Draws a ring of light that has spread for `share` of its time, from 0 to 1, to `radius`. It leaves the canvas in
/// the unlit pass.
void draw_shock_ring(Canvas& canvas, Vec2 at, float radius, float share);

}  // namespace isle
