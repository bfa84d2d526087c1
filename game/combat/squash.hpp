#pragma once

#include <algorithm>
#include <butai/graphics/sprite.hpp>

#include "prelude.hpp"

namespace isle {

/// A spring that squashes and stretches a sprite, and lets it wobble back into shape. It is only for show.
class Squash {
public:
    /// Makes it taller by this share of its height, and thinner. A negative share makes it flatter and wider.
    void set(float stretch) {
        stretch_ = stretch;
        speed_ = 0;
    }
    /// Scales `sprite` for this step. At rest it leaves the sprite alone.
    void step(Sprite& sprite);
    /// How far to raise a sprite of this height so that its feet stay on the ground.
    float lift(float height) const { return height * shown() / 2; }

private:
    // The frames squash too, and much more on top of that would make a pancake.
    float shown() const { return std::clamp(stretch_, -0.15F, 0.15F); }

    float stretch_ = 0;
    float speed_ = 0;
    bool scaled_ = false;
};

}  // namespace isle
