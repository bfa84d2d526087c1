#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Whether the line on show is `actor`'s. That may be Mina or a villager.
bool is_speaking(const SpriteActor& actor);

/// How `actor` acts the line on show. The speaker plays the mood of its portrait, or else `ask`, `exclaim` or `talk`.
/// Mina and those who stand near `nod`, `smile` at a happy line, `recoil` from an angry one, or `glare` at a foe.
/// A sheet that lacks the tag has `talk` or `nod` in its place.
/// Empty if `actor` has no part in it.
Name conversation_pose(const SpriteActor& actor);

/// Turns `actor` to whoever speaks, if they are near.
void turn_to_the_speaker(SpriteActor& actor);

}  // namespace isle
