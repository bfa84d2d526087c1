#pragma once

#include <butai/scene/cooldown.hpp>

#include "combat/target.hpp"
#include "figure/figure.hpp"

namespace isle {

/// Holds a `Plate` down. Walking pushes it, and the thrown anchor tugs it toward the hero, so no corner keeps it.
/// On a slippery floor either one sends it gliding, until it meets something, a plate or dry ground.
class Crate : public SpriteActor, public Target {
public:
    explicit Crate(const MapObject& object);

    void update(Step& step) override;
    void after_move(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override;

    /// Ends a tug or a glide, and slides it squarely onto `point`.
    void settle_on(Vec2 point);
    bool gliding() const { return glide_ != Vec2{}; }

private:
    void mind_the_floor();

    Vec2 glide_;
    int pushed_steps_ = 0;
    Cooldown scrape_;
};

}  // namespace isle
