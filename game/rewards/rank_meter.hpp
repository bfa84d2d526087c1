#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Spoils;

/// Between fights it promotes her, and has a notice say what that pays. It also answers the button of the forge.
class RankMeter : public Actor {
public:
    RankMeter(Hero& hero, const Spoils& spoils);

    void update(Step& step) override;
    void after_move(Step& step) override;

private:
    void celebrate();

    Hero& hero_;
    const Spoils& spoils_;
    int calm_steps_ = 0;
    int banner_steps_ = 0;  // Left, before another promotion.
};

}  // namespace isle
