#pragma once

#include "butai/scene/cooldown.hpp"

namespace butai {

/// The numbers of a `Life`. As they start, they suit a plain enemy: nothing is regained, and every hit counts.
struct LifeTuning {
    int maximum = 1;          ///< Full life, in any unit; at least 1.
    int regeneration = 0;     ///< Regained in each step.
    int guard_steps = 0;      ///< How long it is guarded after a hit that did damage.
    int guarded_percent = 0;  ///< What a hit does meanwhile: rounded down but at least 1, unless this is 0.

    /// An arena hero's: 1000, regaining 1 a step, and a tenth of the damage for 30 steps after each hit.
    static constexpr LifeTuning arena() { return {1000, 1, 30, 10}; }
    /// An adventure hero's: five hearts, counted in halves, and no damage for 60 steps after a hit.
    static constexpr LifeTuning adventure() { return {10, 0, 60, 0}; }
};

/// What a hit did.
struct Damage {
    int taken = 0;       ///< The life that was lost.
    bool fatal = false;  ///< True for the one hit that took the last of it.

    /// Whether any life was lost.
    explicit operator bool() const { return taken > 0; }
};

/// Hit points, with regeneration and a guard after each hit. Hold one, and `step` it in `update`.
class Life {
public:
    /// Full. Throws if a number is negative, or `maximum` is 0.
    explicit Life(LifeTuning tuning = {});
    /// Full, with nothing regained and no guard.
    explicit Life(int maximum) : Life(LifeTuning{.maximum = maximum}) {}

    /// Regains life unless it is dead, and counts the guard down.
    void step();
    /// Takes a hit. The dead take no more. Throws if `amount` is negative.
    Damage hurt(int amount);
    /// Regains up to `amount` unless it is dead, and gives how much. Throws if that is negative.
    int heal(int amount);
    /// Puts it at `value`, within 0 and `maximum`, with no guard: to load a save, or to revive.
    void set_value(int value);
    /// Changes what full life is. What it has stays, if that fits.
    void set_maximum(int maximum);

    int value() const { return value_; }                          ///< What it has.
    int maximum() const { return tuning_.maximum; }               ///< What it has when full.
    bool dead() const { return value_ == 0; }                     ///< Whether it has none.
    bool guarded() const { return !guard_.ready(); }              ///< Whether a hit would do less, or nothing.
    int guard_steps_left() const { return guard_.steps_left(); }  ///< The steps until the guard ends; blink by it.

    /// Lists its members, with its tuning, for saving.
    void fields(Fields& field);

private:
    LifeTuning tuning_;
    int value_;
    Cooldown guard_;
};

}  // namespace butai
