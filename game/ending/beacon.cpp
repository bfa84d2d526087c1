#include "ending/beacon.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "interface/seascape.hpp"

namespace isle {

void Beacon::render(Canvas& canvas) const {
    canvas.light(position(), {.radius = 200, .color = Color::hex(0xFFD98A)});
    canvas.set_pass(Pass::unlit);
    const float turn = static_cast<float>(scene().steps()) / 90;
    // They sweep level with the sea, and so look shorter when they point toward the viewer or away.
    const Vec2 way{math::cos(turn), 0.3F * math::sin(turn)};
    for (const float side : {0.0F, math::pi})
        draw_beam(canvas, position(), way.angle() + side, 1.7F * way.length(), 0.55F);
    canvas.set_pass(Pass::world);
}

}  // namespace isle
