#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>

#include "prelude.hpp"

namespace isle {

/// The works of the ward branch. Floats circle Mina, and each stops one blow; one comes back whenever she has gone
/// unhit for a while. Barbed flukes strike back, and the lifebuoy dazes all who are near when she is hurt.
class Fender : public Actor {
public:
    explicit Fender(Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// How many blows it would stop now.
    int floats() const;
    /// Adds floats that do not come back.
    void add_spares(int count) { spares_ += count; }

private:
    bool stop(Actor& attacker);
    void strike_back(Actor& attacker);

    Hero& hero_;
    int guard_ = 0;
    int lost_ = 0;
    int spares_ = 0;
    bool has_dish_ = false;  // The pie dish is one spare in each place.
    Cooldown safe_;
    Cooldown regrow_;
};

}  // namespace isle
