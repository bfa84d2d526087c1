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
    extras.placed = actor.position();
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
    constexpr int most_passes = 3;  // A pass may move parents whose children it has already placed.
    for (int pass = 1;; ++pass) {
        const std::uint64_t pushes = pusher_.pushes();
        follow_ties();
        if (pass == most_passes || (setbacks_.empty() && pusher_.pushes() == pushes)) break;
        for (const auto [root, share] : setbacks_) {
            const Vec2 to = lerp(root->position, root->previous, share);
            root->role == Body::Role::mover ? pusher_.drag(*root, to) : pusher_.drive(*root, to);
        }
    }
    followed_step_ = space_.step;
    followed_at_ = space_.changes;
}

void Attachments::follow_ties() {
    setbacks_.clear();
    for (std::size_t i = 0; i < ties_.size(); ++i) {
        if (i + fetch_ahead < ties_.size()) {
            prefetch_motion(*ties_[i + fetch_ahead].child);
            prefetch_motion(*ties_[i + fetch_ahead].parent);
        }
        Tie& tie = ties_[i];
        const bool rides = tie.child->role == Body::Role::mover;
        if (rides) tie.offset += tie.child->position - ActorAccess::extras(*tied_[i]).placed;
        if (tie.parent_teleports != tie.parent->teleports) {
            ActorAccess::extras(*tied_[i]).parent_teleports = tie.parent_teleports = tie.parent->teleports;
            space_.teleport(*tie.child, tie.parent->previous + tie.offset);
        }
        const Vec2 to = tie.parent->position + tie.offset;
        if (rides) {
            ride(i);
        } else if (!pusher_.drive(*tie.child, to)) {
            note_setback(i, to - tie.child->position);
        }
    }
}

void Attachments::ride(std::size_t tie) {
    Tie& rider = ties_[tie];
    if (!pusher_.drag(*rider.child, rider.parent->position + rider.offset)) {
        rider.offset = rider.child->position - rider.parent->position;
    }
    ActorExtras& extras = ActorAccess::extras(*tied_[tie]);
    extras.offset = rider.offset;
    extras.placed = rider.child->position;
}

// The ties of one family lie together.
void Attachments::note_setback(std::size_t tie, Vec2 lack) {
    const Actor& top = *ActorAccess::extras(*tied_[tie]).root;
    if (!ActorAccess::joined(top) || ActorAccess::stage(top) != ActorAccess::stage(*tied_[tie])) return;
    const Vec2 way = top.movement();
    if (dot(lack, way) <= 0 || way.length_squared() == 0) return;
    Body* root = &ActorAccess::body(top);
    if (setbacks_.empty() || setbacks_.back().root != root) setbacks_.push_back({root, 0});
    setbacks_.back().share = std::clamp(dot(lack, way) / way.length_squared(), setbacks_.back().share, 1.0F);
}

}  // namespace butai::detail
