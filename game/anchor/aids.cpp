// The adventure's help with the anchor: a tap is enough, targets are highlighted, and the pointer can do it all.
#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/load.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr float pixels_a_radian = 240;  // In choosing a target, being off the line counts as being this much further.
constexpr float enemy_preference = 40;  // And an enemy counts as being this much nearer.
constexpr float tallest_target = 160;

}  // namespace

void Anchor::aid_throw(const Orders& orders) {
    if (orders.pointer_pressed) pressed_ = target_under(*orders.pointer);
    if (orders.direction != Vec2{} || !hero_->active()) pressed_ = {};
    const bool press_is_due = pressed_ && hero_->standing() && can_reach(*pressed_);

    if (pressed_) {
        mark_ = pressed_;
    } else if (!hero_->active() || !hero_->standing()) {
        mark_ = {};
    } else {
        mark_ = orders.pointer && !orders.pressed ? target_under(*orders.pointer) : target_along(heading(orders));
    }
    if (!orders.pressed && !press_is_due) return;

    if (press_is_due) hero_->clear_destination();
    pressed_ = {};
    const Vec2 hand = hero_->center();
    const Vec2 direction = mark_ && mark_->center() != hand ? (mark_->center() - hand).normalized() : heading(orders);
    launch(direction);
    sweep(hand, hand + direction * tuning.standby_distance);
}

void Anchor::aid_hurl(const Orders& orders) {
    const bool by_pointer = orders.pointer && !orders.pressed;
    mark_ = by_pointer ? target_under(*orders.pointer) : target_along(heading(orders));
    if (!orders.pressed && !orders.pointer_pressed) return;

    const float speed = std::max(hurl_velocity().length(), aids->least_hurl_speed);
    // What she can see she can hit: a load that has something in its way is whipped round to her hand first.
    if (wall_between(scene(), position(), mark_ ? mark_->center() : hero_->center(), mark_.get())) {
        go_to(hero_->center());
        load_->carry(position());
        if (held() == nullptr) return;
    }
    int steps = load_->tuning.flight_steps;
    Vec2 way = heading(orders);
    if (mark_) {
        way = mark_->center() - position();
        steps = std::max(steps, static_cast<int>(way.length() / speed) + 1);
    } else if (by_pointer) {
        way = *orders.pointer - position();
        steps = std::min(steps, static_cast<int>(std::round(way.length() / speed)));
    }
    if (by_pointer) hero_->clear_destination();
    hurl((way != Vec2{} ? way.normalized() : heading(orders)) * speed, steps);
}

// Input that points behind her takes the load round her on a taut chain, rather than through her.
Vec2 Anchor::aid_swing(const Orders& orders) const {
    const Vec2 wanted = (orders.pointer ? *orders.pointer - hero_->center() : orders.direction).normalized();
    const Vec2 out = Vec2::from_angle(angle_);
    if (dot(wanted, out) >= 0) return wanted;
    const bool opposite = std::abs(cross(out, wanted)) < 0.5F;
    const float turn = cross(out, opposite ? velocity_ + wanted : wanted);  // Then it keeps the way it is going round.
    return (out.perpendicular() * (turn < 0 ? -1 : 1) + out / 4).normalized();
}

Vec2 Anchor::heading(const Orders& orders) const {
    if (orders.aiming || (orders.direction == Vec2{} && state_ == State::grab)) return Vec2::from_angle(angle_);
    return orders.direction != Vec2{} ? orders.direction.normalized() : hero_->facing();
}

bool Anchor::wants(const Actor& other) const {
    const Vec2 way = other.center() - hero_->center();
    const Answer answer = answer_of(other, way.normalized());
    if (state_ == State::grab) return answer == Answer::heavy || (answer == Answer::light && other.has_tag("enemy"));
    return answer == Answer::post ? way.length() > aids->nearest_post : answer != Answer::none;
}

bool Anchor::can_reach(const Actor& other) const {
    const float range = state_ == State::grab ? aids->hurl_range : tuning.chain;
    return distance(hero_->center(), other.center()) <= range &&
           !wall_between(scene(), hero_->center(), other.center(), &other);
}

Actor* Anchor::target_along(Vec2 direction) const {
    Actor* best = nullptr;
    float best_cost = 0;
    for (Actor& other : scene().actors_in(Circle{hero_->center(), std::max(tuning.chain, aids->hurl_range)})) {
        if (!wants(other)) continue;
        const Vec2 way = other.center() - hero_->center();
        const float off = std::abs(math::angle_between(direction.angle(), way.angle()));
        const float cost = way.length() + off * pixels_a_radian - (other.has_tag("enemy") ? enemy_preference : 0);
        if (off > aids->bend || (best != nullptr && cost >= best_cost) || !can_reach(other)) continue;
        best = &other;
        best_cost = cost;
    }
    return best;
}

Actor* Anchor::target_under(Vec2 pointer) const {
    Actor* best = nullptr;
    const Circle near{pointer, aids->pointer_slack};
    const Rect below{pointer - Vec2{near.radius, near.radius}, Size{2 * near.radius, tallest_target}};
    for (Actor& other : scene().actors_in(below)) {
        // A hit area is only the feet, but a tall thing is pressed anywhere above them.
        const Rect feet = other.bounds();
        const Rect column{feet.x, other.position().y, feet.width, std::max(0.0F, feet.y - other.position().y)};
        if (!overlaps(near, feet) && !column.contains(pointer)) continue;
        const bool nearer = best == nullptr || distance(other.center(), pointer) < distance(best->center(), pointer);
        if (nearer && wants(other)) best = &other;
    }
    return best;
}

}  // namespace isle
