#pragma once

#include <cstdint>

#include "butai/core/vec2.hpp"

namespace butai {

/// A button of the mouse. A finger is `left`.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

namespace detail {

/// The state of up to 64 buttons or actions in one step, a bit each.
struct Presses {
    std::uint64_t held = 0;
    std::uint64_t pressed = 0;
    std::uint64_t released = 0;

    friend bool operator==(const Presses&, const Presses&) = default;
};

constexpr std::uint64_t bit(auto index) { return std::uint64_t{1} << static_cast<unsigned>(index); }

}  // namespace detail

/// The mouse, or the first finger on the screen, in one step.
class Pointer {
public:
    Vec2 screen;           ///< In the view's pixels, from its top left. Outside the view over the letterbox.
    Vec2 world;            ///< The place in the top scene that is under it.
    Vec2 wheel;            ///< Notches turned in this step. y is positive for scrolling down, x for scrolling right.
    bool present = false;  ///< False with no mouse over the window and no finger on it; the places are then the last.
    bool touch = false;    ///< True for a finger, which cannot hover.
    detail::Presses buttons;  ///< For the engine: the bits that `held`, `pressed` and `released` read.

    /// Whether `button` is down. The shortest click is held for one step.
    bool held(MouseButton button = MouseButton::left) const { return (buttons.held & detail::bit(button)) != 0; }
    /// True in the step in which `button` goes down.
    bool pressed(MouseButton button = MouseButton::left) const { return (buttons.pressed & detail::bit(button)) != 0; }
    /// True in the step after the last in which `button` was held.
    bool released(MouseButton button = MouseButton::left) const {
        return (buttons.released & detail::bit(button)) != 0;
    }
    /// Equal in every respect.
    friend bool operator==(const Pointer&, const Pointer&) = default;
};

}  // namespace butai
