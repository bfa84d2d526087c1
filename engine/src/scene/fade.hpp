#pragma once

#include <algorithm>

#include "butai/core/color.hpp"
#include "butai/core/math.hpp"

namespace butai::detail {

/// A veil of color over a scene, on its way from one opacity to another.
class Fade {
public:
    Fade() = default;
    Fade(float from, float to, int steps, Color color)
        : from_(from), to_(to), steps_(std::max(0, steps)), color_(color) {}

    void step() { gone_ = std::min(gone_ + 1, steps_); }
    bool running() const { return gone_ < steps_; }
    float opacity() const { return running() ? math::lerp(from_, to_, static_cast<float>(gone_) / steps_) : to_; }
    Color color() const { return color_.faded(opacity()); }

private:
    float from_ = 0;
    float to_ = 0;
    int steps_ = 0;
    int gone_ = 0;
    Color color_;
};

}  // namespace butai::detail
