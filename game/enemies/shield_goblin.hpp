#pragma once

#include "enemies/goblin.hpp"
#include "things/breakable.hpp"

namespace isle {

/// What the anchor takes from a `ShieldGoblin`: a load that never breaks.
class Shield : public Breakable {
public:
    explicit Shield(Vec2 foot);
    void update(Step& step) override;
};

/// A goblin whose shield blocks whatever comes from the front. He is slow to turn, so he can be struck from behind.
/// While he winds up or is dazed, the anchor hooks his shield away; a hurl at full charge dazes him through it.
/// Until she comes close, he stands between her and a slinger.
class ShieldGoblin : public Goblin {
public:
    explicit ShieldGoblin(Vec2 feet, Group group = {});
    explicit ShieldGoblin(const MapObject& object);

    Answer answer(Vec2 heading) const override;
    Load* hooked() override;
    Outcome take(const Blow& blow) override;

    bool shielded() const { return shielded_; }

protected:
    void fight(Hero& hero) override;
    bool nimble() const override { return !shielded_; }

private:
    bool covers(Vec2 side) const;
    bool cover_a_slinger(const Hero& hero);

    bool shielded_ = true;
};

}  // namespace isle
