#pragma once

#include <vector>

#include "butai/core/math.hpp"
#include "butai/core/random.hpp"
#include "butai/graphics/sprite.hpp"

namespace butai {

class Canvas;

/// What the particles of one emitter look like, and how they move.
struct ParticleStyle {
    Sprite sprite{};                   ///< Drawn centered on each. With no image, each is a square.
    int frames = 1;                    ///< How many frames, from the sprite's own on, play over a life.
    float size = 2;                    ///< The side of a square, in pixels.
    Color color = colors::white;       ///< The square's color, or a tint for the sprite.
    std::optional<Color> end_color{};  ///< What `color` has become at the end of a life.
    float end_scale = 1;               ///< What the size has been multiplied by at the end of a life.
    float fade = 0.5F;                 ///< The last share of a life, from 0 to 1, over which it fades out.
    int life = 30;                     ///< The most steps that one lives.
    float speed = 2;                   ///< The most pixels a step that one starts with.
    float spin = 0;                    ///< The most radians a step that a sprite turns, either way.
    float variety = 0.5F;              ///< Each life and speed is less by a random share, up to this, from 0 to 1.
    float direction = 0;               ///< The middle of the fan in which they leave, in radians.
    float spread = 2 * math::pi;       ///< The fan's whole angle.
    Size area{};                       ///< They start anywhere in a rectangle of this size around the given place.
    Vec2 gravity{};                    ///< Added to the velocity on each step.
    float drag = 0;                    ///< The share of the velocity, from 0 to 1, lost on each step.
    int capacity = 256;                ///< The most that live at once, up to a million. Further ones are not made.
};

/// A cloud of sparks, leaves or dust that an actor or a scene holds, steps and renders.
/// It has its own random numbers, so it never changes how a game plays, and it allocates only when constructed.
class Particles {
public:
    /// An empty cloud. Equal seeds give equal clouds. Throws if a number in `style` is out of its range.
    explicit Particles(ParticleStyle style = {}, std::uint64_t seed = 1);

    /// Makes `count` particles at once.
    void burst(Vec2 at, int count);
    /// Makes `rate` particles on average, carrying fractions over. Call it on each step for a steady stream.
    void stream(Vec2 at, float rate);
    /// Turns the fan in which new particles leave toward `direction`, in radians.
    void aim(float direction);
    /// Moves and ages them by one step.
    void step();
    /// Draws them in the canvas's pass and at its depth, oldest first.
    void render(Canvas& canvas) const;
    /// Removes them all.
    void clear() { count_ = 0; }

    /// How many are alive.
    int count() const { return static_cast<int>(count_); }

private:
    struct Particle {
        Vec2 before;
        Vec2 at;
        Vec2 velocity;
        float spin = 0;
        int age = 0;
        int life = 0;
    };

    ParticleStyle style_;
    Random random_;
    std::vector<Particle> pool_;
    std::size_t count_ = 0;
    float owed_ = 0;
};

}  // namespace butai
