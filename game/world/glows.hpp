#pragma once

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_scene.hpp>

#include "prelude.hpp"

namespace isle {

/// The wavering light of every prop that has a `glow`.
class Glows : public Actor {
public:
    explicit Glows(const MapScene& map);
    void render(Canvas& canvas) const override;

private:
    struct Glow {
        Vec2 at;
        Light light;
    };
    std::vector<Glow> glows_;
};

}  // namespace isle
