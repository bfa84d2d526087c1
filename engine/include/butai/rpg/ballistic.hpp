#pragma once

#include "butai/core/vec2.hpp"

namespace butai {

class SpriteActor;

/// The numbers of a `Ballistic`.
struct BallisticTuning {
    Vec2 gravity{0, 0.25F};    ///< Added to the velocity in each step. Zero for a view from above.
    float restitution = 0.6F;  ///< The share of its speed into an obstacle that comes back, from 0 to 1.
    float friction = 0.1F;     ///< The share of its speed along an obstacle that each bounce takes.
    float drag = 0;            ///< The share of its speed that each step takes.
    float rest_speed = 0.25F;  ///< Pixels a step below which it settles.
};

/// Flight under gravity, with bounces that lose speed. Hold one in a `SpriteActor`, and `move` in `update`.
class Ballistic {
public:
    BallisticTuning tuning;  ///< Change it at any time.

    /// At rest.
    explicit Ballistic(BallisticTuning numbers = {}) : tuning(numbers) {}

    /// Starts a flight from where the actor is, whatever it did before. Throws if `velocity` is not finite.
    void launch(Vec2 velocity);
    /// Asks for this step's move, and sets the actor's restitution. At rest it does nothing.
    void move(SpriteActor& actor);
    /// Pixels a step. It learns of a bounce in the `move` after.
    Vec2 velocity() const { return velocity_; }
    /// True before a launch, and once it has settled.
    bool at_rest() const { return !flying_; }

private:
    bool take_bounce(const SpriteActor& actor);

    Vec2 velocity_;
    int calm_steps_ = 0;
    bool flying_ = false;
    bool has_moved_ = false;
};

}  // namespace butai
