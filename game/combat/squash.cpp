#include "combat/squash.hpp"

#include <cmath>

namespace isle {

void Squash::step(Sprite& sprite) {
    constexpr float stiffness = 0.16F;
    constexpr float kept = 0.74F;
    constexpr float unseen = 0.015F;
    speed_ = (speed_ - stretch_ * stiffness) * kept;
    stretch_ += speed_;
    if (std::abs(stretch_) < unseen && std::abs(speed_) < unseen) set(0);
    if (scaled_ || stretch_ != 0) sprite.scale = {1 / (1 + shown()), 1 + shown()};
    scaled_ = stretch_ != 0;
}

}  // namespace isle
