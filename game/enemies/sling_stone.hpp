#pragma once

#include <butai/kit/figure.hpp>

#include "combat/load.hpp"
#include "combat/warning.hpp"

namespace isle {

/// A slinger's shot. It flies slowly enough for the anchor to catch it, and is then a load for one hurl.
class SlingStone : public Figure, public Target {
public:
    /// `direction` is of length 1.
    SlingStone(Vec2 from, Vec2 direction);

    /// What one would pass over, if it flew for `share` of its range.
    static Zone path(const Scene& scene, Vec2 from, Vec2 direction, float share = 1);

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::light; }
    Load* hooked() override { return &load_; }

protected:
    float height() const override;

private:
    Load load_{*this};
    Handle<Warning> line_;
    Vec2 velocity_;
    int flown_ = 0;
};

}  // namespace isle
