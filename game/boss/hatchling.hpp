#pragma once

#include "enemies/enemy.hpp"

namespace isle {

/// One of Old Bellback's brood. It makes straight for the hero, and so for whatever she is swinging.
class Hatchling : public Enemy {
public:
    explicit Hatchling(Vec2 feet);
    void render(Canvas& canvas) const override;

protected:
    void think(Step& step) override;
};

}  // namespace isle
