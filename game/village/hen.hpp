#pragma once

#include <butai/kit/figure.hpp>
#include <butai/scene/cooldown.hpp>

#include "combat/load.hpp"

namespace isle {

/// A load with a mind of its own, which nothing harms. She darts from under one stand of `China` to another, or, with
/// none about, scratches near her place. She runs from Mina.
class Hen : public Figure, public Target {
public:
    explicit Hen(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return nested_ ? Answer::none : Answer::light; }
    Load* hooked() override { return &load_; }

    bool nested() const { return nested_; }
    bool flying() const { return load_.flying(); }
    /// Sits at `point` until she is startled.
    void nest_at(Vec2 point);
    /// Has her run somewhere else at once.
    void startle();

protected:
    float height() const override;

private:
    Vec2 next_goal(Random& random, Vec2 mina) const;

    Load load_{*this};
    Vec2 home_;
    Vec2 goal_;
    Cooldown rest_;
    Cooldown run_;
    bool nested_ = false;
    bool flustered_ = false;  // Her present run is from Mina, with wings out.
};

}  // namespace isle
