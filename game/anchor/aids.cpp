// The adventure's help with the anchor: a tap is enough, targets are highlighted, and the pointer can do it all.
#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/load.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr float pixels_a_radian = 240;  // In choosing a target, being off the line counts as being this much further.
constexpr float enemy_preference = 40;  // And an enemy counts as being this much nearer.
constexpr float guard_penalty = 60;     // And one who would parry as being this much further.
constexpr float tallest_target = 160;

// A hit area is only the feet, but a tall thing is pressed anywhere above them.
bool is_under(const Actor& actor, Vec2 pointer) {
    const Rect feet = actor.bounds();
    const float top = std::min(feet.y, actor.position().y);
    return Rect{feet.x, top, feet.width, feet.bottom() - top - waist_height.y}.contains(pointer);
}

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
    if (by_pointer && mark_ && tough(*mark_) && !can_reach(*mark_)) mark_ = {};
    if (!orders.pressed && !orders.pointer_pressed) return;
    // A press on the ground only walks her there, unless she has swung an enemy, who will not be carried far.
    const bool at_nothing = by_pointer && !mark_;
    const bool on_her = at_nothing && is_under(*hero_, *orders.pointer);
    if (at_nothing && !on_her && !(tough(*held()) && force() != Force::toss)) return;
    if (by_pointer) hero_->clear_destination();
    if (on_her) return set_down();

    // What she can see she can hit: a load that has something in its way is whipped round to her hand first.
    if (wall_between(scene(), position(), mark_ ? mark_->center() : hero_->center(), mark_.get())) {
        go_to(hero_->center());
        load_->carry(position());
        if (held() == nullptr) return;
    }
    const bool feeble = force() == Force::toss && (mark_ ? tough(*mark_) : tough(*held()));
    const float least = force() == Force::full ? aids->full_speed : aids->least_hurl_speed;
    const float speed = feeble ? aids->toss_speed : std::max(hurl_velocity().length(), least);
    int steps = feeble ? aids->toss_steps : load_->tuning.flight_steps;
    const Vec2 goal = mark_ ? mark_->center() : at_nothing ? *orders.pointer : position();
    const Vec2 way = goal != position() ? goal - position() : heading(orders);
    if (mark_) steps = std::max(steps, static_cast<int>(way.length() / speed) + 1);
    hurl(way.normalized() * speed, steps, force());
}

Vec2 Anchor::heading(const Orders& orders) const {
    if (orders.aiming) return Vec2::from_angle(angle_);
    return orders.direction != Vec2{} ? orders.direction.normalized() : hero_->facing();
}

bool Anchor::wants(const Actor& other) const {
    const Vec2 way = other.center() - hero_->center();
    const Answer answer = answer_of(other, way.normalized());
    if (state_ == State::grab) return answer == Answer::heavy || (answer != Answer::none && tough(other));
    return answer == Answer::post ? way.length() > aids->nearest_post : answer != Answer::none;
}

bool Anchor::can_reach(const Actor& other) const {
    float range = tuning.chain;
    if (aids && state_ == State::grab)
        range = force() == Force::toss && tough(other) ? aids->toss_range : aids->hurl_range;
    // The view leans toward any other target, and so brings that on screen.
    if (tough(other) && !scene().scroller().view().contains(other.center())) return false;
    return distance(hero_->center(), other.center()) <= range &&
           !wall_between(scene(), hero_->center(), other.center(), &other);
}

float Anchor::bend_toward(const Actor& other) const {
    if (state_ != State::grab || !tough(other) || force() == Force::swung) return aids->bend;
    return force() == Force::full ? aids->full_bend : aids->toss_bend;
}

Actor* Anchor::target_along(Vec2 direction) const {
    Actor* best = nullptr;
    float best_cost = 0;
    for (Actor& other : scene().actors_in(Circle{hero_->center(), std::max(tuning.chain, aids->hurl_range)})) {
        if (!wants(other)) continue;
        const Vec2 way = other.center() - hero_->center();
        const float off = std::abs(math::angle_between(direction.angle(), way.angle()));
        float cost = way.length() + off * pixels_a_radian - (other.has_tag("enemy") ? enemy_preference : 0);
        if (state_ != State::grab && answer_of(other, way.normalized()) == Answer::guarded) cost += guard_penalty;
        if (off > bend_toward(other) || (best != nullptr && cost >= best_cost) || !can_reach(other)) continue;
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
        const bool under = is_under(other, pointer);
        // A press on someone is for a talk, whatever lies beside them.
        if (under && other.has_handler<Interact>() && !wants(other)) return nullptr;
        if (!under && !overlaps(near, other.bounds())) continue;
        const bool nearer = best == nullptr || distance(other.center(), pointer) < distance(best->center(), pointer);
        if (nearer && wants(other)) best = &other;
    }
    return best;
}

}  // namespace isle
