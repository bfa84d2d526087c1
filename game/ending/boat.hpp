#pragma once

#include <butai/kit/figure.hpp>

#include "prelude.hpp"

namespace isle {

/// A fishing boat with a lamp, at its berth. Its `look` is a tag of its sheet.
/// One whose `only` comes to hold while its map is being played sails in from the open sea.
class Boat : public Figure {
public:
    explicit Boat(const MapObject& object);

    void update(Step& /*step*/) override { play(look_); }
    void render(Canvas& canvas) const override;

private:
    Name look_;
};

}  // namespace isle
