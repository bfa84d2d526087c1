#pragma once

#include "butai/graphics/canvas.hpp"

namespace butai::detail {

/// A light with a tail, which runs from a cause to its effect and bursts there.
struct Spark {
    /// How long it takes to get there.
    int travel_steps() const;
    /// False once it has burnt out.
    bool step();
    void draw(Canvas& canvas) const;

    Vec2 from;
    Vec2 to;
    int age = 0;
};

/// Draws a row of `count` lamps about `middle`, of which the first `lit` shine. `flare`, from 0 to 1, is a ring of
/// light about the last of those.
void draw_lamps(Canvas& canvas, Vec2 middle, int count, int lit, float flare);

}  // namespace butai::detail
