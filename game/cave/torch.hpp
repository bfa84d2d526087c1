#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// Burns from the start if it is `lit`, or else once the lantern is thrown at it. It then holds its `signal`.
/// One that has a signal goes out under the tide, and in the spray of a `Vent`.
class Torch : public Fixture, public Target {
public:
    explicit Torch(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    bool lit() const { return lit_; }

protected:
    /// How well it burns while it is lit, from 0 to 1. A weak flame gives less light, and can be lit afresh.
    virtual float strength() const { return 1; }
    /// Called each time that the lantern strikes it.
    virtual void kindled() {}
    void put_out();

private:
    bool sprayed() const;
    void draw_sparks(Canvas& canvas, Vec2 flame) const;

    std::string signal_;
    bool lit_;
    bool covered_ = false;
    Cooldown catching_;
};

}  // namespace isle
