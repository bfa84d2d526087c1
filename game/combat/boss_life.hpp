#pragma once

#include <array>

#include "prelude.hpp"

namespace isle {

/// A boss's life, in three phases. A harder blow takes more of it, but none reaches into the next phase.
class BossLife {
public:
    static constexpr int phases = 3;
    /// What a blow counts for, however weak or strong it is. So a phase of 8 takes three blows, or two hard ones.
    static constexpr int least_damage = 3;
    static constexpr int most_damage = 6;

    explicit BossLife(std::array<int, phases> points = {8, 8, 8}) : points_(points) {}

    /// True if that ends a phase.
    bool hurt(int damage);
    void begin_phase(int phase);

    /// From 0. It is `phases` once he is beaten.
    int phase() const { return phase_; }
    /// Those of this phase.
    int hits() const { return hits_; }
    /// From 1 down to 0. Each phase is a third.
    float share() const;

private:
    std::array<int, phases> points_;
    int phase_ = 0;
    int hits_ = 0;
    int lost_ = 0;  // In this phase.
};

}  // namespace isle
