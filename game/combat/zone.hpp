#pragma once

#include <butai/core/shapes.hpp>

#include "prelude.hpp"

namespace isle {

/// The part of the floor that an attack reaches: a lane, or a fan, which may be a whole disc.
class Zone {
public:
    static Zone disc(Vec2 center, float radius);
    /// It opens by `half_angle` to each side of `angle`, in radians.
    static Zone fan(Vec2 center, float radius, float angle, float half_angle);
    static Zone lane(Vec2 from, Vec2 to, float width);

    /// Whether `point` is in it, or within `margin` of it.
    bool covers(Vec2 point, float margin = 0) const;
    /// The outline of the first `share` of it, from where the attack starts.
    Polygon outline(float share = 1) const;
    Vec2 middle() const;
    /// From where the attack starts to its far end.
    float reach() const { return reach_; }

private:
    Vec2 origin_;
    Vec2 way_{1, 0};
    float reach_ = 0;
    float half_width_ = 0;  // Of a lane. A fan has none.
    float half_angle_ = 0;
};

}  // namespace isle
