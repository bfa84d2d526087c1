#include "combat/load.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "combat/footway.hpp"

namespace isle {

namespace {
constexpr float held_height = 4;
constexpr float wall_clearance = 6;
constexpr float edge_clearance = 14;
}  // namespace

bool Load::update() {
    if (state_ == State::resting) return false;
    if (flying()) fly();
    return true;
}

float Load::height() const {
    return flying() ? held_height + hop(flown_, flight_steps_, tuning.arc) : held() ? held_height : 0;
}

int Load::damage() const {
    if (force_ == Force::toss) return 0;
    return (force_ == Force::full ? tuning.full_damage : tuning.hurl_damage) + bonus_damage;
}

float Load::struggle() const {
    return held() && tuning.hold_steps > 0 ? static_cast<float>(held_steps_) / static_cast<float>(tuning.hold_steps)
                                           : 0;
}

void Load::grab() {
    held_steps_ = 0;
    state_ = State::held;
    owner_.set_hittable(false);
    owner_.set_confined(false);
    owner_.emit(Grabbed{});
}

void Load::carry(Vec2 point) {
    const Vec2 way = point - owner_.center();
    trail(point);
    if (way.length() >= tuning.least_swing_speed) hit_around(way.normalized());
}

void Load::trail(Vec2 point) {
    pace_ = distance(point, owner_.center());
    place(point);
    ++held_steps_;
}

void Load::hurl(Vec2 velocity, Vec2 thrower, int steps, Actor* aim, Force force) {
    force_ = force;
    Vec2 start = owner_.center();
    while (start != thrower && (in_wall(owner_.scene(), start) || shuns(start))) {
        start = thrower + (start - thrower).limited(std::max(0.0F, distance(start, thrower) - wall_clearance));
    }
    place(start);
    state_ = State::flying;
    owner_.set_hittable(false);
    velocity_ = velocity;
    flown_ = 0;
    flight_steps_ = std::max(steps, 1);
    bumped_ = false;
    aim_ = aim;
    owner_.scene().emit(Hurled{*this, force});
}

void Load::drop() {
    state_ = State::resting;
    owner_.set_hittable(true);
    owner_.set_confined(true);
}

void Load::place(Vec2 point) { owner_.set_position(point - owner_.hit_area().center(), Arrival::smooth); }

bool Load::shuns(Vec2 point) const {
    return force_ == Force::toss && tough(owner_) && ground_at(owner_.scene(), point, edge_clearance) != Ground::firm;
}

Blow Load::blow_for(const Actor& victim, Vec2 direction) const {
    if (held()) return {Blow::Kind::swing, tuning.swing_damage + bonus_swing_damage, direction, &owner_};
    if (force_ != Force::toss) return {Blow::Kind::hurl, damage(), direction, &owner_, force_ == Force::full};
    return {tough(victim) ? Blow::Kind::toss : Blow::Kind::hurl, tough(victim) ? 0 : 1, direction, &owner_};
}

// True if it met something heavy.
bool Load::hit_around(Vec2 direction) {
    const State before = state_;
    bool stopped = false;
    for (Actor& other : owner_.scene().actors_in(Circle{owner_.center(), tuning.radius})) {
        const Blow blow = blow_for(other, direction);
        const bool pierced = blow.piercing && other.has_tag("enemy");
        const bool heavy = !pierced && answer_of(other, direction) == Answer::heavy;
        const Outcome outcome = deal(other, blow);
        if (outcome == Outcome::ignored) continue;
        stopped = stopped || heavy || outcome == Outcome::blocked;
        if (flying() && !pierced && (aim_ ? aim_.get() == &other : !bumped_)) slow_down();
        bumped_ = true;
        owner_.scene().emit(LoadHit{*this, other, blow, outcome});
        owner_.emit(Bumped{other});
        if (state_ != before || owner_.released()) break;
    }
    return stopped;
}

void Load::slow_down() {
    velocity_ *= tuning.kept_after_bump;
    flight_steps_ = std::min(flight_steps_, flown_ + tuning.steps_after_bump);
}

void Load::fly() {
    const Vec2 from = owner_.center();
    const bool feeble = force_ == Force::toss && tough(owner_);
    if (shuns(from + velocity_) || (feeble && ledge_between(owner_.scene(), from, from + velocity_)))
        return land(false);
    if (force_ == Force::full && flown_ % 2 == 0)
        Effects::of(owner_.scene()).show("sprites/streak.json", from + waist_height);
    const Vec2 direction = velocity_.normalized();
    const std::optional<Vec2> wall = wall_between(owner_.scene(), from, from + velocity_);
    place(wall ? *wall - direction * wall_clearance : from + velocity_);

    const bool stopped = hit_around(direction);
    if (!flying() || owner_.released()) return;
    if (wall || stopped || ++flown_ >= flight_steps_) land(wall || stopped);
}

void Load::land(bool crashed) {
    drop();
    Effects& effects = Effects::of(owner_.scene());
    const Ground ground = ground_at(owner_.scene(), owner_.center());
    if (ground == Ground::water) {
        effects.show("sprites/splash.json", owner_.center() + waist_height);
        play_sound(owner_, "sounds/splash.wav");
    } else if (ground == Ground::gap) {
        play_sound(owner_, "sounds/fall.wav");
    } else {
        effects.show(force_ == Force::toss ? Name("sprites/dust_puff.json") : Name("sprites/thud.json"),
                     owner_.center());
        play_sound(owner_, "sounds/stone_bounce.wav");
    }
    owner_.emit(Landed{ground, bumped_, crashed});
}

}  // namespace isle
