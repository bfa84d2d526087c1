#pragma once

#include <butai/scene/state_machine.hpp>

#include "enemies/enemy.hpp"

namespace isle {

/// The first lesson. It can always be hooked, and it only attacks sideways: it sidles into the hero's row, rears up,
/// scuttles along that, and snaps with each claw in an arc.
class Crab : public Enemy {
public:
    explicit Crab(Vec2 feet, Group group = {});
    explicit Crab(const MapObject& object);

    /// While this is set it only minds its own business, and stays on the chain for as long as she likes.
    void set_harmless(bool harmless) { harmless_ = harmless; }

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return life().dead() ? Answer::none : Answer::light; }

protected:
    void think(Step& step) override { mind_.update(step); }
    void interrupt() override;
    bool keen() const override { return false; }
    Hero* prey() const override { return harmless_ ? nullptr : Enemy::prey(); }

private:
    struct Rest;
    struct Scuttle;

    bool snap_at(const Hero& hero);

    StateMachine<Crab> mind_{*this};
    Vec2 home_;
    bool harmless_ = false;
};

}  // namespace isle
