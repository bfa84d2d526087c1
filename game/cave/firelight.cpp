#include "cave/firelight.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/ease.hpp>

namespace isle {

namespace {
// Weak enough that, added to a cave's ambient color, it stays warm: a sum that clips turns green and then grey.
constexpr Color firelight = Color::hex(0xD88C34);
}  // namespace

void cast_firelight(Canvas& canvas, Vec2 at, float radius, std::int64_t steps) {
    const auto time = static_cast<float>(steps);
    const float flicker = 0.04F * math::sin(time / 7) + 0.03F * math::sin(time / 3);
    canvas.light(at, {.radius = radius, .color = firelight, .intensity = 0.92F + flicker});
}

void draw_shock_ring(Canvas& canvas, Vec2 at, float radius, float share) {
    const float reached = radius * ease::out_cubic(share);
    const auto strength = static_cast<std::uint8_t>(255 * (1 - share));
    canvas.set_pass(Pass::unlit);
    canvas.fill(Circle{at, reached}, Color{255, 200, 110, static_cast<std::uint8_t>(strength / 5)});
    for (const float rim : {reached, reached + 1}) canvas.outline(Circle{at, rim}, Color{255, 236, 170, strength});
}

}  // namespace isle
