#pragma once

#include <butai/kit/figure.hpp>

#include "wood/drumcap.hpp"

namespace isle {

/// Sleeps on a stone in a pond. A shock sends it leaping to the nearest lily pad that nobody is on, where it lands with
/// a shock of its own. After a while it hops home.
class Toad : public Figure, public Target {
public:
    explicit Toad(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::none; }
    Outcome take(const Blow& blow) override;

    bool awake() const { return awake_steps_ > 0; }

protected:
    float height() const override { return height_; }

private:
    bool is_free(const LilyPad& pad) const;
    void choose_a_pad();
    void fly(Vec2 from, Vec2 to, int steps);

    Vec2 home_;
    Vec2 perch_;  // Where it leaps to; its home while it sleeps.
    int awake_steps_ = 0;
    float height_ = 0;
};

}  // namespace isle
