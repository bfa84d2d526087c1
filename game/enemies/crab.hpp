#pragma once

#include <butai/scene/state_machine.hpp>

#include "enemies/enemy.hpp"

namespace isle {

/// The first lesson. It scuttles sideways, sidles up to the hero, raises its claws, and snaps.
class Crab : public Enemy {
public:
    explicit Crab(Vec2 feet, Group group = {});
    explicit Crab(const MapObject& object);

protected:
    void think(Step& step) override { mind_.update(step); }
    void interrupt() override;

private:
    struct Rest;
    struct Scuttle;

    StateMachine<Crab> mind_{*this};
    Vec2 home_;
};

}  // namespace isle
