#pragma once

#include <array>
#include <butai/graphics/sprite.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Sky, clouds, sea and waves behind a map, each scrolling sideways at its own rate.
class Backdrop : public Actor {
public:
    /// `name` picks the pictures: `backdrops/NAME_sky.png` and so on.
    explicit Backdrop(const std::string& name);
    void render(Canvas& canvas) const override;

protected:
    void load(Assets& assets) override;

private:
    struct Layer {
        Sprite sprite;
        float parallax = 0;
        float drift = 0;  ///< Pixels a step.
    };
    std::array<Layer, 4> layers_;
    Size size_;
};

}  // namespace isle
