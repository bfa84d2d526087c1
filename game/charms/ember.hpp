#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/scene/actor.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

class Anchor;

/// The ember charm. At full charge the chain burns, and so does each enemy that it or its load touches.
class Ember : public Actor {
public:
    Ember(Hero& hero, Anchor& anchor);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    struct Fire {
        Handle<Enemy> victim;
        int burns_left = 0;
        bool spreads = false;
        int age = 0;
    };

    bool worn() const;
    bool alight() const;
    void ignite(Actor& victim, bool first_hand = true);
    void burn(std::size_t index);

    Hero& hero_;
    Anchor& anchor_;
    std::vector<Fire> fires_;
    Particles flames_;
    bool was_alight_ = false;
};

}  // namespace isle
