#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Whether the line on show is `actor`'s. That may be Mina or a villager.
bool is_speaking(const SpriteActor& actor);

/// How `actor` acts the line on show. The speaker plays the mood of its portrait if the sheet has such a tag, or else
/// `talk`. Mina and those who stand near `nod`, share a `happy` line, or `recoil` from an angry or shocked one.
/// Empty if `actor` has no part in it.
Name conversation_pose(const SpriteActor& actor);

/// Turns `actor` to whoever speaks, if they are near.
void turn_to_the_speaker(SpriteActor& actor);

}  // namespace isle
