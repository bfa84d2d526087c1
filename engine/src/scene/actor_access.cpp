#include "scene/actor_access.hpp"

#include <cstdlib>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include "butai/core/error.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

ActorExtras& ActorAccess::extras(Actor& actor) {
    if (!actor.extras_) actor.extras_ = std::make_unique<ActorExtras>();
    return *actor.extras_;
}

const Tags& ActorAccess::ignored(const Actor& actor) {
    static const Tags none;
    return actor.extras_ ? actor.extras_->ignored : none;
}

const Tags& ActorAccess::passed(const Actor& actor) {
    static const Tags usual{"player_action", "event", "spirit", "element"};
    return actor.extras_ && actor.extras_->passed ? *actor.extras_->passed : usual;
}

const Actor& ActorAccess::root(const Actor& actor) {
    const Actor* top = &actor;
    while (const Actor* above = top->parent()) {
        const Actor* known = top->joined_ ? top->stage_->attachments.known_root(*top) : nullptr;
        top = known != nullptr ? known : above;
    }
    return *top;
}

void ActorAccess::set_offset(Actor& actor, Vec2 offset) {
    actor.extras_->offset = offset;
    actor.extras_->placed = actor.position();
    if (actor.joined_) actor.stage_->attachments.offset_changed(actor);
}

Convex ActorAccess::unturned_shape(const Actor& actor) {
    if (actor.body_->role == Body::Role::mover) return Convex::of(actor.hit_area_).thickened();
    return actor.extras_ && actor.extras_->slanted ? *actor.extras_->slanted : Convex::of(actor.hit_area_);
}

void ActorAccess::reshaped(Actor& actor, std::optional<Vec2> old_center) {
    Body& body = *actor.body_;
    body.shape = unturned_shape(actor);
    if (actor.turned_) body.shape = body.shape.rotated(actor.extras_->hit_pivot, actor.extras_->hit_angle);
    if (!actor.joined_) return;
    Space& space = actor.stage_->space;
    space.reshaped(body);
    if (old_center && body.role == Body::Role::mover && !space.placements.has(space.index_of(body))) {
        actor.stage_->pusher.keep_on_side_of(body, *old_center);
    }
}

void ActorAccess::retagged(Actor& actor) {
    if (actor.joined_) actor.stage_->filter(actor);
}

void ActorAccess::entered_freely(Actor& actor) {
    if (actor.joined_) actor.stage_->space.placements.add(actor.stage_->space.index_of(*actor.body_));
}

std::string class_name(const std::type_info& type) {
    std::string name = type.name();
#if __has_include(<cxxabi.h>)
    if (char* plain = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr)) {
        name = plain;
        std::free(plain);
    }
#endif
    const std::size_t scope = name.find_last_of(": ", name.find('<'));
    return scope == std::string::npos ? name : name.substr(scope + 1);
}

void refuse(const Actor& actor, std::string_view problem) {
    throw Error(class_name(typeid(actor)) + ": " + std::string(problem));
}

}  // namespace butai::detail
