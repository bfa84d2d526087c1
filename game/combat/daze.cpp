#include "combat/daze.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>

namespace isle {

void draw_stars(Canvas& canvas, Vec2 head, std::int64_t steps, float radius) {
    constexpr int stars = 3;
    constexpr int steps_a_turn = 48;
    const Pass pass = canvas.pass();
    canvas.set_pass(Pass::unlit);
    for (int star = 0; star < stars; ++star) {
        const auto phase = static_cast<float>((steps + star * steps_a_turn / stars) % steps_a_turn);
        const Vec2 out = Vec2::from_angle(2 * math::pi * phase / steps_a_turn) * radius;
        const Sprite sprite{.image = "sprites/star.json", .frame = out.y > 0 ? 0 : 1};
        canvas.draw(sprite, head + Vec2{out.x, out.y / 3} - measure(canvas.assets(), sprite).half());
    }
    canvas.set_pass(pass);
}

}  // namespace isle
