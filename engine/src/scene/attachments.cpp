#include "scene/attachments.hpp"

#include <algorithm>

#include "scene/actor_access.hpp"

namespace butai::detail {

void Attachments::join(Actor& actor) {
    ActorAccess::body(actor).family = ++families_;
    const Actor* parent = actor.parent();
    if (parent == nullptr) return;
    if (ActorAccess::stage(*parent) != ActorAccess::stage(actor)) {
        refuse(actor, "it is attached to an actor that is not in its scene");
    }
    list(actor);
    ActorExtras& extras = ActorAccess::extras(actor);
    space_.teleport(ActorAccess::body(actor), parent->position() + extras.offset);
    extras.parent_teleports = ActorAccess::body(*parent).teleports;
}

void Attachments::changed(Actor& actor) {
    stale_ = true;
    ActorAccess::body(actor).family = ++families_;
    if (actor.parent() != nullptr) list(actor);
}

void Attachments::list(Actor& actor) {
    stale_ = true;
    if (!std::exchange(ActorAccess::extras(actor).listed, true)) attached_.emplace_back(actor);
}

void Attachments::offset_changed(const Actor& actor) {
    if (stale_ || actor.released()) return;
    const ActorExtras& extras = *ActorAccess::find_extras(actor);
    ties_[extras.tie].offset = extras.offset;
    followed_at_.reset();
}

const Actor* Attachments::known_root(const Actor& actor) const {
    return stale_ || actor.released() ? nullptr : ActorAccess::find_extras(actor)->root;
}

void Attachments::refresh() {
    if (!std::exchange(stale_, false)) return;
    space_.kinds_changed();
    followed_at_.reset();
    ties_.clear();
    tied_.clear();
    std::erase_if(attached_, [](const Handle<Actor>& actor) {
        if (!actor) return true;
        ActorExtras& extras = ActorAccess::extras(*actor);
        extras.root = nullptr;
        extras.listed = actor->parent() != nullptr;
        return !extras.listed;
    });
    for (const Handle<Actor>& actor : attached_) {
        if (ActorAccess::extras(*actor).root != nullptr) continue;
        const Actor* root = actor.get();
        while (const Actor* above = root->parent()) root = above;
        tie_family(*root, ActorAccess::stage(*actor));
    }
}

// An actor that has not joined here can change unnoticed, so while a family has one the list is never trusted.
void Attachments::tie_family(const Actor& root, const Stage* stage) {
    const auto is_here = [&](const Actor& actor) {
        const bool here = ActorAccess::joined(actor) && ActorAccess::stage(actor) == stage;
        stale_ |= !here;
        return here;
    };
    const std::uint32_t family = is_here(root) ? ActorAccess::body(root).family : ++families_;
    for (Actor* actor = next_below(root, root); actor != nullptr; actor = next_below(root, *actor)) {
        if (!is_here(*actor)) continue;
        ActorExtras& extras = ActorAccess::extras(*actor);
        Body& body = ActorAccess::body(*actor);
        body.family = family;
        extras.root = &root;
        extras.tie = static_cast<std::uint32_t>(ties_.size());
        ties_.push_back({&body, &ActorAccess::body(*actor->parent()), extras.offset, extras.parent_teleports});
        tied_.push_back(actor);
    }
}

void Attachments::follow() {
    refresh();
    if (followed_step_ == space_.step && followed_at_ == space_.changes) return;
    for (std::size_t i = 0; i < ties_.size(); ++i) {
        if (i + fetch_ahead < ties_.size()) {
            prefetch_motion(*ties_[i + fetch_ahead].child);
            prefetch_motion(*ties_[i + fetch_ahead].parent);
        }
        Tie& tie = ties_[i];
        if (tie.parent_teleports != tie.parent->teleports) {
            ActorAccess::extras(*tied_[i]).parent_teleports = tie.parent_teleports = tie.parent->teleports;
            space_.teleport(*tie.child, tie.parent->previous + tie.offset);
        }
        space_.carry(*tie.child, tie.parent->position + tie.offset);
    }
    followed_step_ = space_.step;
    followed_at_ = space_.changes;
}

}  // namespace butai::detail
