#include "scene/hit_stop.hpp"

#include <utility>

#include "input/input_state.hpp"

namespace butai::detail {

namespace {

Presses& presses_of(Input& input, std::size_t source) {
    InputSnapshot& now = InputAccess::state(input).now;
    return source < now.slots.size() ? now.slots[source].actions : now.pointer.buttons;
}

}  // namespace

bool HitStop::skips(Input& input) {
    if (left_ == 0) return false;
    --left_;
    behind_ = true;
    if (InputAccess::state(input).muted) return true;
    for (std::size_t i = 0; i < missed_.size(); ++i) missed_[i] |= presses_of(input, i).pressed;
    missed_text_ += InputAccess::state(input).now.text;
    missed_wheel_ += InputAccess::state(input).now.pointer.wheel;
    return true;
}

// A tap within the stop is held for one step and let go in the next, so catching up can take two.
HitStop::CatchUp::CatchUp(HitStop& stop, Input& input) : input_(input) {
    InputSnapshot& snapshot = InputAccess::state(input).now;
    real_wheel_ = snapshot.pointer.wheel;
    if (!InputAccess::state(input).muted) {
        added_text_ = stop.missed_text_.size();
        if (added_text_ > 0) snapshot.text.insert(0, std::exchange(stop.missed_text_, {}));
        snapshot.pointer.wheel += std::exchange(stop.missed_wheel_, {});
    }
    const bool behind = std::exchange(stop.behind_, false);
    for (std::size_t i = 0; i < real_.size(); ++i) {
        Presses& now = presses_of(input, i);
        real_[i] = now;
        if (behind) now = next_presses(stop.seen_[i], now.held, now.pressed | std::exchange(stop.missed_[i], 0));
        stop.seen_[i] = now;
        if (now.held != real_[i].held) stop.behind_ = true;
    }
}

HitStop::CatchUp::~CatchUp() {
    InputSnapshot& snapshot = InputAccess::state(input_).now;
    snapshot.text.erase(0, added_text_);
    snapshot.pointer.wheel = real_wheel_;
    for (std::size_t i = 0; i < real_.size(); ++i) presses_of(input_, i) = real_[i];
}

}  // namespace butai::detail
