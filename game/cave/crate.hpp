#pragma once

#include <butai/scene/cooldown.hpp>

#include "combat/target.hpp"
#include "world/figure.hpp"

namespace isle {

/// Holds a `Plate` down. Walking pushes it, and the thrown anchor tugs it toward the hero, so no corner keeps it.
class Crate : public SpriteActor, public Target {
public:
    explicit Crate(const MapObject& object);

    void after_move(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override;

    /// Ends a tug, and slides it squarely onto `point`.
    void settle_on(Vec2 point);

private:
    Cooldown scrape_;
};

}  // namespace isle
