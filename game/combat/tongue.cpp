#include "combat/tongue.hpp"

#include <butai/core/math.hpp>

namespace isle {

namespace {
constexpr struct {
    float spacing = 4;
    float ripple = 11;
    Color ink = Color::hex(0x1B1528);
    Color shade = Color::hex(0xB263AD);
    Color flesh = Color::hex(0xF4A0BC);
    Color shine = Color::hex(0xFDFAF0);
    Color throat = Color::hex(0x6B2040);
} tongue_look;
}  // namespace

// A string of beads, thick at the root and thin in the middle.
void draw_tongue(Canvas& canvas, Vec2 mouth, Vec2 tip, float slack) {
    const float length = distance(mouth, tip);
    const int beads = 1 + static_cast<int>(length / tongue_look.spacing);
    const Vec2 side = (tip - mouth).normalized().perpendicular();
    const auto coat = [&](Color color, float grown, Vec2 offset, int every) {
        for (int bead = 0; bead <= beads; bead += every) {
            const float share = static_cast<float>(bead) / static_cast<float>(beads);
            const float middle = math::sin(share * math::pi);
            const float wave = math::sin(share * length / 11 + length / 9) * middle * slack * tongue_look.ripple;
            const float radius = bead == beads ? 9 : 5.5F - 2 * middle - share;
            const Vec2 at = lerp(mouth, tip, share) + side * wave + offset;
            canvas.fill(Circle{at, every > 1 ? 1 : radius + grown}, color);
        }
    };
    coat(tongue_look.ink, 2, {}, 1);
    coat(tongue_look.shade, 0, {}, 1);
    coat(tongue_look.flesh, -1, {0, -1}, 1);
    coat(tongue_look.shine, 0, {0, -2}, 4);
    canvas.fill(Circle{tip, 4}, tongue_look.throat);
}

}  // namespace isle
