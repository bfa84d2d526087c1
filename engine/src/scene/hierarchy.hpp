#pragma once

namespace butai {
class Actor;
}

// Who is attached to whom. A chain may be as long as the scene has actors, so nothing here recurses.
namespace butai::detail {

/// An actor's place in a tree of attached actors. One that is released keeps it until it is destroyed.
struct Hierarchy {
    Actor* parent = nullptr;
    Actor* first_child = nullptr;  ///< Children are in the order in which they were attached.
    Actor* last_child = nullptr;
    Actor* previous_sibling = nullptr;
    Actor* next_sibling = nullptr;
};

/// Makes `child` the last child of `parent`, and of no other.
void link(Actor& child, Actor& parent);
/// Takes `child` from its parent, if it has one.
void unlink(Actor& child);
/// Takes an actor from its parent, and its children from it.
void unlink_all(Actor& actor);

/// Walks what is attached to `top`, however indirectly, each parent before its children. Gives what follows `at`, or
/// null at the end, and passes over those that are released.
Actor* next_below(const Actor& top, const Actor& at);
/// Whether `actor` is `top`, or is attached to it, however indirectly.
bool is_within(const Actor& actor, const Actor& top);

}  // namespace butai::detail
