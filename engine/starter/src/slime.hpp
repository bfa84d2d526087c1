#pragma once

#include <butai/butai.hpp>

/// Goes for a hero who comes near. Two shoves finish it.
class Slime : public butai::Character {
public:
    explicit Slime(const butai::MapObject& object);
    void update(butai::Step& step) override;

private:
    void take_shove(const butai::Actor& hero);

    butai::Life life_{2};
    butai::Inertia inertia_{butai::InertiaTuning::adventure()};
};
