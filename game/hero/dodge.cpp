// The hero's roll.
#include <butai/core/math.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr int perfect_dodge_stop = 5;
}

// A pointer cannot hold a button and lead her too, so its button turns running on and off.
void Hero::read_dash(const PlayerInput& input) {
    const bool pointing = input.device() == Device::mouse || input.device() == Device::touch;
    controls.dash = pointing ? Dash::toggle : Dash::hold;
    if (!active()) roll_.start(0);
    roll_wanted_.step();
    if (active() && input.pressed("dash")) roll_wanted_.start(tuning.early_steps);
    if (!active() || roll_wanted_.ready() || !can_dodge()) return;
    roll_wanted_.start(0);
    roll_.start(tuning.dodge_steps);
    roll_wait_.start(tuning.dodge_wait_steps);
    roll_safety_.start(tuning.dodge_safe_steps);
    roll_way_ = {};
    evaded_ = false;
    play_sound(*this, "sounds/dash.wav");
    Effects::of(scene()).show("sprites/dust_puff.json", center());
}

void Hero::roll(Vec2 direction) {
    if (roll_way_ == Vec2{}) roll_way_ = direction != Vec2{} ? direction.normalized() : facing();
    const float left = static_cast<float>(roll_.steps_left()) / static_cast<float>(tuning.dodge_steps);
    stride_ = roll_way_ * math::lerp(walk_speed(), tuning.dodge_speed, left);
    inertia().drive = inertia().recoil = {};
    move_by(stride_);
}

bool Hero::evades(Actor& enemy) {
    if (roll_safety_.ready()) return false;
    if (life().guarded() || std::exchange(evaded_, true)) return true;
    roll_safety_.start(tuning.dodge_safe_steps);
    play_sound(*this, "sounds/dodge.wav");
    Effects::of(scene()).show("sprites/sparkle.json", center() + waist_height * 3);
    scene().hit_stop(perfect_dodge_stop);
    emit(Dodged{enemy});
    return true;
}

}  // namespace isle
