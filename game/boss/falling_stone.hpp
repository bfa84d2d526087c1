#pragma once

#include "world/figure.hpp"

namespace isle {

/// A stone from the cave's roof. A ring on the floor shows for a second where it will land.
class FallingStone : public Figure {
public:
    explicit FallingStone(Vec2 at);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

protected:
    float height() const override;

private:
    int steps_left_;
};

}  // namespace isle
