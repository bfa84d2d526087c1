#pragma once

#include "butai/testing/rehearsal.hpp"

namespace butai::test {

/// Presses and lets go of the mouse at a place in the view, in two steps.
inline void click(Rehearsal& play, Vec2 at) {
    play.point_at_screen(at);
    play.tap_button("mouse:left");
    play.step();
}

/// The same with a finger.
inline void tap_finger(Rehearsal& play, Vec2 at) {
    play.touch(at);
    play.step();
    play.lift();
    play.step();
}

}  // namespace butai::test
