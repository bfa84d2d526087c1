#pragma once

#include <string>

#include "combat/target.hpp"
#include "world/fixture.hpp"

namespace isle {

/// Holds its `signal` while the hero, a `LostGoblin`, a `Crate` or a `Rock` is on it.
/// It catches a rock that is hurled at it.
class Plate : public Fixture, public Target {
public:
    explicit Plate(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    bool down() const { return down_; }

private:
    Actor* weight() const;

    std::string signal_;
    bool down_ = false;
};

}  // namespace isle
