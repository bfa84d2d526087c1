#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/scene/actor.hpp>
#include <functional>

#include "prelude.hpp"

namespace isle {

/// Something dredged up, as it tumbles dripping through the air.
class Haul : public Actor {
public:
    using Arrive = std::function<void(Scene&)>;

    /// Flies to a point on the ground, and calls `arrive` there.
    Haul(Sprite picture, Vec2 from, Vec2 to, Arrive arrive);
    /// Flies into the hands of `catcher`, wherever that goes meanwhile.
    Haul(Sprite picture, Vec2 from, const Actor& catcher, Arrive arrive);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    Vec2 lift() const;

    Sprite picture_;
    Vec2 from_;
    Vec2 to_;
    Handle<const Actor> catcher_;
    Arrive arrive_;
    Particles drips_;
    int age_ = 0;
};

}  // namespace isle
