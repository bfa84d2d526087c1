#pragma once

#include <butai/rpg/ballistic.hpp>
#include <butai/scene/sprite_actor.hpp>

#include "prelude.hpp"

namespace isle {

/// To the scene, when a stone scares a gull.
struct Scored {
    int points = 0;
    Vec2 at{};
};

/// Flies, bounces on the deck and the crates, scares each gull on its way, and leaves once it is at rest.
class Stone : public SpriteActor {
public:
    Stone(Vec2 middle, Vec2 velocity);
    void update(Step& step) override;

private:
    void meet(const HitBegin& hit);

    Ballistic flight_;
    int gulls_ = 0;
    bool bounced_ = false;
};

}  // namespace isle
