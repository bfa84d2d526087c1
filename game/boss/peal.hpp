#pragma once

#include <butai/core/color.hpp>
#include <butai/scene/actor.hpp>

#include "combat/zone.hpp"

namespace isle {

/// A ring of sound. Its reach, but for one quiet gap, is painted on the floor before it spreads.
class Peal : public Actor {
public:
    /// The gap is a short walk from `hero`, on a side where she has room.
    Peal(Vec2 at, Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// How far it has spread; 0 during the warning.
    float radius() const;
    /// The way to the middle of the gap, at length 1.
    Vec2 gap() const { return Vec2::from_angle(gap_); }

private:
    Zone area() const;
    void draw_arc(Canvas& canvas, float at_radius, Color color, float thickness) const;

    Handle<Hero> hero_;
    float gap_ = 0;
    int age_ = 0;
};

}  // namespace isle
