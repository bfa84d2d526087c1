#pragma once

#include <limits>

#include "butai/core/vec2.hpp"

namespace butai {

class Actor;
class SpriteActor;

/// The numbers of `Inertia`. As they start, they are an arena's, with a top speed of 10.
struct InertiaTuning {
    float push = 5;              ///< What a whole input adds to the drive in a step.
    float burdened_push = 0.2F;  ///< The same while it is burdened.
    float drive_kept = 0.5F;     ///< The share of the drive that is left after a step. Ice keeps more.
    float recoil_kept = 0.85F;   ///< The share of the recoil that is left after a step.
    float lean = 0.05F;          ///< Radians that a whole input to the side adds to the lean in a step.
    float lean_kept = 0.9F;      ///< The share of the lean that is left after a step.
    float knockback = 3;         ///< See `Inertia::knock_back`.
    /// The furthest that one knockback carries in all, in pixels.
    float longest_knockback = std::numeric_limits<float>::infinity();

    /// An adventure's: the top speed is `walk_speed`, and a knockback carries at most 32 pixels.
    static InertiaTuning adventure(float walk_speed = 2);
};

/// Movement with weight: a drive that input builds up, and a recoil that blows set. Both die away.
class Inertia {
public:
    InertiaTuning tuning;   ///< Change it at any time.
    Vec2 drive;             ///< Pixels a step, from input.
    Vec2 recoil;            ///< Pixels a step, from blows and throws.
    bool burdened = false;  ///< Whether input pushes weakly, as with a load on a chain.

    /// At rest.
    explicit Inertia(InertiaTuning numbers = {}) : tuning(numbers) {}

    /// Lets a step pass, and gives its move. An `input` that is longer than 1 counts as 1; leave it out for recoil
    /// alone.
    Vec2 step(Vec2 input = {});
    /// Does `step`, asks `actor` for the move, and turns its sprite to the lean.
    void move(SpriteActor& actor, Vec2 input = {});
    /// Radians, clockwise on screen.
    float lean() const { return lean_; }

    /// Sets the recoil to `tuning.knockback` times the way from `enemy`'s center to `victim`'s, over the square root
    /// of the sum of their radii. With equal centers that is zero.
    void knock_back(const Actor& victim, const Actor& enemy);

private:
    float lean_ = 0;
};

}  // namespace butai
