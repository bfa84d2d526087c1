#include "scene/lineage.hpp"

#include "scene/actor_access.hpp"

namespace butai::detail {

namespace {

Lineage& lineage(Actor& actor) { return ActorAccess::extras(actor).lineage; }

Lineage lineage_or_none(const Actor& actor) {
    const ActorExtras* extras = ActorAccess::find_extras(actor);
    return extras != nullptr ? extras->lineage : Lineage{};
}

Actor* first_in_play(Actor* sibling) {
    while (sibling != nullptr && sibling->released()) sibling = lineage(*sibling).younger;
    return sibling;
}

}  // namespace

void link(Actor& child, Actor& parent) {
    unlink(child);
    Lineage& own = lineage(child);
    Lineage& above = lineage(parent);
    own.parent = &parent;
    own.elder = std::exchange(above.last_child, &child);
    (own.elder != nullptr ? lineage(*own.elder).younger : above.first_child) = &child;
}

void unlink(Actor& child) {
    Lineage& own = lineage(child);
    if (own.parent == nullptr) return;
    Lineage& above = lineage(*own.parent);
    (own.elder != nullptr ? lineage(*own.elder).younger : above.first_child) = own.younger;
    (own.younger != nullptr ? lineage(*own.younger).elder : above.last_child) = own.elder;
    own.parent = own.elder = own.younger = nullptr;
}

void unlink_all(Actor& actor) {
    unlink(actor);
    while (Actor* child = lineage(actor).first_child) unlink(*child);
}

Actor* next_below(const Actor& top, const Actor& at) {
    Actor* next = first_in_play(lineage_or_none(at).first_child);
    for (const Actor* done = &at; next == nullptr && done != &top; done = lineage_or_none(*done).parent) {
        next = first_in_play(lineage_or_none(*done).younger);
    }
    return next;
}

// The way up to `top` is no longer than the walk of all that is below it, so the shorter of the two settles it.
bool is_within(const Actor& actor, const Actor& top) {
    const Actor* up = &actor;
    for (const Actor* down = &top; up != nullptr && down != nullptr; down = next_below(top, *down)) {
        if (up == &top) return true;
        up = up->parent();
    }
    return false;
}

}  // namespace butai::detail
