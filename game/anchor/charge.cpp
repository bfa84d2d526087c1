// How a swing charges a hurl.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"

namespace isle {

namespace {
constexpr float turn_a_whoosh = math::radians(100);
constexpr float set_down_speed = 2;
constexpr int set_down_steps = 8;
}  // namespace

void Anchor::set_charge(float charge) {
    charge_ = std::clamp(charge, 0.0F, 1.0F);
    if (aids) charge_kept_.start(aids->charge_kept_steps);
}

Force Anchor::force() const {
    if (!aids) return Force::swung;
    return charge_ >= 1 ? Force::full : charge_ >= aids->swung_charge ? Force::swung : Force::toss;
}

// The load has gone `turn` radians round her in this step.
void Anchor::wind(float turn) {
    charge_kept_.step();
    if (turn < aids->least_turn) {
        if (charge_kept_.ready()) charge_ = std::max(0.0F, charge_ - aids->charge_drain);
        return;
    }
    const bool was_full = force() == Force::full;
    set_charge(charge_ + turn * aids->charge_rate / (2 * math::pi * aids->charge_turns));
    if (force() == Force::full && !was_full) {
        play_sound(*this, "sounds/charged.wav");
        Effects::of(scene()).show("sprites/sparkle.json", position() + waist_height);
    }
    wound_ += turn;
    if (wound_ < turn_a_whoosh) return;
    wound_ = 0;
    scene().audio().play("sounds/whirl.wav", {.at = position(), .pitch = 0.7F + charge_});
}

void Anchor::set_down() {
    mark_ = {};
    hurl(Vec2::from_angle(angle_) * set_down_speed, set_down_steps, Force::toss);
}

}  // namespace isle
