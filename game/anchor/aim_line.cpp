// The line that shows where a hurl will go.
#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <limits>

#include "anchor/anchor.hpp"

namespace isle {

namespace {
constexpr struct {
    float from = 36;  ///< Outside the ring of the charge.
    float spacing = 16;
    float longest = 200;  ///< With no target, it fades away by here.
    float barb = 4;
    Color rim = Color::hex(0x1B1528);
    Color toss = Color::hex(0xFBEEC8);
    Color swung = Color::hex(0xF9B93F);
    Color full = Color::hex(0x6FD2D6);
} aim_look;
}  // namespace

// Arrowheads in the color of the charge run along the ground, to the target or to a cross where the load will land.
void Anchor::draw_aim(Canvas& canvas, Vec2 feet) const {
    if (!aim()) return;
    const Color color = force() == Force::full    ? aim_look.full
                        : force() == Force::swung ? aim_look.swung
                                                  : aim_look.toss;
    const Vec2 way = (*aim_ - feet).normalized();
    const float length = distance(*aim_, feet);
    const bool ends = mark_ || length < aim_look.longest;
    const float run = static_cast<float>(scene().steps() % static_cast<int>(aim_look.spacing));
    const auto stroke = [&](Vec2 from, Vec2 corner, Vec2 to, float opacity) {
        for (const Vec2 tip : {from, to}) canvas.line(tip, corner, aim_look.rim.faded(opacity * 0.7F), 4);
        for (const Vec2 tip : {from, to}) canvas.line(tip, corner, color.faded(opacity), 2);
    };
    canvas.set_depth({0, std::numeric_limits<float>::lowest()});
    for (int head = 0;; ++head) {
        const float along = aim_look.from + run + static_cast<float>(head) * aim_look.spacing;
        if (along > (ends ? length - aim_look.spacing / 2 : aim_look.longest)) break;
        const Vec2 tip = feet + way * along;
        const Vec2 back = tip - way * aim_look.barb;
        const Vec2 side = way.perpendicular() * aim_look.barb;
        stroke(back + side, tip, back - side, ends ? 1 : std::min(1.0F, 2 * (1 - along / aim_look.longest)));
    }
    if (!ends || mark_) return;
    for (const float x : {-6.0F, 6.0F}) stroke(*aim_ + Vec2{x, -4}, *aim_, *aim_ + Vec2{x, 4}, 1);
}

}  // namespace isle
