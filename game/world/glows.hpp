#pragma once

#include <butai/graphics/canvas.hpp>
#include <butai/kit/switches.hpp>
#include <butai/map/map_scene.hpp>
#include <optional>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// The wavering light of every prop that has a `glow`, while its `only` holds; and of the hero, if the map has a
/// `glow`.
class Glows : public Actor {
public:
    Glows(const MapScene& map, const Switches& switches);
    void render(Canvas& canvas) const override;

private:
    struct Glow {
        Vec2 at;
        Light light;
        Condition only;
    };
    const Switches& switches_;
    std::vector<Glow> glows_;
    std::optional<Color> of_hero_;
};

}  // namespace isle
