#pragma once

#include "butai/scene/actor.hpp"

// An attached `SpriteActor` either rides, and is still a mover that walls stop, or is held, and follows as a plain
// actor does.
namespace butai::detail {

/// Decides which it is. Does nothing for any other actor.
void choose_hold(Actor& actor);
/// Carries out `move_by` for an attached actor that does not ride.
void move_held(Actor& actor, Vec2 delta);

}  // namespace butai::detail
