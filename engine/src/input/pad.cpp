#include "input/pad.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

// An axis presses its button at one mark and lets go at a lower one, so that a trembling thumb is one press.
constexpr float press_mark = 0.5F;
constexpr float release_mark = 0.4F;

constexpr int first_trigger = static_cast<int>(PadButton::left_trigger);
constexpr int first_stick_half = static_cast<int>(PadButton::left_stick_left);
constexpr int first_trigger_axis = static_cast<int>(PadAxis::left_trigger);

float past_dead_zone(float amount, float dead_zone) {
    return std::clamp((amount - dead_zone) / (1 - dead_zone), 0.F, 1.F);
}

// Toward zero, so that a stick never grows past length 1.
float thousandths(float value) { return static_cast<float>(static_cast<int>(value * 1000.001F)) / 1000; }

}  // namespace

bool Pad::press(PadButton button, bool down) {
    const bool was = (pushed_ & bit(button)) != 0;
    pushed_ = down ? pushed_ | bit(button) : pushed_ & ~bit(button);
    ignored_ &= pushed_;
    return down && !was;
}

bool Pad::push(PadButton button, float amount) {
    return press(button, amount >= ((pushed_ & bit(button)) != 0 ? release_mark : press_mark));
}

std::optional<PadButton> Pad::move(PadAxis axis, float value) {
    const int index = static_cast<int>(axis);
    axes_.at(index) = value;
    std::optional<PadButton> pressed;
    const auto apply = [&](int code, float amount) {
        if (push(static_cast<PadButton>(code), amount)) pressed = static_cast<PadButton>(code);
    };
    if (index >= first_trigger_axis) {
        apply(first_trigger + index - first_trigger_axis, value);
    } else {
        apply(first_stick_half + 2 * index, -value);
        apply(first_stick_half + 2 * index + 1, value);
    }
    return pressed;
}

void Pad::clear() {
    pushed_ = ignored_ = 0;
    axes_ = {};
}

float Pad::strength(int button, float dead_zone) const {
    if (button < first_trigger) return down(button) ? 1 : 0;
    if ((ignored_ & bit(button)) != 0) return 0;
    if (button < first_stick_half) {
        return thousandths(past_dead_zone(axes_.at(first_trigger_axis + button - first_trigger), dead_zone));
    }
    const int half = button - first_stick_half;
    const Vec2 tilt = stick(half < 4 ? PadStick::left : PadStick::right, dead_zone);
    const float along = half % 4 < 2 ? tilt.x : tilt.y;
    return std::max(0.F, half % 2 == 0 ? -along : along);
}

Vec2 Pad::stick(PadStick which, float dead_zone) const {
    const Vec2 tilt = which == PadStick::left ? Vec2{axes_[0], axes_[1]} : Vec2{axes_[2], axes_[3]};
    if (exact) return tilt;
    const Vec2 scaled = tilt.normalized() * past_dead_zone(tilt.length(), dead_zone);
    return {thousandths(scaled.x), thousandths(scaled.y)};
}

}  // namespace butai::detail
