#pragma once

#include <butai/kit/crate.hpp>

#include "combat/target.hpp"

namespace isle {

/// A crate that the thrown anchor tugs toward the hero, so no corner keeps it.
/// In water it floats, and weighs nothing. A tug then sends it toward her and a shock away from her, until it meets
/// something or the shore.
class Crate : public kit::Crate, public Target {
public:
    explicit Crate(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override;

    bool afloat() const { return afloat_; }
    bool drifting() const { return drift_ != Vec2{}; }

protected:
    void load(Assets& assets) override;

private:
    void set_afloat(bool afloat);
    void drift();

    bool afloat_ = false;
    Vec2 drift_;  // At length 1.
    Vec2 berth_;  // Where it drifts to next.
};

}  // namespace isle
