#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>

#include "combat/load.hpp"
#include "growth/build.hpp"

namespace isle {

class Anchor;

/// Gives the anchor her figures, and has the works of the weight and chain branches do their part. The ward's are
/// `Fender`'s.
class Smithwork : public Actor {
public:
    Smithwork(Hero& hero, Anchor& anchor);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether she has swung on past full for long enough for the maul flukes.
    bool overswung() const;
    /// For so many steps, all that she hooks is at full charge at once.
    void hurry(int steps) { hurry_.start(steps); }

private:
    void fit();
    void follow_swing();
    void cut_with_the_chain();
    void on_hurl(const Hurled& hurled);
    void on_hit(const LoadHit& hit);

    Hero& hero_;
    Anchor& anchor_;
    Build build_;
    Figures figures_;
    bool holding_ = false;
    int steps_at_full_ = 0;
    Cooldown burst_;   // One hurl bursts once.
    Cooldown swivel_;  // While the next load takes over the last one's swing.
    Cooldown hurry_;
};

}  // namespace isle
