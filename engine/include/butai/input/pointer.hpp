#pragma once

#include <cstdint>

#include "butai/core/vec2.hpp"

namespace butai {

/// A button of the mouse. A finger is `left`.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

namespace detail {

/// Up to 64 things that are held and let go, a bit each, as one step sees them.
struct Presses {
    std::uint64_t held = 0;
    std::uint64_t pressed = 0;
    std::uint64_t released = 0;

    friend bool operator==(const Presses&, const Presses&) = default;
};

constexpr std::uint64_t bit(auto index) { return std::uint64_t{1} << static_cast<unsigned>(index); }

struct PointerAccess;

}  // namespace detail

/// The mouse, or the first finger on the screen, in one step.
class Pointer {
public:
    Vec2 screen;           ///< In the view's pixels, from its top left. Outside the view over the letterbox.
    Vec2 world;            ///< The place in the top scene that is under it.
    Vec2 wheel;            ///< Notches turned in this step. y is positive for scrolling down, x for scrolling right.
    bool present = false;  ///< False with no mouse over the window and no finger on it; the places are then the last.
    bool touch = false;    ///< True for a finger, which cannot hover.

    /// Whether `button` is down. The shortest click is held for one step.
    bool held(MouseButton button = MouseButton::left) const { return (buttons_.held & detail::bit(button)) != 0; }
    /// True in the step in which `button` goes down.
    bool pressed(MouseButton button = MouseButton::left) const { return (buttons_.pressed & detail::bit(button)) != 0; }
    /// True in the step after the last in which `button` was held.
    bool released(MouseButton button = MouseButton::left) const {
        return (buttons_.released & detail::bit(button)) != 0;
    }
    /// Equal in every respect.
    friend bool operator==(const Pointer&, const Pointer&) = default;

private:
    friend struct detail::PointerAccess;
    detail::Presses buttons_;
};

}  // namespace butai
