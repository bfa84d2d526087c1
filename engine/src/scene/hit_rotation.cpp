// How an actor's hit area rotates.

#include <cmath>

#include "butai/core/math.hpp"
#include "scene/actor_store.hpp"

namespace butai {

using detail::ActorAccess;

namespace {

void check_rotatable(const Actor& actor, float radians) {
    if (!std::isfinite(radians)) detail::refuse(actor, "the angle of a hit area is not finite");
    if (ActorAccess::body(actor).pieces != nullptr) detail::refuse(actor, "a wall cannot turn; use a plain Actor");
}

// One that was spawned or teleported since the last move, and is not being updated, is still being set up.
bool is_swept(const Actor& actor) {
    if (!ActorAccess::joined(actor) || !actor.hittable()) return false;
    const detail::Bodies& bodies = detail::physics_of(actor).bodies();
    return bodies.moved_step() != bodies.step() || !bodies.is_displaced(ActorAccess::body(actor));
}

// Returns the share of the rotation that was made. It fills in the shape.
float sweep_hit_area(Actor& actor, detail::Rotation rotation) {
    rotation.shape = detail::unrotated_shape(actor);
    ActorAccess::store(actor)->attachments().refresh();
    return static_cast<float>(detail::physics_of(actor).rotator().rotate(ActorAccess::body(actor), rotation));
}

}  // namespace

bool detail::sweep_segment(Actor& actor, const Shape& area) {
    if (area.kind() != Shape::Kind::segment || actor.hit_area().kind() != area.kind() || !is_swept(actor)) return false;
    const Segment before = actor.hit_area().segment();
    const std::optional<Rotation> rotation = rotation_between(before, area.segment());
    if (!rotation) return false;
    const float share = sweep_hit_area(actor, *rotation);
    const Convex reached = rotation->at(share);
    ActorAccess::set_outline(actor,
                             share == 1 ? area : Segment{reached.corners[0], reached.corners[reached.count - 1]});
    return true;
}

float Actor::hit_angle() const { return rotated_ ? extras_->hit_angle : 0; }

void Actor::turn_hit_area(float radians) {
    check_rotatable(*this, radians);
    if (radians == 0) return;
    const float from = hit_angle();
    if (!is_swept(*this)) return set_hit_angle(from + radians, Arrival::teleport);
    // Whole revolutions after the first pass over nothing new.
    constexpr float whole = 2 * math::pi;
    if (std::abs(radians) > 2 * whole) radians = std::copysign(whole, radians) + std::fmod(radians, whole);
    const float share = sweep_hit_area(*this, {{}, hit_pivot(), from, radians});
    ActorAccess::extras(*this).hit_angle = math::wrap_angle(from + radians * share);
    rotated_ = extras_->hit_angle != 0;
}

void Actor::set_hit_angle(float radians, Arrival arrival) {
    check_rotatable(*this, radians);
    const float angle = math::wrap_angle(radians);
    if (angle == hit_angle()) return;
    if (arrival == Arrival::smooth && is_swept(*this)) return turn_hit_area(math::angle_between(hit_angle(), angle));
    const Vec2 old_center = center();
    ActorAccess::extras(*this).hit_angle = angle;
    rotated_ = angle != 0;
    detail::note_reshaped(*this, old_center);
}

Vec2 Actor::hit_pivot() const { return extras_ ? extras_->hit_pivot : Vec2{}; }

void Actor::set_hit_pivot(Vec2 pivot) {
    if (!pivot.finite()) detail::refuse(*this, "the pivot of a hit area is not finite");
    if (pivot == hit_pivot()) return;
    const Vec2 old_center = center();
    ActorAccess::extras(*this).hit_pivot = pivot;
    if (rotated_) detail::note_reshaped(*this, old_center);
}

Rect Actor::rotated_bounds() const {
    const detail::Box box = detail::unrotated_shape(*this).rotated(extras_->hit_pivot, extras_->hit_angle).box;
    return {box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0};
}

}  // namespace butai
