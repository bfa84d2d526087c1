#include "things/fireflies.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
constexpr struct {
    int count = 9;
    float drift = 0.002F;  ///< Radians a step, as is the next.
    float blink = 0.035F;
    Size body{4, 4};
    Color color = Color::hex(0xF4FF9C);
    float halo = 20;
} firefly;
}  // namespace

Fireflies::Fireflies(const MapObject& object) : area_(object.bounds()) {}

// Each one's place follows from the time alone, so there is nothing to update or to save.
void Fireflies::render(Canvas& canvas) const {
    const auto time = static_cast<float>(scene().steps());
    canvas.set_pass(Pass::unlit);
    for (int i = 0; i < firefly.count; ++i) {
        const float phase = area_.x + static_cast<float>(i) * 2.4F;
        const float glow = math::sin(time * firefly.blink + phase * 3) / 2 + 0.5F;
        const Vec2 at = area_.center() + Vec2{math::sin(time * firefly.drift + phase) * area_.width / 2,
                                              math::sin(time * firefly.drift * 1.7F + phase * 1.6F) * area_.height / 2};
        canvas.fill(Rect{at, firefly.body}.grown(2), firefly.color.faded(glow / 4));
        canvas.fill(Rect{at, firefly.body}, firefly.color.faded(glow));
        canvas.light(at, {.radius = firefly.halo, .color = firefly.color, .intensity = glow});
    }
    canvas.set_pass(Pass::world);
}

}  // namespace isle
