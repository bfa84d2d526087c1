#pragma once

#include <butai/map/map_object.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// The lighthouse's lamp, whose two beams go round.
class Beacon : public Actor {
public:
    explicit Beacon(const MapObject& object) : Actor(object.position()) {}
    void render(Canvas& canvas) const override;
};

}  // namespace isle
