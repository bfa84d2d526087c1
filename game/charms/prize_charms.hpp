#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>
#include <vector>

#include "combat/load.hpp"

namespace isle {

/// The charms that the great puzzles pay: moonlily, powder, thistle and eel. Each adds to what a load does.
class PrizeCharms : public Actor {
public:
    explicit PrizeCharms(Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    void on_hurl(const Hurled& hurled);
    void on_hit(const LoadHit& hit);
    void arc_from(const Actor& victim);

    Hero& hero_;
    bool spent_ = false;     // One hurl sets off the powder and the eel once.
    std::vector<Vec2> arc_;  // The points that the latest spark went through.
    Cooldown arc_shown_;
};

}  // namespace isle
