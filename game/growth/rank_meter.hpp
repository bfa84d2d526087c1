#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Spoils;

/// Her rank and its bar, under the hearts. Between fights it promotes her and says what that pays; and it shows the
/// button of the forge while she can afford a work, and answers that button.
class RankMeter : public Actor {
public:
    RankMeter(Hero& hero, const Spoils& spoils);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    void celebrate();
    void draw_banner(Canvas& canvas) const;

    Hero& hero_;
    const Spoils& spoils_;
    float shown_progress_ = 0;
    float banner_top_ = 0;
    int calm_steps_ = 0;
    int banner_steps_ = 0;  // Left.
};

}  // namespace isle
