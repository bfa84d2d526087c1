#pragma once

#include <butai/rpg/door.hpp>

#include "combat/target.hpp"

namespace isle {

/// A slab over a cellar. A shock breaks it for good, and it is then a `Door`.
class CrackedFloor : public Door, public Target {
public:
    explicit CrackedFloor(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::none; }
    Outcome take(const Blow& blow) override;

    bool open() const { return broken_for_ >= 0; }

protected:
    void load(Assets& assets) override;
    void enter(Actor& player) override;

private:
    MapObject object_;
    int broken_for_ = -1;  // Steps, up to the end of its fall.
};

}  // namespace isle
