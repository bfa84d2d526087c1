#pragma once

#include <butai/core/random.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "figure/figure.hpp"

namespace isle {

/// Someone to talk to. `sheet` is the picture, `roam` how far they stroll from their place, and `node` what they say.
class Villager : public Figure {
public:
    explicit Villager(const MapObject& object);
    void update(Step& step) override;

private:
    void choose_goal(Random& random);

    std::string node_;
    Vec2 home_;
    float roam_;
    Vec2 goal_;
    Cooldown pause_;
    Cooldown stroll_;
};

}  // namespace isle
