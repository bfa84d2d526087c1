#include "scene/attachments.hpp"

#include <algorithm>

#include "scene/actor_access.hpp"

namespace butai::detail {

void Attachments::join(Actor& actor) {
    if (ActorAccess::find_extras(actor) == nullptr) {
        ActorAccess::body(actor).family = ++families_;
        return;
    }
    const Actor* parent = actor.parent();
    if (parent != nullptr) {
        if (ActorAccess::stage(*parent) != ActorAccess::stage(actor)) {
            refuse(actor, "it is attached to an actor that is not in its scene");
        }
        list(actor);
        ActorExtras& extras = ActorAccess::extras(actor);
        space_.teleport(ActorAccess::body(actor), parent->position() + extras.offset);
        extras.parent_teleports = ActorAccess::body(*parent).teleports;
    }
    set_family(actor, parent != nullptr ? ActorAccess::body(*parent).family : ++families_);
}

void Attachments::changed(Actor& actor) {
    const Actor* parent = actor.parent();
    if (parent != nullptr) list(actor);
    set_family(actor, parent != nullptr ? ActorAccess::body(*parent).family : ++families_);
}

void Attachments::list(Actor& actor) {
    if (!std::exchange(ActorAccess::extras(actor).listed, true)) attached_.emplace_back(actor);
}

void Attachments::set_family(Actor& actor, std::uint32_t family) {
    ActorAccess::body(actor).family = family;
    for (const Handle<Actor>& child : ActorAccess::extras(actor).children) {
        if (child) set_family(*child, family);
    }
}

void Attachments::follow() {
    std::erase_if(attached_, [](const Handle<Actor>& actor) {
        if (actor && actor->parent() != nullptr) return false;
        if (actor) ActorAccess::extras(*actor).listed = false;
        return true;
    });
    for (const Handle<Actor>& actor : attached_) follow(*actor);
}

void Attachments::follow(Actor& actor) {
    Actor* parent = actor.parent();
    if (parent == nullptr || !ActorAccess::joined(actor)) return;
    follow(*parent);
    ActorExtras& extras = ActorAccess::extras(actor);
    const Body& above = ActorAccess::body(*parent);
    Body& body = ActorAccess::body(actor);
    if (std::exchange(extras.parent_teleports, above.teleports) != above.teleports) {
        space_.teleport(body, above.previous + extras.offset);
    }
    space_.carry(body, above.position + extras.offset);
}

}  // namespace butai::detail
