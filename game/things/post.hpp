#pragma once

#include "combat/target.hpp"
#include "world/fixture.hpp"

namespace isle {

/// A mooring post, to which the anchor pulls the hero.
class Post : public Fixture, public Target {
public:
    explicit Post(Vec2 foot);
    explicit Post(const MapObject& object);

    Answer answer(Vec2 /*heading*/) const override { return Answer::post; }
};

}  // namespace isle
