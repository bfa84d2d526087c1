// How actors come into a stage and go out of it.

#include <algorithm>

#include "scene/actor_access.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

Stage::~Stage() {
    stepping_ = true;  // What a destructor spawns only waits.
    attachments.invalidate();
    performers.own.stop_all();
    for (std::size_t i = members.size(); i > 0; --i) members[i - 1].actor.reset();
    while (!waiting_.empty()) std::exchange(waiting_, {}).clear();
}

void Stage::bind(Services& shared) {
    services = &shared;
    space.size = scene.size();
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow meanwhile
    for (std::size_t i = 0, count = members.size(); i < count; ++i) members[i].actor->load(shared.assets());
    scene.set_up();
    if (!scroller.placed_) scroller.snap();
}

void Stage::take(std::unique_ptr<Actor> actor, Hooks hooks) {
    Actor& taken = *actor;
    taken.stage_ = this;
    if (taken.released_) note_release(taken);
    if (stepping_) {
        waiting_.push_back({std::move(actor), hooks});
    } else {
        join({std::move(actor), hooks});
    }
    try {
        if (services != nullptr) taken.load(services->assets());
    } catch (...) {
        taken.release();
        throw;
    }
    taken.emit(Spawned{});
}

void Stage::note_release(Actor& actor) {
    released_.push_back(&actor);
    if (!actor.joined_) return;
    if (actor.extras_ && actor.extras_->listed) attachments.invalidate();
    if (std::exchange(members[space.index_of(*actor.body_)].hooks, {false, false}).after_move) --after_movers_;
}

void Stage::join(Member member) {
    Actor& actor = *member.actor;
    if (actor.released_) member.hooks = {false, false};
    if (member.hooks.after_move) ++after_movers_;
    const Body* before = space.bodies.data();
    space.add(*actor.body_);
    delete std::exchange(actor.body_, &space.bodies.back());
    actor.joined_ = true;
    members.push_back(std::move(member));
    if (space.bodies.data() != before) point_at_bodies();
    held_ = false;
    groups.join(actor);
    attachments.join(actor);
    performers.enlist(actor);
    filter(actor);
}

void Stage::point_at_bodies() {
    attachments.invalidate();
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (members[i].actor) members[i].actor->body_ = &space.bodies[i];
    }
}

std::uint64_t Stage::bits_of(const Tags& tags) const {
    std::uint64_t bits = 0;
    for (const Name& tag : tags) {
        const auto found = std::ranges::find(filtered_tags_, tag);
        if (found != filtered_tags_.end()) bits |= std::uint64_t{1} << (found - filtered_tags_.begin());
    }
    return bits;
}

void Stage::filter(Actor& actor) {
    const std::size_t known = filtered_tags_.size();
    const Tags& ignored = ActorAccess::ignored(actor);
    const Tags& passed = ActorAccess::passed(actor);
    for (const Tags* list : {&ignored, &passed}) {
        for (const Name& tag : *list) {
            if (std::ranges::find(filtered_tags_, tag) != filtered_tags_.end()) continue;
            if (filtered_tags_.size() == 64) {
                refuse(actor, "\"" + tag.str() + "\" is one too many: a scene's actors can ignore and pass 63 tags");
            }
            filtered_tags_.push_back(tag);
        }
    }
    const auto write_tags = [&](const Actor& each) { each.body_->tags = bits_of(each.tags_) | 1; };
    write_tags(actor);
    actor.body_->ignores = bits_of(ignored);
    actor.body_->passes = bits_of(passed);
    space.kinds_changed();
    if (actor.fixed()) space.fixed_changed();
    if (filtered_tags_.size() == known) return;
    for (const Member& member : members) {
        if (member.actor) write_tags(*member.actor);
    }
}

// Handlers and destructors may release and spawn yet more, so each part goes on until nothing is left to do.
void Stage::dispose() {
    constexpr std::size_t few_rounds = 4;  // After these, an index of the touches is cheaper than reading them all.
    std::size_t rounds = 0;
    while (!released_.empty()) {
        while (!released_.empty()) {
            const std::size_t told = leaving_.size();
            leaving_.insert(leaving_.end(), released_.begin(), released_.end());
            released_.clear();
            if (++rounds <= few_rounds) {
                for (Touch& touch : contacts.touches()) part(touch);
            } else {
                part_only(std::span(leaving_).subspan(told));
            }
            for (std::size_t i = told; i < leaving_.size(); ++i) leaving_[i]->emit(Released{});
        }
        destroy_released();
    }
    if (const auto new_index = space.compact(); !new_index.empty()) {
        contacts.renumber(new_index);
        std::erase_if(members, [](const Member& member) { return !member.actor; });
        point_at_bodies();
    }
    std::size_t joined = 0;
    try {
        while (joined < waiting_.size()) join(std::move(waiting_[joined++]));
    } catch (...) {
        waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(joined));
        throw;
    }
    waiting_.clear();
}

void Stage::destroy_released() {
    groups.drop_released();
    // Those that never joined go together. They are moved aside first, as a destructor may spawn.
    std::vector<std::unique_ptr<Actor>> unjoined;
    std::erase_if(leaving_, [](const Actor* actor) { return !actor->joined_; });
    for (Member& member : waiting_) {
        if (member.actor->released_) unjoined.push_back(std::move(member.actor));
    }
    std::erase_if(waiting_, [](const Member& member) { return !member.actor; });
    for (const Actor* actor : leaving_) {
        Body& body = *actor->body_;
        body.pieces = nullptr;
        members[space.index_of(body)].actor.reset();
        space.remove(body);
    }
    leaving_.clear();
}

}  // namespace butai::detail
