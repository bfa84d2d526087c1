#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A few lights that drift about in a rectangle and blink. They are scenery: nothing touches them.
class Fireflies : public Actor {
public:
    explicit Fireflies(const MapObject& object);

    void render(Canvas& canvas) const override;

private:
    Rect area_;
};

}  // namespace isle
