#include "butai/rpg/ballistic.hpp"

#include "butai/core/error.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "scene/actor_access.hpp"

namespace butai {

void Ballistic::launch(Vec2 velocity) {
    if (!velocity.finite()) throw Error("a launch was given a velocity that is not finite");
    *this = Ballistic(tuning);
    velocity_ = velocity;
    flying_ = true;
}

bool Ballistic::take_bounce(const SpriteActor& actor) {
    const Vec2 change = actor.rebound() - detail::ActorAccess::body(actor).intent;
    if (change == Vec2{}) return false;
    const Vec2 along = change.normalized().perpendicular();
    // A move is the velocity in the middle of its step, and half a step's gravity has come since.
    velocity_ = actor.rebound() - along * (dot(actor.rebound(), along) * tuning.friction) + tuning.gravity / 2;
    return true;
}

void Ballistic::move(SpriteActor& actor) {
    if (!flying_) return;
    const bool bounced = std::exchange(has_moved_, true) && take_bounce(actor);
    velocity_ *= 1 - tuning.drag;

    // It is slow at the top of a throw too, so under gravity it must also be touching something.
    constexpr int steps_to_settle = 8;
    calm_steps_ = velocity_.length() <= tuning.rest_speed + tuning.gravity.length() ? calm_steps_ + 1 : 0;
    if (calm_steps_ >= steps_to_settle && (bounced || tuning.gravity == Vec2{})) {
        *this = Ballistic(tuning);
        return;
    }
    actor.set_restitution(tuning.restitution);
    actor.move_by(velocity_ + tuning.gravity / 2);
    velocity_ += tuning.gravity;
}

}  // namespace butai
