#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/input_events.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// Tracks the mouse and fingers, and routes each to the pointer or to an on-screen button.
class PointerTracker {
public:
    /// The on-screen buttons, each with its action's index.
    void set_buttons(std::vector<ScreenButton> buttons, std::vector<std::size_t> actions);
    std::span<const ScreenButton> buttons() const { return buttons_; }
    void set_view(Vec2 top_left, float zoom);

    void take(const raw::MouseMove& event);
    void take(const raw::MousePress& event);
    void take(const raw::MouseLeft& event);
    void take(const raw::Wheel& event);
    void take(const raw::Finger& event);
    /// Keeps the mouse over a place in the world, wherever the view goes, until it next moves.
    void pin(Vec2 world);
    /// Where the pointer is in the view.
    Vec2 screen() const { return pinned_ ? (*pinned_ - top_left_) * zoom_ : screen_; }
    /// Lets go of every button and finger.
    void clear();

    /// Whether a real mouse button is down, and not on an on-screen button.
    bool mouse_down(int button) const { return (mouse_ & bit(button)) != 0; }
    /// The actions that on-screen buttons hold, a bit each.
    std::uint64_t held_actions() const;
    /// Brings the last step's pointer up to date.
    void latch(Pointer& pointer);

private:
    struct Grip {
        std::optional<std::int64_t> finger;  // None for the mouse.
        std::size_t action;
    };

    bool grip(std::optional<std::int64_t> finger, Vec2 at);
    void let_go(std::optional<std::int64_t> finger);
    void place(Vec2 at, bool touch);
    void update_buttons();

    std::vector<ScreenButton> buttons_;
    std::vector<std::size_t> actions_;
    std::vector<Grip> grips_;
    std::optional<std::int64_t> finger_;
    std::optional<Vec2> pinned_;
    PressLatch latch_;
    std::uint64_t mouse_ = 0;
    Vec2 screen_;
    Vec2 wheel_;
    Vec2 top_left_;
    float zoom_ = 1;
    bool hovering_ = false;
    bool touch_ = false;
};

}  // namespace butai::detail
