#pragma once

#include <butai/kit/place.hpp>
#include <butai/scene/actor.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// The small life of a place: butterflies, leaves, breezes, fireflies, drips and bats. What is heard there decides
/// which. They are only for show, and have no state: each is worked out from its patch of the map and the step.
class Air : public Actor {
public:
    /// One tag of `sprites/air.json`, and how it moves.
    struct Kind {
        const char* tag = "";
        float patch = 200;  ///< The map is cut into squares of this side, with one in each.
        int life = 400;     ///< Steps. It then rests as long, and comes back elsewhere.
        int steps_a_frame = 6;
        Vec2 drift{};   ///< Pixels a step.
        Vec2 wander{};  ///< How far it strays to each side.
        bool glows = false;
    };

    explicit Air(kit::Place& place);
    void render(Canvas& canvas) const override;

private:
    void draw(Canvas& canvas, const Kind& kind, int column, int row) const;

    std::vector<Kind> kinds_;
};

}  // namespace isle
