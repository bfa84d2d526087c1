#include "butai/rpg/inertia.hpp"

#include <algorithm>
#include <cmath>

#include "butai/core/error.hpp"
#include "butai/scene/sprite_actor.hpp"

namespace butai {

namespace {

// What has all but died away ends, so that an actor comes to rest and its sprite stands upright.
constexpr float least = 1.0F / 1024;

Vec2 decayed(Vec2 speed, float kept) { return (speed * kept).length_squared() < least * least ? Vec2{} : speed * kept; }

// A circle's own; for another hit area, half the mean of its width and height.
float radius_of(const Actor& actor) {
    const Rect bounds = actor.hit_area().bounds();
    return (bounds.width + bounds.height) / 4;
}

}  // namespace

InertiaTuning InertiaTuning::adventure(float walk_speed) {
    InertiaTuning tuning;
    tuning.push = walk_speed * (1 - tuning.drive_kept);
    tuning.longest_knockback = 32;
    return tuning;
}

Vec2 Inertia::step(Vec2 input) {
    if (!input.finite()) throw Error("inertia was given an input that is not finite");
    input = input.limited(1);
    drive += input * (burdened ? tuning.burdened_push : tuning.push);
    const Vec2 move = drive + recoil;
    drive = decayed(drive, tuning.drive_kept);
    recoil = decayed(recoil, tuning.recoil_kept);
    lean_ = (lean_ + input.x * tuning.lean) * tuning.lean_kept;
    if (input.x == 0 && std::abs(lean_) < least) lean_ = 0;
    return move;
}

void Inertia::move(SpriteActor& actor, Vec2 input) {
    actor.move_by(step(input));
    actor.sprite().rotation = lean_;
}

void Inertia::knock_back(const Actor& victim, const Actor& enemy) {
    const float radii = std::max(1.0F, radius_of(victim) + radius_of(enemy));
    recoil = (victim.center() - enemy.center()) * tuning.knockback / std::sqrt(radii);
    if (std::isfinite(tuning.longest_knockback)) {
        recoil = recoil.limited(tuning.longest_knockback * (1 - tuning.recoil_kept));
    }
}

}  // namespace butai
