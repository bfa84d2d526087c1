#include "scene/hierarchy.hpp"

#include "scene/actor_access.hpp"

namespace butai::detail {

namespace {

Hierarchy& hierarchy(Actor& actor) { return ActorAccess::extras(actor).hierarchy; }

Hierarchy hierarchy_or_none(const Actor& actor) {
    const ActorExtras* extras = ActorAccess::find_extras(actor);
    return extras != nullptr ? extras->hierarchy : Hierarchy{};
}

Actor* first_in_play(Actor* sibling) {
    while (sibling != nullptr && sibling->released()) sibling = hierarchy(*sibling).next_sibling;
    return sibling;
}

}  // namespace

void link(Actor& child, Actor& parent) {
    unlink(child);
    Hierarchy& own = hierarchy(child);
    Hierarchy& above = hierarchy(parent);
    own.parent = &parent;
    own.previous_sibling = std::exchange(above.last_child, &child);
    (own.previous_sibling != nullptr ? hierarchy(*own.previous_sibling).next_sibling : above.first_child) = &child;
}

void unlink(Actor& child) {
    Hierarchy& own = hierarchy(child);
    if (own.parent == nullptr) return;
    Hierarchy& above = hierarchy(*own.parent);
    (own.previous_sibling != nullptr ? hierarchy(*own.previous_sibling).next_sibling : above.first_child) =
        own.next_sibling;
    (own.next_sibling != nullptr ? hierarchy(*own.next_sibling).previous_sibling : above.last_child) =
        own.previous_sibling;
    own.parent = own.previous_sibling = own.next_sibling = nullptr;
}

void unlink_all(Actor& actor) {
    unlink(actor);
    while (Actor* child = hierarchy(actor).first_child) unlink(*child);
}

Actor* next_below(const Actor& top, const Actor& at) {
    Actor* next = first_in_play(hierarchy_or_none(at).first_child);
    for (const Actor* done = &at; next == nullptr && done != &top; done = hierarchy_or_none(*done).parent) {
        next = first_in_play(hierarchy_or_none(*done).next_sibling);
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
