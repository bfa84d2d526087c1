#pragma once

#include "butai/rpg/poses.hpp"
#include "butai/scene/act.hpp"
#include "butai/scene/sprite_actor.hpp"

namespace butai {

/// A villager or an enemy: a `SpriteActor` that animates itself from an Aseprite sheet, as `Poses` tells, and steers
/// round other walkers. It shows `walk` in each step in which it asks to move, and emits `PoseEnded`.
/// Once `death` has played, its shadow fades over 90 steps.
class Character : public SpriteActor {
public:
    /// `at` is the sprite's top left; the hit area is relative to it. It faces down.
    Character(Vec2 at, Sprite sprite, const Shape& hit_area, Tags tags = {});

    /// Animates. An override calls this; an override of `update` need not call anything.
    void after_move(Step& step) override;

    /// Asks for `idle`, `walk`, `attack`, `hurt`, `death` or another tag: see `Poses::play`.
    void play(const Name& pose) { poses_.play(pose); }
    /// The same, saying whether it loops.
    void play(const Name& pose, Play mode) { poses_.play(pose, mode); }
    /// The pose that shows.
    const Name& pose() const { return poses_.pose(); }
    /// Ends any pose, even `death`, and gives back the shadow.
    void reset_pose();

    /// Faces `point` and takes one step to bring its center there, round other walkers but not round walls.
    /// True, with no step, once it is no more than `within` pixels away.
    bool walk_toward(Vec2 point, float within = 0);

private:
    Poses poses_;
    double walked_ = 0;
    float living_shadow_ = 0;
    int steps_dead_ = 0;
};

/// `direction`, turned aside if another `SpriteActor` that would stop `walker` is within `reach` pixels that way.
/// Two that meet head on both keep right.
Vec2 steer_around_walkers(const SpriteActor& walker, Vec2 direction, float reach = 24);

namespace act {

/// Has any `SpriteActor` walk as `Character::walk_toward` does, until its center is at `point`.
/// It gives up after 60 steps in which it came no nearer, so that a cutscene never hangs.
std::unique_ptr<Action> walk_to(Vec2 point);

}  // namespace act

}  // namespace butai
