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
    for (const float side : {0.0F, math::pi}) draw_beam(canvas, position(), turn + side, 1.5F, 0.5F);
    canvas.set_pass(Pass::world);
}

}  // namespace isle
