#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Whether the line on show is `actor`'s. That may be Mina or a villager.
bool is_speaking(const SpriteActor& actor);

/// The pose in which `actor` says that line: the mood of its portrait if the sheet has such a tag, or else `talk`
/// while the line is typed. Empty if there is none, or the line is another's.
Name speaking_pose(const SpriteActor& actor);

}  // namespace isle
