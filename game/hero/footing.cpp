// How the hero gets about: walking, sliding, dropping, falling and flying.
#include <butai/core/math.hpp>
#include <butai/kit/crate.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr int steps_between_dust = 7;
}

void Hero::steer(Vec2 direction) {
    if (rules_ == Rules::arena) return inertia().move(*this, direction);

    const bool sliding = slippery_at(scene(), center());
    InertiaTuning& weight = inertia().tuning;
    weight.drive_kept = sliding ? tuning.ice_kept : InertiaTuning{}.drive_kept;
    weight.push = speed() * (1 - weight.drive_kept);
    weight.burdened_push = walk_speed() * tuning.laden_speed * (1 - weight.drive_kept);
    weight.lean = tuning.lean;

    if (sliding || inertia().burdened) {
        inertia().drive += std::exchange(stride_, {}) * weight.drive_kept;
        return inertia().move(*this, direction);
    }
    inertia().drive = {};
    inertia().move(*this);
    stride_ = direction.limited(1) * speed();
    move_by(stride_);
    if (stride_.length() > walk_speed() + 1 && mode_steps_ % steps_between_dust == 0) {
        Effects::of(scene()).show("sprites/dust_puff.json", center() - stride_ * 2);
    }
}

void Hero::watch_ground() {
    if (ground_at(scene(), center(), tuning.safe_margin) != Ground::gap) {
        safe_ground_ = center();
    } else if (ground_at(scene(), center()) == Ground::gap) {
        set_mode(Mode::falling);
        play_sound(*this, "sounds/fall.wav");
    }
}

void Hero::hop_down() {
    if (!hop_.ready()) return;
    hop_.start(tuning.hop_steps);
    play_sound(*this, "sounds/ledge_drop.wav");
}

void Hero::fall() {
    const float left = 1 - static_cast<float>(mode_steps_) / static_cast<float>(tuning.fall_steps);
    sprite().scale = {left, left};
    sprite().rotation = (1 - left) * math::pi;
    if (left > 0) return;
    set_position(safe_ground_ - hit_area().center());
    set_mode(Mode::standing);
    set_dashing(false);
    drop_guard();  // A fall always costs.
    scene().emit(Setback{});
    lose(tuning.fall_damage);
}

std::optional<Vec2> Hero::landing_by(const Actor& post) const {
    const Vec2 near_side = (center() - post.center()).normalized();
    // Well clear of any edge if she can be, and else wherever there is room.
    for (const float margin : {tuning.safe_margin, 6.0F}) {
        for (const float degrees : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Vec2 spot = post.center() + near_side.rotated(math::radians(degrees)) * 28;
            const bool firm = ground_at(scene(), spot, margin) == Ground::firm;
            if (firm && fits_at(spot - hit_area().center()) && !wall_between(scene(), post.center(), spot)) return spot;
        }
    }
    return std::nullopt;
}

void Hero::fly_to(Vec2 point, float speed) {
    set_mode(Mode::flying);
    flight_end_ = point;
    flight_speed_ = speed;
    face_toward(point);
}

void Hero::fly() {
    const Vec2 way = flight_end_ - center();
    set_position(position() + way.limited(flight_speed_), Arrival::smooth);
    play("attack");
    if (way.length() > flight_speed_) return;
    set_mode(Mode::standing);
    safe_ground_ = center();
    Effects::of(scene()).show("sprites/dust_puff.json", center());
}

}  // namespace isle
