#include "things/cable.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
constexpr struct {
    float spacing = 20;  ///< Of the bulbs.
    int steps_a_bulb = 7;
    int bulbs_a_pulse = 5;
    Color cord = Color::hex(0x3F2535);
    Color dark = Color::hex(0xF0843F);
    Color dark_pulse = Color::hex(0xFFE878);
    Color lit = Color::hex(0xBFE072);
    Color lit_pulse = Color::hex(0xFDFAF0);
} cable_look;
}  // namespace

Cable::Cable(const MapObject& object) : corners_(object.points()), when_(Condition::of(object, "when")) {}

// A pulse runs along it even while it is dark, to show which way it leads.
void Cable::render(Canvas& canvas) const {
    const Color steady = alight() ? cable_look.lit : cable_look.dark;
    const Color pulse = alight() ? cable_look.lit_pulse : cable_look.dark_pulse;
    auto beat = scene().steps() / cable_look.steps_a_bulb;
    canvas.set_depth({-1, 0});
    for (std::size_t i = 1; i < corners_.size(); ++i) {
        const Vec2 from = corners_[i - 1];
        const Vec2 span = corners_[i] - from;
        canvas.line(from, corners_[i], cable_look.cord, 2);
        const int bulbs = static_cast<int>(span.length() / cable_look.spacing);
        for (int bulb = 0; bulb < bulbs; ++bulb) {
            const Rect at{from + span * ((static_cast<float>(bulb) + 0.5F) / static_cast<float>(bulbs)), Size{}};
            canvas.fill(at.grown(4), cable_look.cord);
            canvas.fill(at.grown(2), beat-- % cable_look.bulbs_a_pulse == 0 ? pulse : steady);
        }
    }
}

}  // namespace isle
