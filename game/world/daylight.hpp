#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Gives its map the ambient `color`. Several, each with an `only`, make the hours of the story.
class Daylight : public Actor {
public:
    explicit Daylight(const MapObject& object);
};

}  // namespace isle
