#pragma once

#include "pound/stake.hpp"

namespace isle {

/// An end of a seesaw that flings what stands on it, a load, a turnip or the hero, over everything to the object that
/// `lands` links. It flings no hero into a `Stewpot`. Upright, a blast drives it down as a shock does.
class Catapult : public Stake {
public:
    explicit Catapult(const MapObject& object);

    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    /// Where it flings things, if anywhere.
    const std::optional<MapObject>& lands() const { return lands_; }

protected:
    void toss(Actor& rider) override;

private:
    std::optional<MapObject> lands_;
};

}  // namespace isle
