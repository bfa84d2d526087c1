#include "input/pointer_tracker.hpp"

#include <algorithm>
#include <cmath>

#include "input/buttons.hpp"

namespace butai::detail {

namespace {

// Finer than anyone can point, and short when written in a replay. Adding zero turns -0 into 0.
Vec2 to_quarters(Vec2 v) { return {std::round(v.x * 4) / 4 + 0.F, std::round(v.y * 4) / 4 + 0.F}; }

}  // namespace

void PointerTracker::set_buttons(std::vector<ScreenButton> buttons, std::vector<std::size_t> actions) {
    buttons_ = std::move(buttons);
    actions_ = std::move(actions);
    std::erase_if(grips_, [this](const Grip& each) { return std::ranges::count(actions_, each.action) == 0; });
}

void PointerTracker::set_view(Vec2 top_left, float zoom) {
    top_left_ = top_left;
    zoom_ = zoom;
}

void PointerTracker::take(const raw::MouseMove& event) {
    if (!finger_) place(event.at, false);
}

void PointerTracker::take(const raw::MousePress& event) {
    if (event.button < 0 || event.button >= mouse_button_count) return;
    if (event.at != screen() || touch_ || !hovering_) take(raw::MouseMove{event.at});
    if (event.button == left_click.code) {
        if (!event.down) let_go(std::nullopt);
        if (event.down && grip(std::nullopt, event.at)) return;
    }
    mouse_ = event.down ? mouse_ | bit(event.button) : mouse_ & ~bit(event.button);
    update_buttons();
}

void PointerTracker::take(const raw::MouseLeft& /*event*/) { hovering_ = false; }

void PointerTracker::take(const raw::Wheel& event) { wheel_ += event.notches; }

void PointerTracker::take(const raw::Finger& event) {
    using Phase = raw::Finger::Phase;
    if (event.phase == Phase::down && !grip(event.id, event.at) && !finger_) finger_ = event.id;
    if (finger_ == event.id) place(event.at, true);
    if (event.phase == Phase::up) {
        let_go(event.id);
        if (finger_ == event.id) finger_.reset();
    }
    update_buttons();
}

void PointerTracker::pin(Vec2 world) {
    place({}, false);
    pinned_ = world;
}

void PointerTracker::clear() {
    grips_.clear();
    finger_.reset();
    mouse_ = 0;
    update_buttons();
}

std::uint64_t PointerTracker::held_actions() const {
    std::uint64_t actions = 0;
    for (const Grip& each : grips_) actions |= bit(each.action);
    return actions;
}

void PointerTracker::latch(Pointer& pointer) {
    Presses& buttons = pointer.buttons;
    buttons = latch_.take(buttons);
    pointer.wheel = std::exchange(wheel_, {});
    pointer.touch = touch_;
    pointer.present = hovering_ || (buttons.held | buttons.released) != 0;
    if (!pointer.present) return;
    pointer.screen = to_quarters(screen());
    pointer.world = pinned_ ? *pinned_ : to_quarters(top_left_ + screen_ / zoom_);
}

bool PointerTracker::grip(std::optional<std::int64_t> finger, Vec2 at) {
    const auto found =
        std::ranges::find_if(buttons_, [at](const ScreenButton& each) { return each.area.contains(at); });
    if (found == buttons_.end()) return false;
    grips_.push_back({finger, actions_[found - buttons_.begin()]});
    return true;
}

void PointerTracker::let_go(std::optional<std::int64_t> finger) {
    std::erase_if(grips_, [finger](const Grip& each) { return each.finger == finger; });
}

void PointerTracker::place(Vec2 at, bool touch) {
    pinned_.reset();
    screen_ = at;
    touch_ = touch;
    hovering_ = !touch;
}

void PointerTracker::update_buttons() { latch_.set(mouse_ | (finger_ ? bit(MouseButton::left) : 0)); }

}  // namespace butai::detail
