#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "combat/target.hpp"
#include "terrain/terrain.hpp"

namespace isle {

/// How hard a load is hurled, by how long it was swung.
enum class Force : std::uint8_t {
    toss,   ///< It does nothing `tough` any harm.
    swung,  ///< It does its `hurl_damage`.
    full,   ///< It does more, and goes through enemies.
};

/// To the scene, when a load is let fly.
struct Hurled {
    Load& load;
    Force force;
};
/// To the scene, when a load is swung or hurled into something that does not ignore it.
struct LoadHit {
    Load& load;
    Actor& victim;
    Blow blow;
    Outcome outcome;
};
/// To a load's owner, when the anchor takes hold of it.
struct Grabbed {};
/// To a load's owner, when it is swung or hurled into something that does not ignore it.
struct Bumped {
    Actor& other;
};
/// To a load's owner, when it is on the ground again. In water or a gap the splash is made, and the rest is the
/// owner's.
struct Landed {
    Ground ground = Ground::firm;
    bool bumped = false;   ///< It hit something on its flight.
    bool crashed = false;  ///< A wall or something heavy ended its flight.
};

struct LoadTuning {
    int swing_damage = 1;
    int hurl_damage = 2;
    float radius = 16;               ///< Of what it hits.
    float least_swing_speed = 1.2F;  ///< Pixels a step. Slower, it does no harm.
    int flight_steps = 26;           ///< Unless it is hurled at a place.
    int steps_after_bump = 8;        ///< It bowls on for at most so long,
    float kept_after_bump = 0.7F;    ///< at this share of its speed.
    float arc = 14;                  ///< How high its flight is drawn, in pixels.
    int full_damage = 3;             ///< In place of `hurl_damage`, at full charge.
    int hold_steps = 0;              ///< It wriggles off the chain after so long. With 0 it never does.
};

/// What makes an actor something to grab, swing and hurl. Its owner holds it, returns it from `Target::hooked`, and
/// calls `update` in its own. Off the ground the owner is not hittable: the load finds what it hits by itself.
class Load {
public:
    LoadTuning tuning;
    int bonus_damage = 0;        ///< What the anchor that holds it adds to a hurl,
    int bonus_swing_damage = 0;  ///< and to a hit on the chain.

    explicit Load(SpriteActor& owner, LoadTuning numbers = {}) : tuning(numbers), owner_(owner) {}

    /// Flies for a step, if it was hurled. True while it is off the ground, when the owner should do nothing else.
    bool update();

    SpriteActor& owner() const { return owner_; }
    bool held() const { return state_ == State::held; }
    bool flying() const { return state_ == State::flying; }
    /// Pixels a step, while it flies.
    Vec2 velocity() const { return velocity_; }
    /// What it was hurled at, while it flies. Null if nothing was marked.
    const Actor* aim() const { return flying() ? aim_.get() : nullptr; }
    /// Of its latest hurl.
    Force force() const { return force_; }
    /// What its latest hurl does to something `tough`.
    int damage() const;
    /// From 0, just hooked, to 1, when it wriggles off the chain.
    float struggle() const;
    /// How far it moved in its latest step on the chain.
    float pace() const { return pace_; }
    /// How far above the ground to draw it.
    float height() const;

    /// Lifts it. From here on `carry` moves it, over everything.
    void grab();
    /// Puts its center at `point`, and hurts what it is swung into.
    void carry(Vec2 point);
    /// Puts its center at `point`, and does no harm.
    void trail(Vec2 point);
    /// Lets it fly for `steps`. If it is held over a wall, it starts from the nearest clear place toward `thrower`.
    /// With an `aim`, it bowls through whatever else is light without slowing. A tossed enemy keeps to firm ground.
    void hurl(Vec2 velocity, Vec2 thrower, int steps, Actor* aim = nullptr, Force force = Force::swung);
    /// Has it wriggle off the chain `steps` sooner, or with a negative number later.
    void loosen(int steps) { held_steps_ += steps; }
    /// Leaves it where it is, with no `Landed`: for an owner that breaks on the chain.
    void drop();

private:
    enum class State : std::uint8_t { resting, held, flying };

    void place(Vec2 point);
    bool shuns(Vec2 point) const;
    Blow blow_for(const Actor& victim, Vec2 direction) const;
    bool hit_around(Vec2 direction);
    void slow_down();
    void fly();
    void land(bool crashed);

    SpriteActor& owner_;
    State state_ = State::resting;
    Vec2 velocity_;
    Force force_ = Force::swung;
    float pace_ = 0;
    int held_steps_ = 0;
    int flown_ = 0;
    int flight_steps_ = 0;
    bool bumped_ = false;
    Handle<Actor> aim_;
};

}  // namespace isle
