#pragma once

#include "butai/scene/sprite_actor.hpp"
#include "butai/scene/wall.hpp"
#include "butai/testing/rehearsal.hpp"

namespace butai::test {

/// An unseen sprite actor that asks for the same move in every step.
class Walker : public SpriteActor {
public:
    Walker(Vec2 at, Vec2 each_step, const Shape& area = Rect{0, 0, 32, 32}, Tags tags = {})
        : SpriteActor(at, Sprite{.size = {area.bounds().right(), area.bounds().bottom()}}, area, std::move(tags)),
          stride(each_step) {}
    void update(Step&) override { move_by(stride); }

    Vec2 stride;
};

/// Counts the hit events that an actor gets.
struct HitCount {
    explicit HitCount(Actor& actor) {
        actor.on<HitBegin>([this] { ++begins; });
        actor.on<Hit>([this] { ++hits; });
        actor.on<HitEnd>([this] { ++ends; });
    }
    HitCount(const HitCount&) = delete;
    HitCount& operator=(const HitCount&) = delete;

    int begins = 0;
    int hits = 0;
    int ends = 0;
};

inline constexpr Size field{2000, 1500};

}  // namespace butai::test
