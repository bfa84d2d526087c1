#pragma once

#include <butai/scene/state_machine.hpp>

#include "enemies/enemy.hpp"

namespace isle {

/// The first lesson. It can always be hooked, and it only attacks sideways: it sidles into the hero's row, rears up,
/// scuttles along that, and snaps with each claw in an arc.
class Crab : public Enemy {
public:
    explicit Crab(Vec2 feet, Group group = {}, const Name& sheet = "sprites/crab.json", int life = 2);
    explicit Crab(const MapObject& object);

protected:
    void think(Step& step) override { mind_.update(step); }
    void interrupt() override;

private:
    struct Rest;
    struct Scuttle;

    bool snap_at(const Hero& hero);

    StateMachine<Crab> mind_{*this};
    Vec2 home_;
};

}  // namespace isle
