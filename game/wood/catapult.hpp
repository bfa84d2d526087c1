#pragma once

#include "pound/stake.hpp"

namespace isle {

/// An end of a seesaw that flings what stands on it, a load or the hero, over everything to the object that `lands`
/// links. To a `Plate` it flings loads only. Sunk, it catches a rock that is hurled at it; upright, a blast drives it
/// down as a shock does.
class Catapult : public Stake {
public:
    explicit Catapult(const MapObject& object);

    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    /// What a rock is hurled at, to lie on it.
    const Actor& seat() const { return *seat_; }

protected:
    void toss(Actor& rider) override;

private:
    std::optional<MapObject> lands_;
    Handle<Actor> seat_;
};

}  // namespace isle
