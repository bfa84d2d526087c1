#pragma once

#include "enemies/goblin.hpp"

namespace isle {

/// A goblin who stands his ground, whirls his sling, and sends a `SlingStone` along a painted line, over gaps and
/// water. Shoved off his post, he walks back.
class Slinger : public Goblin {
public:
    explicit Slinger(Vec2 feet, Group group = {});
    explicit Slinger(const MapObject& object);

protected:
    void fight(Hero& hero) override;
    bool nimble() const override { return false; }

private:
    bool regain_post();

    Cooldown reload_;
    Vec2 post_;
};

}  // namespace isle
