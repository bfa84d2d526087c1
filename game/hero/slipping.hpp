#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "prelude.hpp"

namespace isle {

/// `direction`, or the way to one side if that takes `walker` round a rock, a bench or a corner that is in its way.
/// The engine's nudges do this only for a corner that is clipped. She still walks up to what she can use or push.
Vec2 slip_round(const SpriteActor& walker, Vec2 direction);

}  // namespace isle
