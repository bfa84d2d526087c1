// The phases of a stage's step.

#include <algorithm>

#include "butai/scene/sprite_actor.hpp"
#include "core/dispatcher_access.hpp"
#include "scene/raised.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

namespace {

const char* bytes_of(const Actor& actor) { return reinterpret_cast<const char*>(&actor); }

// What nearly every hook reads: the start of the actor, and the first fields of a subclass of `SpriteActor`.
[[gnu::always_inline]] inline void prefetch_for_hook(const Actor& actor) {
    constexpr std::size_t to_body = 2 * sizeof(void*);
    prefetch(&actor);
    prefetch(bytes_of(actor) + to_body);
    prefetch(bytes_of(actor) + sizeof(SpriteActor));
}

// Each link from a touch to its actors' first handlers is a wait for memory. So each is asked for in its own stage,
// for a touch that is still to come: `touch_at` counts from the one whose turn it is, and gives null past the last.
[[gnu::always_inline]] inline void prefetch_handlers(std::span<const Member> members, auto touch_at) {
    constexpr std::size_t stage = 3;
    const auto for_both = [&](std::size_t stages, auto address) {
        const Touch* touch = touch_at(stages * stage);
        if (touch == nullptr) return;
        prefetch(address(members[touch->a]));
        prefetch(address(members[touch->b]));
    };
    prefetch(touch_at(5 * stage));
    for_both(4, [](const Member& member) { return &member; });
    for_both(3, [](const Member& member) { return member.actor.get(); });
    for_both(3, [](const Member& member) { return bytes_of(*member.actor) + sizeof(Actor) - 1; });
    for_both(2, [](const Member& member) { return DispatcherAccess::find_hub(*member.actor); });
    for_both(1, [](const Member& member) {
        const Hub* hub = DispatcherAccess::find_hub(*member.actor);
        return hub != nullptr ? hub->channel.first : nullptr;
    });
}

template <class Event>
void tell(Actor& receiver, Actor& other, const Touch& touch, float side, DeferredError& error) {
    error.attempt(
        [&] { receiver.emit(Event{{other, touch.point, touch.normal * side, touch.blocked, touch.crushed}}); });
}

// An event in flight reaches both, even if the first handler releases one of them.
template <class Event>
void tell_both(Actor& a, Actor& b, const Touch& touch, DeferredError& error) {
    tell<Event>(a, b, touch, 1, error);
    tell<Event>(b, a, touch, -1, error);
}

}  // namespace

template <bool Hooks::* Wanted, void (Actor::*Hook)(Step&)>
void Stage::call_actors(Step& step) {
    // No actor joins during a step, so the lists stay where they are.
    const std::span<const Member> all = members;
    const Body* const bodies = space.bodies.data();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!(all[i].hooks.*Wanted)) continue;
        if (i + 4 * fetch_ahead < all.size()) {
            prefetch(&all[i + 4 * fetch_ahead]);
            prefetch_motion(bodies[i + fetch_ahead]);
            prefetch_for_hook(all[i + fetch_ahead].actor ? *all[i + fetch_ahead].actor : *all[i].actor);
        }
        error_.attempt([&] { (*all[i].actor.*Hook)(step); });
    }
}

void Stage::step(StepTimes& times) {
    skipped_ = hit_stop.skips(services->input());
    if (skipped_) return fade.step();
    const HitStop::CatchUp catch_up(hit_stop, services->input());
    const Raised stepping(stepping_);
    stepped_ = true;
    held_ = false;
    ++space.step;
    space.size = scene.size();
    Step step(services->input(), services->random(), ++steps);
    fade.step();

    times.start();
    error_.attempt([&] { scene.update(step); });
    call_actors<&Hooks::update, &Actor::update>(step);
    performers.advance(step, scene, error_);
    error_.attempt([&] { scene.after_actions(step); });
    times.end(StepTimes::update);
    move(step);
    times.end(StepTimes::move);
    hit_test();
    error_.attempt([&] { scene.after_hits(step); });
    times.end(StepTimes::hit_test);
    dispose();
    times.end(StepTimes::dispose);
    error_.rethrow();
}

void Stage::move(Step& step) {
    attachments.refresh();
    bounce_.run();
    for (const auto [solid, way] : bounce_.drives())
        pusher.drive(space.bodies[solid], space.bodies[solid].position + way);
    attachments.follow();
    if (after_movers_ > 0) call_actors<&Hooks::after_move, &Actor::after_move>(step);
    error_.attempt([&] { scene.after_move(step); });
    attachments.follow();
}

template <class Event>
void Stage::tell_those_left(const Touch& touch) {
    Actor& a = *members[touch.a].actor;
    Actor& b = *members[touch.b].actor;
    const bool b_was_there = !b.released_;
    if (!a.released_) tell<Event>(a, b, touch, 1, error_);
    if (b_was_there) tell<Event>(b, a, touch, -1, error_);
}

void Stage::hit_test() {
    contacts.find(bounce_.blocks(), [this](std::uint32_t body) {
        const Actor& actor = *members[body].actor;
        return actor.has_handler<Hit>() || actor.has_handler<HitBegin>() || actor.has_handler<HitEnd>();
    });
    const std::span<const Touch> ended = contacts.ended();
    for (std::size_t i = 0; i < ended.size(); ++i) {
        prefetch_handlers(members,
                          [&](std::size_t later) { return i + later < ended.size() ? &ended[i + later] : nullptr; });
        tell_those_left<HitEnd>(ended[i]);
    }

    const std::span<const std::uint32_t> order = contacts.order();
    std::vector<Touch>& touches = contacts.touches();
    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch_handlers(members, [&](std::size_t later) {
            return i + later < order.size() ? &touches[order[i + later]] : nullptr;
        });
        Touch& touch = touches[order[i]];
        Actor& a = *members[touch.a].actor;
        Actor& b = *members[touch.b].actor;
        if (a.released_ || b.released_) continue;
        if (!std::exchange(touch.begun, true)) tell_both<HitBegin>(a, b, touch, error_);
        tell_those_left<Hit>(touch);
    }
    for (const std::uint32_t index : bounce_.departures()) {
        Actor& actor = *members[index].actor;
        if (!actor.released_) error_.attempt([&] { actor.emit(OutOfBounds{}); });
    }
}

void Stage::part(Touch& touch) {
    if (!touch.begun || !(members[touch.a].actor->released_ || members[touch.b].actor->released_)) return;
    touch.begun = false;
    tell_those_left<HitEnd>(touch);
}

// As `part` of every touch in turn, but it visits only those of `actors`, and of the actors released on the way.
void Stage::part_only(std::span<Actor* const> actors) {
    partings_.clear();
    const auto queue_touches = [&](const Actor& actor, std::uint32_t first) {
        if (!actor.joined_) return;
        for (const auto [body, place] : contacts.touches_of(space.index_of(*actor.body_))) {
            if (place < first) continue;
            partings_.push_back(place);
            std::ranges::push_heap(partings_, std::greater());
        }
    };
    for (const Actor* actor : actors) queue_touches(*actor, 0);
    for (std::size_t queued = 0; !partings_.empty();) {
        std::ranges::pop_heap(partings_, std::greater());
        const std::uint32_t place = partings_.back();
        partings_.pop_back();
        part(contacts.touches()[place]);
        for (; queued < released_.size(); ++queued) queue_touches(*released_[queued], place);
    }
}

void Stage::scroll() {
    if (!std::exchange(stepped_, false)) return hold();
    scroller.step();
    Step step(services->input(), services->random(), steps);
    scene.after_scroll(step);
}

void Stage::hold() {
    scroller.hold();
    if (std::exchange(skipped_, false)) scroller.step_shake();
    if (std::exchange(held_, true)) return;
    for (Body& body : space.bodies) {
        body.previous = body.position;
        body.turns = 0;
    }
}

}  // namespace butai::detail
