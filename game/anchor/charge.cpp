// How a swing charges a hurl.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr float turn_a_whoosh = math::radians(100);
constexpr float least_input_turn = math::radians(20);  // Less is a tremor,
constexpr float most_input_turn = math::radians(120);  // and more is an about-turn.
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

// Input that goes round whirls the load at full speed, however fast or slowly it goes itself. Input that only points
// behind her takes the load round her on a taut chain, rather than through her.
Vec2 Anchor::aid_swing(const Orders& orders) {
    const Vec2 wanted = (orders.pointer ? *orders.pointer - hero_->center() : orders.direction).normalized();
    follow_turning(wanted);
    const Vec2 out = Vec2::from_angle(angle_);
    const auto round = [&](float turn) { return (out.perpendicular() * (turn < 0 ? -1 : 1) + out / 4).normalized(); };
    if (whirling()) return round(turned_);
    if (dot(wanted, out) >= 0) return wanted;
    const bool opposite = std::abs(cross(out, wanted)) < 0.5F;
    return round(cross(out, opposite ? velocity_ + wanted : wanted));  // Then it keeps the way it is going round.
}

bool Anchor::whirling() const { return std::abs(turned_) >= aids->whirl_turn; }

void Anchor::follow_turning(Vec2 wanted) {
    turning_.step();
    if (turning_.ready()) turned_ = 0;
    if (wanted == Vec2{}) return;
    const float turn = led_ != Vec2{} ? math::angle_between(led_.angle(), wanted.angle()) : math::pi;
    if (std::abs(turn) < least_input_turn) return;
    led_ = wanted;
    if (std::abs(turn) > most_input_turn) return;
    turned_ = turn * turned_ < 0 ? turn : turned_ + turn;
    turning_.start(aids->whirl_steps);
}

// The load has gone `turn` radians clockwise round her in this step.
void Anchor::wind(float turn) {
    // A taut chain turns its velocity too.
    if (whirling()) velocity_ = velocity_.rotated(turn).limited(aids->whirl_speed);
    turn = std::abs(turn);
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
    static const SoundVariants takes{{"sounds/whirl.wav", "sounds/whirl_2.wav", "sounds/whirl_3.wav"}, 0};
    scene().audio().play(takes, {.at = position(), .pitch = 0.7F + charge_});
}

void Anchor::set_down() {
    mark_ = {};
    hurl(Vec2::from_angle(angle_) * set_down_speed, set_down_steps, Force::toss);
}

}  // namespace isle
