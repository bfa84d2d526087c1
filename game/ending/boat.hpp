#pragma once

#include <butai/kit/figure.hpp>

#include "prelude.hpp"

namespace isle {

/// A fishing boat with a lamp, at its berth. Its `look` is a tag of its sheet.
class Boat : public Figure {
public:
    explicit Boat(const MapObject& object);

    void update(Step& /*step*/) override { play(look_); }
    void render(Canvas& canvas) const override;

    /// Puts it out at sea. After `delay` steps it sails back to its berth.
    void sail_in(int delay);

private:
    Name look_;
    Vec2 way_;  // From the open sea to the berth.
};

}  // namespace isle
