#include "butai/rpg/character.hpp"

#include <algorithm>
#include <cmath>

#include "butai/scene/scene.hpp"
#include "scene/actor_access.hpp"

namespace butai {

namespace {

constexpr int shadow_fade_steps = 90;
constexpr int patience = 60;
constexpr float there = 1.0F / 64;

// Half the width of its bounds, seen along the unit vector `axis`.
float extent_along(const Actor& actor, Vec2 axis) {
    const Rect bounds = actor.hit_area().bounds();
    return (std::abs(axis.x) * bounds.width + std::abs(axis.y) * bounds.height) / 2;
}

bool step_toward(SpriteActor& walker, Vec2 point, float within) {
    const Vec2 way = point - walker.center();
    const float left = way.length() - within;
    if (left <= there) return true;
    walker.face(way);
    constexpr float reach = 24;
    walker.move_by(steer_around_walkers(walker, walker.facing(), std::min(left, reach)) *
                   std::min(left, walker.speed()));
    return false;
}

class WalkTo final : public Action {
public:
    explicit WalkTo(Vec2 point) : point_(point) {}

    Progress start(const Cue& /*cue*/) override {
        nearest_ = std::numeric_limits<float>::infinity();
        return Progress::running;
    }

    Progress advance(const Cue& cue) override {
        auto* walker = cue.actor().as<SpriteActor>();
        if (walker == nullptr) detail::refuse(cue.actor(), "only a SpriteActor can walk_to; use act::move_to");
        if (const float left = distance(walker->center(), point_); left < nearest_ - there) {
            nearest_ = left;
            stuck_ = 0;
        }
        return ++stuck_ > patience || step_toward(*walker, point_, 0) ? Progress::done : Progress::running;
    }

private:
    Vec2 point_;
    float nearest_ = 0;
    int stuck_ = 0;
};

}  // namespace

Character::Character(Vec2 at, Sprite sprite, const Shape& hit_area, Tags tags)
    : SpriteActor(at, std::move(sprite), hit_area, std::move(tags)) {
    on<Animate>([this](const Animate& wanted) { play(wanted.tag, Play::once); });
}

void Character::after_move(Step& /*step*/) {
    if (std::exchange(walked_, distance_walked()) != distance_walked()) play("walk");
    if (poses_.finished() && pose() == Name("death") && steps_dead_ < shadow_fade_steps) {
        if (steps_dead_++ == 0) living_shadow_ = shadow();
        set_shadow(living_shadow_ * static_cast<float>(shadow_fade_steps - steps_dead_) / shadow_fade_steps);
    }
    poses_.step(*this);
}

void Character::reset_pose() {
    poses_.reset();
    if (std::exchange(steps_dead_, 0) > 0) set_shadow(living_shadow_);
}

bool Character::walk_toward(Vec2 point, float within) { return step_toward(*this, point, within); }

Vec2 steer_around_walkers(const SpriteActor& walker, Vec2 direction, float reach) {
    if (direction == Vec2{} || !walker.hittable()) return direction;
    const Vec2 ahead = direction.normalized();
    const Vec2 right = ahead.perpendicular();
    float nearest = reach;
    Vec2 aside;
    for (const Actor& other : walker.scene().actors_in(walker.bounds().grown(reach))) {
        if (other.as<SpriteActor>() == nullptr || !walker.is_stopped_by(other)) continue;
        const Vec2 way = other.center() - walker.center();
        const float gap = dot(way, ahead) - extent_along(walker, ahead) - extent_along(other, ahead);
        const float across = dot(way, right);
        const bool in_the_way = std::abs(across) < extent_along(walker, right) + extent_along(other, right);
        if (!in_the_way || dot(way, ahead) <= 0 || gap >= nearest) continue;
        nearest = gap;
        aside = across > 1 ? -right : right;
    }
    if (aside == Vec2{}) return direction;
    // From half a right angle at arm's length to nearly a whole one when they touch.
    const float forward = std::clamp(nearest / std::max(reach, 1.0F), 0.25F, 1.0F);
    return (ahead * forward + aside).normalized() * direction.length();
}

std::unique_ptr<Action> act::walk_to(Vec2 point) {
    if (!point.finite()) throw Error("act::walk_to was given a point that is not finite");
    return std::make_unique<WalkTo>(point);
}

}  // namespace butai
