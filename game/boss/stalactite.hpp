#pragma once

#include <butai/kit/figure.hpp>

#include "prelude.hpp"

namespace isle {

/// A spike from the cave's roof. Where it will land is painted for a second.
class Stalactite : public Figure {
public:
    explicit Stalactite(Vec2 at);

    void update(Step& step) override;

protected:
    float height() const override;

private:
    int steps_left_;
};

}  // namespace isle
