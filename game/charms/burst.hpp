#pragma once

#include <butai/core/color.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

struct BurstEffect {
    Color color{};
    int damage = 0;
    int daze_steps = 0;
};

/// A ring that spreads over `area`, and in its first step hurts or dazes each enemy there.
class Burst : public Actor {
public:
    Burst(const Circle& area, BurstEffect effect);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    Circle area_;
    BurstEffect effect_;
    int age_ = 0;
};

}  // namespace isle
