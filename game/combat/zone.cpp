#include "combat/zone.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <cmath>

namespace isle {

Zone Zone::disc(Vec2 center, float radius) { return fan(center, radius, 0, math::pi); }

Zone Zone::fan(Vec2 center, float radius, float angle, float half_angle) {
    Zone zone;
    zone.origin_ = center;
    zone.way_ = Vec2::from_angle(angle);
    zone.reach_ = radius;
    zone.half_angle_ = half_angle;
    return zone;
}

Zone Zone::lane(Vec2 from, Vec2 to, float width) {
    Zone zone = fan(from, distance(from, to), (to - from).angle(), 0);
    zone.half_width_ = width / 2;
    return zone;
}

bool Zone::covers(Vec2 point, float margin) const {
    const Vec2 offset = point - origin_;
    const auto beside = [&](Vec2 way) { return distance(offset, way * std::clamp(dot(offset, way), 0.0F, reach_)); };
    if (half_width_ > 0) return beside(way_) <= half_width_ + margin;
    const float turn = math::angle_between(way_.angle(), offset.angle());
    if (std::abs(turn) <= half_angle_) return offset.length() <= reach_ + margin;
    return beside(way_.rotated(turn < 0 ? -half_angle_ : half_angle_)) <= margin;
}

Polygon Zone::outline(float share) const {
    Polygon shape;
    const auto arc = [&](Vec2 center, Vec2 spoke, float half_angle) {
        const int pieces = 6 + static_cast<int>(half_angle * spoke.length() / 8);
        for (int i = 0; i <= pieces; ++i) {
            const float turn = math::lerp(-half_angle, half_angle, static_cast<float>(i) / static_cast<float>(pieces));
            shape.points.push_back(center + spoke.rotated(turn));
        }
    };
    if (half_width_ > 0) {
        arc(origin_, way_ * -half_width_, math::pi / 2);
        arc(origin_ + way_ * reach_ * share, way_ * half_width_, math::pi / 2);
        return shape;
    }
    if (half_angle_ < math::pi) shape.points.push_back(origin_);
    arc(origin_, way_ * reach_ * share, half_angle_);
    return shape;
}

Vec2 Zone::middle() const { return half_angle_ > math::pi / 2 ? origin_ : origin_ + way_ * reach_ / 2; }

}  // namespace isle
