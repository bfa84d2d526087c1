#pragma once

#include <butai/kit/effects.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Load;

/// What a thrown anchor does on touching something.
enum class Answer : std::uint8_t {
    none,     ///< It flies past.
    light,    ///< It grabs the target's `hooked()` load.
    heavy,    ///< It strikes, and returns. A hurled load stops here too.
    post,     ///< It pulls the hero there.
    guarded,  ///< It is parried: the target cannot be hooked just now.
    deep,     ///< It strikes with no clank, and returns. No load is aimed at it.
    ring,     ///< It bites, and the Winch drags the target, which is `Ringed`.
};

/// One hit, by anything on anything.
struct Blow {
    enum class Kind : std::uint8_t {
        brush,   ///< The anchor on standby touches it. It does no damage.
        strike,  ///< The thrown anchor meets something heavy.
        swing,   ///< A load on the chain.
        hurl,    ///< A load in flight.
        pound,   ///< A shock through the ground.
        blast,   ///< Anything else: a firecracker, a fall.
        toss,    ///< A load that was hardly swung meets something `tough`. It only staggers, and not twice running.
    };

    Kind kind = Kind::blast;
    int damage = 0;
    Vec2 direction{};         ///< The way it travels, at length 1.
    Actor* source = nullptr;  ///< The anchor or the load. Do not keep it.
    bool piercing = false;    ///< It is a hurl at full charge.
};

/// What a blow came to.
enum class Outcome : std::uint8_t {
    ignored,  ///< Nothing is seen or heard, and a load goes on.
    blocked,  ///< It clanks off.
    landed,   ///< Sparks, a short stop and a thud.
};

/// A second base class for any actor that the anchor or a load can do something to.
class Target {
public:
    virtual ~Target() = default;

    /// For an anchor that comes along `heading`. Aiming asks too, so it must change nothing.
    virtual Answer answer(Vec2 heading) const = 0;
    /// Called when an anchor that was answered `light` arrives: what it carries off. That is usually the target's own
    /// load, but may be another actor's, such as a shield that is spawned now.
    virtual Load* hooked() { return nullptr; }
    /// The half hearts that hooking it costs the hero. She gets hold of it all the same.
    virtual int sting() const { return 0; }
    /// Called when an anchor that was answered `guarded` arrives.
    virtual void parry(Vec2 /*heading*/) {}
    /// Called when an anchor that was answered `post` begins to pull the hero there.
    virtual void grappled() {}
    /// Whether it is fighting the hero.
    virtual bool roused() const { return false; }
    /// From its feet to where the anchor's mark is drawn.
    virtual Vec2 mark_offset() const { return waist_height; }
    /// Takes a blow. Others call `deal`, which adds what is seen and heard.
    virtual Outcome take(const Blow& /*blow*/) { return Outcome::ignored; }

private:
    friend Outcome deal(Actor& victim, const Blow& blow);

    Blow::Kind last_kind_ = Blow::Kind::blast;
    std::int64_t spared_until_ = 0;
};

/// Has `victim` take `blow` if it is a `Target`, and shows the outcome. A second blow of one kind within a third of a
/// second is ignored, so that whatever passes through a victim hits it once.
Outcome deal(Actor& victim, const Blow& blow);

/// Whether a load must be swung to harm `actor`: it is tagged `enemy`, `boss` or `tough`.
bool tough(const Actor& actor);

/// How `actor` answers the anchor; `none` unless it is a `Target`.
Answer answer_of(const Actor& actor, Vec2 heading);

/// The burst and the thump of a hard hit.
void wallop(Actor& victim, Vec2 at);

}  // namespace isle
