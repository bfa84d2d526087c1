#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A rectangle round a fire, where a `LostGoblin` is safe. It lights the place.
class Refuge : public Actor {
public:
    explicit Refuge(const MapObject& object);
    void render(Canvas& canvas) const override;

    /// Gives the next free place in the ring round its middle.
    Vec2 take_seat();

private:
    int seated_ = 0;
};

}  // namespace isle
