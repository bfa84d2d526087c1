// How the hero gets about: walking, sliding, dropping, teetering, falling and flying.
#include <butai/core/math.hpp>
#include <butai/kit/crate.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/enemy.hpp>
#include <butai/kit/hint.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "combat/footway.hpp"
#include "hero/hero.hpp"
#include "hero/slipping.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr int steps_between_dust = 7;
constexpr float longest_stride = 16;  // Further than this in a step, she was put there.
constexpr float creature_gap = 36;
}  // namespace

void Hero::steer(Vec2 direction) {
    if (rules_ == Rules::arena) return inertia().move(*this, direction);

    wish_ = direction;
    if (dot(direction, shunned_) <= 0 && grace_.ready()) shunned_ = {};
    if (dodging()) return roll(direction);

    const bool sliding = slippery_at(scene(), center());
    InertiaTuning& weight = inertia().tuning;
    weight.drive_kept = sliding ? tuning.ice_kept : InertiaTuning{}.drive_kept;
    weight.push = speed() * (1 - weight.drive_kept);
    weight.burdened_push = walk_speed() * tuning.laden_speed * (1 - weight.drive_kept);
    weight.lean = tuning.lean;

    if (sliding || inertia().burdened) {
        inertia().drive += std::exchange(stride_, {}) * weight.drive_kept;
        const bool carries = carrying_ && !swing_angle_ && !sliding;
        return inertia().move(*this, carries ? slip_round(*this, direction) : direction);
    }
    inertia().drive = {};
    inertia().move(*this);
    stride_ = slip_round(*this, direction).limited(1) * speed();
    move_by(stride_);
    if (stride_.length() > walk_speed() + 1 && mode_steps_ % steps_between_dust == 0) {
        Effects::of(scene()).show("sprites/dust_puff.json", center() - stride_ * 2);
    }
}

void Hero::watch_ground() {
    if (ground_at(scene(), center()) != Ground::gap) {
        if (ground_at(scene(), center(), tuning.safe_margin) != Ground::gap) safe_ground_ = center();
        teetered_ = 0;
    } else if (!hold_the_edge()) {
        shunned_ = (center() - last_foothold_).normalized();
        set_mode(Mode::falling);
        play_sound(*this, "sounds/fall.wav");
        return;
    }
    last_foothold_ = center();
}

// She has just stepped over an edge. True if that is taken back: then she walks on along it, or else she teeters.
bool Hero::hold_the_edge() {
    const Vec2 stride = center() - last_foothold_;
    const auto firm = [this](Vec2 point) { return ground_at(scene(), point) != Ground::gap; };
    if (rules_ == Rules::arena || stride.length() > longest_stride || !firm(last_foothold_)) return false;
    for (const Vec2 along : {Vec2{stride.x, 0}, Vec2{0, stride.y}}) {
        const Vec2 spot = last_foothold_ + along;
        if (along.length() < stride.length() / 2 || !firm(spot) || !fits_at(spot - hit_area().center())) continue;
        set_position(spot - hit_area().center(), Arrival::smooth);
        teetered_ = 0;
        return true;
    }
    const bool willed = !dodging() && shunned_ == Vec2{} && dot(wish_, stride) > 0;
    if (willed && teetered_ >= tuning.teeter_steps) return false;
    if (teetered_ == 0) play_sound(*this, "sounds/teeter.wav");
    teetered_ = willed ? teetered_ + 1 : 1;
    set_position(last_foothold_ - hit_area().center(), Arrival::smooth);
    return true;
}

Vec2 Hero::well_back() const {
    constexpr float pace = 4;
    Vec2 spot = safe_ground_;
    for (int paces = 0; static_cast<float>(paces) * pace < tuning.set_back; ++paces) {
        const Vec2 next = spot - shunned_ * pace;
        if (ground_at(scene(), next, tuning.safe_margin) == Ground::gap || !fits_at(next - hit_area().center())) break;
        spot = next;
    }
    return spot;
}

void Hero::hop_down() {
    if (!hop_.ready()) return;
    hop_.start(tuning.hop_steps);
    play_sound(*this, "sounds/ledge_drop.wav");
}

void Hero::fall() {
    const float left = 1 - static_cast<float>(mode_steps_) / static_cast<float>(tuning.fall_steps);
    const float size = 1 - (1 - left) * (1 - left);
    sprite().scale = {size, size};
    play(rules_ == Rules::arena ? Name("hurt") : Name("fall"));
    if (left > 0) return;
    last_foothold_ = safe_ground_ = well_back();
    grace_.start(tuning.fall_grace_steps);
    set_position(safe_ground_ - hit_area().center());
    set_mode(Mode::standing);
    set_dashing(false);
    drop_guard();  // A fall always costs.
    scene().emit(Setback{});
    lose(tuning.fall_damage);
}

std::optional<Vec2> Hero::landing_by(const Actor& post) const {
    const Vec2 near_side = (center() - post.center()).normalized();
    // Not behind a creature, whose body would hide her.
    if (post.as<kit::Enemy>() != nullptr) {
        for (const float degrees : {0, 45, -45, 90, -90}) {
            const Vec2 side = near_side.rotated(math::radians(degrees));
            const Vec2 spot = post.center() + side * creature_gap;
            const bool firm = ground_at(scene(), spot, tuning.safe_margin) == Ground::firm;
            if (side.y > -0.3F && firm && fits_at(spot - hit_area().center()) &&
                footway_between(scene(), post.center(), spot))
                return spot;
        }
    }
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

void Hero::fly_to(Vec2 point, float speed, float arc) {
    set_mode(Mode::flying);
    flight_arc_ = arc;
    flight_steps_ = static_cast<int>(distance(center(), point) / speed) + 1;
    flight_end_ = point;
    flight_speed_ = speed;
    face_toward(point);
}

void Hero::fly() {
    const Vec2 way = flight_end_ - center();
    set_position(position() + way.limited(flight_speed_), Arrival::smooth);
    play(rules_ == Rules::arena ? Name("attack") : Name("fly"));
    if (way.length() > flight_speed_) return;
    set_mode(Mode::standing);
    last_foothold_ = safe_ground_ = center();
    touch_down();
}

}  // namespace isle
