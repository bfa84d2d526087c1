#pragma once

#include <butai/scene/sprite_actor.hpp>

#include "combat/target.hpp"
#include "terrain/terrain.hpp"

namespace isle {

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
};

/// What makes an actor something to grab, swing and hurl. Its owner holds it, returns it from `Target::hooked`, and
/// calls `update` in its own. Off the ground the owner is not hittable: the load finds what it hits by itself.
class Load {
public:
    LoadTuning tuning;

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
    /// How far above the ground to draw it.
    float height() const;

    /// Lifts it. From here on `carry` moves it, over everything.
    void grab();
    /// Puts its center at `point`, and hurts what it is swung into.
    void carry(Vec2 point);
    /// Lets it fly for `steps`. If it is held over a wall, it starts from the nearest clear place toward `thrower`.
    /// With an `aim`, it bowls through whatever else is light without slowing.
    void hurl(Vec2 velocity, Vec2 thrower, int steps, Actor* aim = nullptr);
    /// Leaves it where it is, with no `Landed`: for an owner that breaks on the chain.
    void drop();

private:
    enum class State : std::uint8_t { resting, held, flying };

    void place(Vec2 point);
    bool hit_around(Blow::Kind kind, int damage, Vec2 direction);
    void slow_down();
    void fly();
    void land(bool crashed);

    SpriteActor& owner_;
    State state_ = State::resting;
    Vec2 velocity_;
    int flown_ = 0;
    int flight_steps_ = 0;
    bool bumped_ = false;
    Handle<Actor> aim_;
};

}  // namespace isle
