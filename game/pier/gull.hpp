#pragma once

#include <butai/rpg/character.hpp>
#include <butai/scene/state_machine.hpp>

#include "prelude.hpp"

namespace isle {

class FishCrate;

/// Crosses the sky at a constant speed. Over the crate that it wants, it hovers, dives, pecks, and makes off with a
/// fish.
class Gull : public Character {
public:
    /// `speed` is in pixels a step, to the right. With no crate it only crosses.
    Gull(Vec2 middle, float speed, FishCrate* wanted);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Has it drop any fish and leave, from the next step on. False if it is leaving already.
    bool scare();
    bool has_fish() const { return has_fish_; }

private:
    struct Cross;
    struct Hover;
    struct Dive;
    struct Peck;
    struct Leave;

    void fly(Vec2 velocity);
    float heading() const { return speed_ < 0 ? -1 : 1; }

    float speed_;
    FishCrate* crate_;  // Crates last as long as the scene.
    bool has_fish_ = false;
    StateMachine<Gull> mind_{*this};
};

}  // namespace isle
