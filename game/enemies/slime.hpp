#pragma once

#include "enemies/enemy.hpp"

namespace isle {

/// It oozes toward the hero, squashes, and leaps onto where she stood. Any hit splits a whole one into two quick
/// halves, but for a hurl at full charge, which bursts it.
class Slime : public Enemy {
public:
    enum class Build : std::uint8_t { whole, half };

    explicit Slime(Vec2 feet, Group group = {}, Build build = Build::whole);
    explicit Slime(const MapObject& object);

    Outcome take(const Blow& blow) override;
    Build build() const { return build_; }

protected:
    void think(Step& step) override;
    void die() override;
    float height() const override;

private:
    void leap(const Warning& splash);

    Build build_;
    Vec2 landing_;
    bool burst_ = false;
    Cooldown rest_;
    Cooldown forming_;  // A new half is spared, or the load that split it would finish it too.
};

}  // namespace isle
