#pragma once

#include "enemies/enemy.hpp"

namespace isle {

/// It bristles, and rolls at the hero. Loads clank off its spines, and hooking them stings; but a shock or a blast
/// flips it onto its back for a while. Nothing hits harder when hurled.
class Urchin : public Enemy {
public:
    explicit Urchin(Vec2 feet, Group group = {});
    explicit Urchin(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override;
    int sting() const override { return flipped() ? 0 : 1; }
    Outcome take(const Blow& blow) override;

    bool flipped() const { return !flipped_.ready(); }

    /// Whether it lies idle, with a clear lane to `hero`.
    bool can_be_kicked_at(const Hero& hero) const;
    /// Has it lie still for this step, while a goblin runs up.
    void tee_up() { teed_.start(3); }
    bool teed_up() const { return !teed_.ready(); }
    /// Has it roll faster and further than it can by itself. It then bowls over the enemies in its way too.
    void kick_at(const Hero& hero);
    /// Until it rolls.
    int warning_steps() const { return warning() != nullptr ? warning()->steps_left() : 0; }
    bool kicked() const { return kicked_ && warning() != nullptr; }

protected:
    void think(Step& step) override;
    float height() const override;

private:
    void flip(Vec2 direction);
    void bristle_at(const Hero& hero);
    void roll();
    float roll_speed() const;

    Cooldown flipped_;
    Cooldown rest_;
    Cooldown teed_;
    bool kicked_ = false;
};

}  // namespace isle
