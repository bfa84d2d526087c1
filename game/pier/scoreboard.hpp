#pragma once

#include <array>
#include <butai/graphics/particles.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class PierScene;

/// All that the pier game tells the player: fish, time and score, the instructions, each hit's points, and the result.
class Scoreboard : public Actor {
public:
    explicit Scoreboard(PierScene& pier);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    struct Points {
        int points = 0;
        Vec2 at{};
        int steps_left = 0;
    };

    void draw_tallies(Canvas& canvas) const;
    void draw_instructions(Canvas& canvas) const;
    void draw_notice(Canvas& canvas) const;

    const PierScene& pier_;
    std::array<Points, 6> points_{};
    std::size_t next_ = 0;
    Particles feathers_;
};

}  // namespace isle
