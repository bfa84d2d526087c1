#pragma once

#include "butai/core/name.hpp"
#include "butai/core/vec2.hpp"

namespace butai {

class Actor;

/// To an actor, before `spawn` returns. From here on it has a `scene()`.
struct Spawned {};
/// To an actor, when the scene disposes of it after `release`. Destroying a scene emits nothing.
struct Released {};

/// What the three hit events tell. Each goes to both actors of a pair.
struct Contact {
    Actor& other;    ///< The other of the pair. Keep a `Handle` to hold it past this step.
    Vec2 point{};    ///< Where they met, in the world.
    Vec2 normal{};   ///< Of length 1, from `other` toward the receiver.
    bool blocked{};  ///< Whether one stopped the other's move.
    bool crushed{};  ///< Whether one is a `SpriteActor` that the other pins to something, or has shut in.
};
/// Before the first `Hit` in a run of steps.
struct HitBegin : Contact {};
/// In each step in which a move was blocked, the two overlap, or the path of one crossed the other.
struct Hit : Contact {};
/// After the last `Hit` in a run of steps, with what that one told. Also when `other` is released.
/// Within a step, every `HitEnd` comes before the other hit events.
struct HitEnd : Contact {};

/// To a `SpriteActor` that is not confined, when its sprite has gone wholly out of the scene.
struct OutOfBounds {};

/// To an actor that handles it, from `act::animate`, which then leaves the sprite's frames to that actor.
struct Animate {
    Name tag{};  ///< What to play once.
};

/// To a scene, when it joins the game's stack.
struct Entered {};
/// To a scene, when it leaves the stack, just before it is destroyed.
struct Left {};
/// To a scene, when another is pushed on top of it.
struct Covered {};
/// To a scene, when a pop leaves it on top.
struct Uncovered {};

}  // namespace butai
