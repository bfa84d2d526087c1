#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/switches.hpp>
#include <butai/rpg/life.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>
#include <vector>

#include "combat/target.hpp"
#include "wood/siege.hpp"

namespace isle {

/// A den whose goblins pick it up and run round its polygon, and lob turnips. It hops over loads and shocks, and turns
/// back at an upright stake; but one that springs up under it turns it over, and a hurl then counts. After two hits it
/// leaves the track and charges the hero. An upright stake then trips it, and so does a shock while it pants.
class RunawayDen : public Figure, public Target {
public:
    explicit RunawayDen(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return upended() ? Answer::heavy : Answer::none; }
    Outcome take(const Blow& blow) override;

    /// In hits.
    const Life& life() const { return life_; }
    bool upended() const { return !upended_.ready(); }
    bool panting() const { return !panting_.ready(); }

protected:
    float height() const override;

private:
    void scurry();
    void stampede();
    void paw_the_ground();
    void upend();
    void drop_off_goblin();
    void collapse();

    std::vector<Vec2> track_;
    int next_ = 1;  // The corner that it is making for,
    int way_ = 1;   // and which way round it goes.
    std::string flag_;
    Life life_{3};
    Siege siege_;
    Handle<Warning> lane_;  // Of its charge,
    Vec2 charge_end_;       // and where that stops.
    Cooldown panting_;
    Cooldown upended_;
    Cooldown hop_;
    Cooldown turned_;
    int steps_alone_ = 0;
};

}  // namespace isle
