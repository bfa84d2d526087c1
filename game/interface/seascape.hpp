#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// The isle at dusk, behind the title and the credits: clouds and waves drift, the boat bobs and the lamp turns.
class Seascape : public Actor {
public:
    Seascape() { set_layer(-1); }
    void render(Canvas& canvas) const override;
};

/// Draws a picture as wide as the view, which repeats and has drifted `gone` pixels to the right.
void draw_drifting(Canvas& canvas, const Name& image, float gone, float top = 0);
/// Draws a lighthouse's beam from `lamp`, `length` times as long as its picture. A negative length points back.
void draw_beam(Canvas& canvas, Vec2 lamp, float rotation, float length, float opacity);

}  // namespace isle
