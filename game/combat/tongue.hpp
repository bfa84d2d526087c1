#pragma once

#include <butai/graphics/canvas.hpp>

#include "prelude.hpp"

namespace isle {

/// A limpet's tongue, which ends in a sucker. `slack`, from 0 to 1, makes it ripple as it is drawn in.
void draw_tongue(Canvas& canvas, Vec2 mouth, Vec2 tip, float slack = 0.5F);

}  // namespace isle
