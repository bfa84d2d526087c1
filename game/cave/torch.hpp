#pragma once

#include <butai/scene/cooldown.hpp>
#include <string>

#include "combat/target.hpp"
#include "world/fixture.hpp"

namespace isle {

/// Burns from the start if it is `lit`, or else once the lantern touches it. It then holds its `signal`.
class Torch : public Fixture, public Target {
public:
    explicit Torch(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return lit_ ? Answer::none : Answer::heavy; }
    Outcome take(const Blow& blow) override;

    bool lit() const { return lit_; }

private:
    std::string signal_;
    bool lit_;
    Cooldown catching_;
};

}  // namespace isle
