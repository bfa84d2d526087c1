#pragma once

#include <array>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// The marks that the anchor leaves on the ground. They fade in a few seconds.
class Scuffs : public Actor {
public:
    /// The one in `scene`, which is spawned if need be.
    static Scuffs& of(Scene& scene);

    /// Where it came down.
    void dent(Vec2 at) { add(at, {12, 6}); }
    /// Where it was dragged for a step.
    void scrape(Vec2 at) { add(at, {8, 4}); }

    void render(Canvas& canvas) const override;

private:
    struct Scuff {
        Rect area;
        std::int64_t gone_at = 0;
    };

    void add(Vec2 at, Size size);

    std::array<Scuff, 96> scuffs_{};
    std::size_t next_ = 0;
};

}  // namespace isle
