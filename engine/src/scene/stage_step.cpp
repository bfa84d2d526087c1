// The phases of a stage's step.

#include "scene/raised.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t usual_actor_bytes = 256;  // A `SpriteActor`, and the first fields of its subclass.

template <class Event>
void tell(Actor& receiver, Actor& other, const Touch& touch, float side) {
    receiver.emit(Event{{other, touch.point, touch.normal * side, touch.blocked}});
}

// An event in flight reaches both, even if the first handler releases one of them.
template <class Event>
void tell_both(Actor& a, Actor& b, const Touch& touch) {
    tell<Event>(a, b, touch, 1);
    tell<Event>(b, a, touch, -1);
}

}  // namespace

void Stage::call_actors(bool Hooks::* wanted, void (Actor::*hook)(Step&), Step& step) {
    const std::size_t count = members.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (!(members[i].hooks.*wanted)) continue;
        prefetch_after(space.bodies, i);
        if (i + fetch_ahead < count && members[i + fetch_ahead].actor)
            prefetch(members[i + fetch_ahead].actor.get(), usual_actor_bytes);
        Actor& actor = *members[i].actor;
        if (!actor.released_) (actor.*hook)(step);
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
    scene.update(step);
    call_actors(&Hooks::update, &Actor::update, step);
    performers.advance(step, scene);
    scene.after_actions(step);
    times.end(StepTimes::update);
    move(step);
    times.end(StepTimes::move);
    hit_test();
    scene.after_hits(step);
    times.end(StepTimes::hit_test);
    dispose();
    times.end(StepTimes::dispose);
}

void Stage::move(Step& step) {
    bounce_.run();
    attachments.follow();
    call_actors(&Hooks::after_move, &Actor::after_move, step);
    scene.after_move(step);
    attachments.follow();
}

template <class Event>
void Stage::tell_those_left(const Touch& touch) {
    Actor& a = *members[touch.a].actor;
    Actor& b = *members[touch.b].actor;
    const bool b_was_there = !b.released_;
    if (!a.released_) tell<Event>(a, b, touch, 1);
    if (b_was_there) tell<Event>(b, a, touch, -1);
}

void Stage::hit_test() {
    contacts.find(bounce_.blocks());
    for (const Touch& touch : contacts.ended()) tell_those_left<HitEnd>(touch);

    const std::span<const std::uint32_t> order = contacts.order();
    std::vector<Touch>& touches = contacts.touches();
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i + fetch_ahead < order.size()) {
            prefetch(members[touches[order[i + fetch_ahead]].a].actor.get(), sizeof(Actor));
            prefetch(members[touches[order[i + fetch_ahead]].b].actor.get(), sizeof(Actor));
        }
        Touch& touch = touches[order[i]];
        Actor& a = *members[touch.a].actor;
        Actor& b = *members[touch.b].actor;
        if (a.released_ || b.released_) continue;
        if (!std::exchange(touch.begun, true)) tell_both<HitBegin>(a, b, touch);
        tell_those_left<Hit>(touch);
    }
    for (const std::uint32_t index : bounce_.departures()) {
        if (!members[index].actor->released_) members[index].actor->emit(OutOfBounds{});
    }
}

void Stage::part_released() {
    for (Touch& touch : contacts.touches()) {
        if (!touch.begun || !(members[touch.a].actor->released_ || members[touch.b].actor->released_)) continue;
        touch.begun = false;
        tell_those_left<HitEnd>(touch);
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
