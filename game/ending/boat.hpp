#pragma once

#include "world/figure.hpp"

namespace isle {

/// A fishing boat with a lamp, which sails in from the open sea to the south-west.
class Boat : public Figure {
public:
    /// After `delay` steps it sets out for `berth`, the middle of its hull.
    Boat(Vec2 berth, int delay);

    void update(Step& /*step*/) override { play("sail"); }
    void render(Canvas& canvas) const override;
};

}  // namespace isle
