#pragma once

#include <butai/core/vec2.hpp>
#include <cstdint>

#include "prelude.hpp"

namespace butai {
class Canvas;
}

namespace isle {

/// Draws the stars that circle the `head` of whoever is dazed, as they stand after `steps` of the scene.
void draw_stars(Canvas& canvas, Vec2 head, std::int64_t steps, float radius = 12);

}  // namespace isle
