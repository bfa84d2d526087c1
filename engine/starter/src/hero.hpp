#pragma once

#include <butai/butai.hpp>

/// To whatever stands in front of the hero when they shove.
struct Shoved {
    butai::Actor& by;
};

/// The player. An `enemy` that touches them takes a heart; with none left, they start again.
class Hero : public butai::Player {
public:
    Hero();
    void update(butai::Step& step) override;
    int hearts() const { return life_.value(); }

protected:
    void animate(butai::Vec2 direction) override;

private:
    void shove();
    void take_hit(const butai::Actor& enemy);

    butai::Life life_{{.maximum = 3, .guard_steps = 60}};
    butai::Inertia inertia_{butai::InertiaTuning::adventure()};
    butai::Poses poses_;
};
