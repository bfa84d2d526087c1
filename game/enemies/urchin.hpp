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
    int sting() const override { return flipped() ? 0 : 1; }
    Outcome take(const Blow& blow) override;

    bool flipped() const { return !flipped_.ready(); }

protected:
    void think(Step& step) override;
    float height() const override;

private:
    void flip(Vec2 direction);
    void bristle_at(const Hero& hero);
    void roll();

    Cooldown flipped_;
    Cooldown rest_;
};

}  // namespace isle
