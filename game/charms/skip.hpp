#pragma once

#include <butai/scene/actor.hpp>
#include <vector>

#include "combat/load.hpp"

namespace isle {

/// The skipping charm. A hurled load that hits an enemy turns to the nearest other in sight, up to twice.
class SkipCharm : public Actor {
public:
    explicit SkipCharm(Hero& hero);

private:
    void skip_on(const LoadHit& hit);
    Actor* next_after(const Load& load) const;

    Hero& hero_;
    std::vector<Handle<Actor>> struck_;  // By the latest hurl.
    bool skipping_ = false;
};

}  // namespace isle
