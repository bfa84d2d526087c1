#pragma once

#include <butai/scene/actor.hpp>
#include <optional>

#include "prelude.hpp"

namespace isle {

class Anchor;

struct PoundTuning {
    float radius = 64;         ///< Of the shock, in pixels.
    float quake_radius = 104;  ///< The same with the quake charm.
    int leap_steps = 16;       ///< From the press to the shock.
    int recover_steps = 18;    ///< For which she then cannot move.
    int early_steps = 14;      ///< A press is kept so long, while the anchor comes back or she gets up.
    float height = 30;
};

/// The verb Drop: Mina leaps, and rides her anchor into the ground. It answers the action `drop`, and a press of the
/// pointer on her, while she has the item `drop`. Meanwhile it draws her and the anchor itself.
class GroundPound : public Actor {
public:
    PoundTuning tuning;

    GroundPound(Hero& hero, Anchor& anchor);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether she is in the air, or has yet to get up.
    bool under_way() const { return age_.has_value(); }
    /// How far her shock would reach now.
    float radius() const;
    /// Whether she has the Drop, and one from where she stands would touch `other`.
    bool would_reach(const Actor& other) const;
    /// Begins one, as her press does.
    void leap();

protected:
    void load(Assets& assets) override;

private:
    bool asked(const Step& step) const;
    void land();
    void end();
    float height() const;

    Hero& hero_;
    Anchor& anchor_;
    std::optional<int> age_;  // Steps since she leapt.
    int wanted_for_ = 0;      // Steps.
    int crater_steps_ = 0;    // Until the mark of the latest one has faded.
    Vec2 crater_;
};

}  // namespace isle
