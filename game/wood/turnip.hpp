#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/fixture.hpp>
#include <optional>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// A prize turnip, too big to lift. Its object is the rectangle of its bed, and it grows in the top left plot. A shock
/// rolls it away along a row, until an upright stake stops it or a `Stewpot` takes it. Off the bed it is mashed, and
/// another grows.
class Turnip : public Figure, public Target {
public:
    static constexpr float plot = 48;

    explicit Turnip(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::deep; }
    Outcome take(const Blow& blow) override;

    bool at_rest() const { return way_ == Vec2{} && growing_steps_ == 0 && flight_steps_ == 0; }
    /// Flies over everything, to a plot or a pot.
    void fly_to(Vec2 point);
    /// The way that a shock from `point` would send it.
    Vec2 way_from(Vec2 point) const;

protected:
    void load(Assets& assets) override;
    float height() const override;

private:
    void roll();
    void fly();
    bool drop_into_pot();
    bool staked(Vec2 point) const;
    void mash();

    Rect bed_;
    Vec2 way_;
    int rolled_steps_ = 0;  // Below 0 while it hops, before it sets off.
    int growing_steps_ = 0;
    int flight_steps_ = 0;  // That are left,
    Vec2 landing_;          // and where they end.
};

/// A pot that is sunk in a turnip's bed. It raises its `flag` when it has had the turnip.
class Stewpot : public Fixture {
public:
    explicit Stewpot(const MapObject& object);

    void fill();

private:
    std::string flag_;
};

}  // namespace isle
