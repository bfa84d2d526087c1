// How actors come into a stage and go out of it.

#include <algorithm>

#include "scene/actor_access.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

namespace {

/// Past this many actors that are both spawned and released while one step disposes, the chain is taken to be endless.
constexpr std::size_t most_short_lived = 200'000;

}  // namespace

Stage::~Stage() {
    stepping_ = true;  // What a destructor spawns only waits.
    attachments.invalidate();
    performers.own.stop_all();
    for (auto slot = static_cast<std::uint32_t>(members.size()); slot-- > 0;) {
        if (members[slot].actor) destroy_member(slot);
    }
    // Destructors that spawn their own kind would never end, and no error can be thrown here: the last are left.
    constexpr int most_generations = 10;
    for (int i = 0; i < most_generations && !waiting_.empty(); ++i) std::exchange(waiting_, {}).clear();
    for (Member& member : waiting_) [[maybe_unused]]
        const Actor* left = member.actor.release();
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
    const NestingGuard nesting(2, "actors spawn each other without end");
    Actor& taken = *actor;
    taken.stage_ = this;
    if (taken.released_) note_release(taken);
    if (stepping_) {
        taken.waiting_slot_ = static_cast<std::uint32_t>(waiting_.size());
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
    groups.join(actor, space.index_of(*actor.body_));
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
    space.filter_changed(*actor.body_);
    if (filtered_tags_.size() == known) return;
    for (const Member& member : members) {
        if (member.actor) write_tags(*member.actor);
    }
}

// Handlers and destructors may release and spawn yet more, so each part goes on until nothing is left to do.
void Stage::dispose() {
    disposal_rounds_ = 0;
    short_lived_ = 0;
    while (!released_.empty() && short_lived_ <= most_short_lived) {
        while (!released_.empty()) tell_released();
        destroy_released();
    }
    const auto new_slots = space.compact();
    groups.compact(new_slots);
    if (!new_slots.empty()) {
        contacts.renumber(new_slots);
        std::erase_if(members, [](const Member& member) { return !member.actor; });
        point_at_bodies();
    }
    join_waiting();
}

void Stage::tell_released() {
    constexpr std::size_t few_rounds = 4;  // After these, an index of the touches is cheaper than reading them all.
    const std::size_t told = leaving_.size();
    leaving_.insert(leaving_.end(), released_.begin(), released_.end());
    if (++disposal_rounds_ > 1) short_lived_ += std::ranges::count(released_, false, &Actor::joined_);
    released_.clear();
    if (short_lived_ > most_short_lived) {
        error_.attempt([] { throw Runaway("actors that are released spawn and release others without end"); });
    }
    if (disposal_rounds_ <= few_rounds) {
        for (Touch& touch : contacts.touches()) part(touch);
    } else {
        part_only(std::span(leaving_).subspan(told));
    }
    for (std::size_t i = told; i < leaving_.size(); ++i) error_.attempt([&] { leaving_[i]->emit(Released{}); });
}

// Those that never joined go last.
void Stage::destroy_released() {
    for (Actor*& actor : leaving_) {
        if (actor->joined_) destroy_member(space.index_of(*std::exchange(actor, nullptr)->body_));
    }
    for (const Actor* actor : leaving_) {
        // Moved out first, as its destructor may spawn, and so move the list.
        if (actor != nullptr) std::exchange(waiting_[actor->waiting_slot_].actor, nullptr).reset();
    }
    leaving_.clear();
}

// No search finds it from the start of its destructor.
void Stage::destroy_member(std::uint32_t slot) {
    Actor& actor = *members[slot].actor;
    Body& body = space.bodies[slot];
    actor.released_ = true;
    body.hittable = false;
    body.pieces = nullptr;
    groups.remove(slot);
    members[slot].actor.reset();
    space.remove(body);
}

void Stage::join_waiting() {
    for (Member& member : waiting_) {
        try {
            if (member.actor) join(std::move(member));
        } catch (...) {
            error_.keep_current();
        }
    }
    waiting_.clear();
}

}  // namespace butai::detail
