#pragma once

#include "enemies/enemy.hpp"

namespace isle {

/// It oozes toward the hero, squashes, and hops at her. One hit splits a whole one into two halves.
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

private:
    Build build_;
    Cooldown forming_;  // A new half is spared, or the load that split it would finish it too.
};

}  // namespace isle
