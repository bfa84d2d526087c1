// The adventure's help with the anchor: a tap is enough, targets are highlighted, and the pointer can do it all.
#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <utility>

#include "anchor/anchor.hpp"
#include "combat/load.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr float pixels_a_radian = 240;  // In choosing a target, being off the line counts as being this much further.
constexpr float enemy_preference = 40;  // And an enemy counts as being this much nearer.
constexpr float guard_penalty = 60;     // And one who would parry as being this much further.
constexpr float sting_penalty = 90;     // And one who would sting.
constexpr float loyalty = 50;           // The target that she has counts as being this much nearer, until she turns,
constexpr float loyal_bend = 0.12F;     // and is kept this many radians longer.
constexpr float same_heading = 0.995F;  // The cosine of the least turn.
constexpr float hurl_nearness = 0.4F;   // For a hurl the line counts for more, and the distance by only this share.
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
    } else if (orders.pointer && !orders.pressed) {
        mark_ = target_under(*orders.pointer);
    } else {
        choose_mark(orders);
    }
    if (!orders.pressed && !press_is_due) return;

    if (press_is_due) hero_->clear_destination();
    pressed_ = {};
    const Vec2 hand = hero_->center();
    const Vec2 direction = mark_ && mark_->center() != hand ? (mark_->center() - hand).normalized() : heading(orders);
    promised_ = mark_ && answer_of(*mark_, direction) == Answer::light;
    launch(direction);
    sweep(hand, hand + direction * tuning.standby_distance);
}

// A load leaves along the line from her to her aim, wherever it is in its swing: so what is shown is what happens.
void Anchor::aid_hurl(const Orders& orders) {
    const bool by_pointer = orders.pointer && !orders.pressed;
    if (by_pointer) {
        mark_ = target_under(*orders.pointer);
        if (mark_ && tough(*mark_) && !can_reach(*mark_)) mark_ = {};
    } else {
        choose_mark(orders);
    }
    const Vec2 hand = hero_->center();
    const bool at_nothing = by_pointer && !mark_;
    const Vec2 goal = mark_ ? mark_->center() : at_nothing ? *orders.pointer : hand;
    const Vec2 way = goal != hand ? (goal - hand).normalized() : heading(orders);
    const float furthest = mark_ ? std::max(0.0F, distance(hand, goal) - tuning.nearest) : aids->swing_radius;
    Vec2 start = hand + way * std::min(std::max(dot(position() - hand, way), tuning.nearest), furthest);
    if (wall_between(scene(), hand, start)) start = hand;

    const bool feeble = force() == Force::toss && (mark_ ? tough(*mark_) : tough(*held()));
    const float speed = feeble ? aids->toss_speed : force() == Force::full ? aids->full_speed : aids->hurl_speed;
    int steps = feeble ? aids->toss_steps : load_->tuning.flight_steps;
    if (!feeble && !mark_ && force() == Force::toss) steps = std::min(steps, aids->lob_steps);
    if (mark_) steps = std::max(steps, static_cast<int>(distance(start, goal) / speed) + 1);
    const Vec2 end = mark_ ? goal : start + way * speed * static_cast<float>(steps);
    // A press on the ground only walks her there, unless she has swung an enemy, who will not be carried far.
    const bool would_walk = at_nothing && !(tough(*held()) && force() != Force::toss);
    aim_ = would_walk ? std::nullopt : std::optional(wall_between(scene(), hand, end, mark_.get()).value_or(end));

    if (!orders.pressed && !orders.pointer_pressed) return;
    const bool on_her = at_nothing && is_under(*hero_, *orders.pointer);
    if (would_walk && !on_her) return;
    if (by_pointer) hero_->clear_destination();
    if (on_her) return set_down();
    go_to(start);
    load_->trail(start);
    hurl(way * speed, steps, force());
}

// A press that comes just too soon throws the anchor as soon as she has it again.
void Anchor::keep_early_press(const Step& step, Orders& orders) {
    early_press_.step();
    const bool busy = state_ == State::returning || state_ == State::pull || !visible();
    if (!hero_->active() || (!busy && state_ != State::standby)) return early_press_.start(0);
    if (busy && step.input().player(hero_->controls.slot).pressed("anchor")) early_press_.start(aids->early_steps);
    if (!busy && hero_->standing() && !early_press_.ready()) orders.pressed = true;
}

void Anchor::choose_mark(const Orders& orders) {
    const Vec2 along = heading(orders);
    if (dot(along, std::exchange(marked_along_, along)) < same_heading) mark_ = {};
    mark_ = target_along(along);
}

Vec2 Anchor::heading(const Orders& orders) const {
    if (orders.aiming) return Vec2::from_angle(angle_);
    return orders.direction != Vec2{} ? orders.direction.normalized() : hero_->facing();
}

// What the mark showed when she threw holds good. An enemy that is too near to be pulled to is struck.
Answer Anchor::answer_to_throw(const Actor& other, Vec2 direction) const {
    const Answer answer = answer_of(other, direction);
    if (!aids) return answer;
    const bool marked = &other == mark_.get();
    if (answer == Answer::guarded && marked && promised_) return Answer::light;
    if (answer != Answer::post || !tough(other) || distance(other.center(), hero_->center()) > aids->nearest_post)
        return answer;
    return marked || !mark_ ? Answer::heavy : Answer::none;
}

bool Anchor::wants(const Actor& other) const {
    const Vec2 way = other.center() - hero_->center();
    const Answer answer = answer_of(other, way.normalized());
    if (state_ == State::grab) return answer == Answer::heavy || (answer != Answer::none && tough(other));
    return answer == Answer::post && !tough(other) ? way.length() > aids->nearest_post : answer != Answer::none;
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
    if (other.has_tag("enemy") && distance(other.center(), hero_->center()) <= aids->point_blank)
        return aids->point_blank_bend;
    return state_ == State::grab && tough(other) && force() == Force::toss ? aids->toss_bend : aids->bend;
}

Actor* Anchor::target_along(Vec2 direction) const {
    Actor* best = nullptr;
    float best_cost = 0;
    for (Actor& other : scene().actors_in(Circle{hero_->center(), std::max(tuning.chain, aids->hurl_range)})) {
        if (!wants(other)) continue;
        const Vec2 way = other.center() - hero_->center();
        const float off = std::abs(math::angle_between(direction.angle(), way.angle()));
        const bool laden = state_ == State::grab;
        const bool kept = &other == mark_.get();
        float cost = way.length() * (laden ? hurl_nearness : 1) + off * pixels_a_radian - (kept ? loyalty : 0);
        if (laden ? tough(other) : other.has_tag("enemy")) cost -= enemy_preference;
        if (!laden && (other.has_tag("prize") || (other.has_tag("boss") && answer_of(other, {}) == Answer::ring)))
            cost -= aids->hurl_range;
        if (!laden && !aids->spine_proof && other.as<Target>()->sting() > 0) cost += sting_penalty;
        if (!laden && answer_of(other, way.normalized()) == Answer::guarded) cost += guard_penalty;
        if (off > bend_toward(other) + (kept ? loyal_bend : 0) || (best != nullptr && cost >= best_cost) ||
            !can_reach(other))
            continue;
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
