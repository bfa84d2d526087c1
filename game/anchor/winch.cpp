// The Winch: the anchor bites a ring, and she cranks until the thing comes no further or she lets go.
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "anchor/ringed.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    int take_up_steps = 12;  ///< Until the chain is taut.
    int strain_steps = 34;   ///< From then until it slips off what does not move.
    int steps_a_click = 8;
    int steps_a_wound_click = 5;
    float slip_recoil = 3;
    float wound_pace = 1.75F;
} winch_tuning;

}  // namespace

float winch_pace(Scene& scene) { return scene.first<Anchor>()->winch_pace(); }

void Anchor::bite_ring(Actor& thing) {
    ring_ = thing;
    winched_steps_ = 0;
    straining_ = false;
    turned_ = 0;
    go_to(thing.as<Ringed>()->ring(hero_->center()));
    hero_->clear_destination();
    Effects::of(scene()).sparks(position());
    enter(State::winch);
}

float Anchor::winch_pace() const { return state_ == State::winch && aids && whirling() ? winch_tuning.wound_pace : 1; }

void Anchor::winch(const Orders& orders) {
    const int taut_steps = ++winched_steps_ - winch_tuning.take_up_steps;
    const bool lets_go = hero_->dodging() || (taut_steps > 0 && (orders.pressed || orders.pointer_pressed));
    if (!ring_ || lets_go || !hero_->standing() || !hero_->active()) return enter(State::returning);

    Ringed& thing = *ring_->as<Ringed>();
    hero_->stand_still(1);
    hero_->play(taut_steps < 0 ? Name("brace") : straining_ ? Name("carry") : Name("winch"));
    hero_->face_toward(position());
    go_to(thing.ring(hero_->center()));
    if (aids) follow_turning((orders.pointer ? *orders.pointer - hero_->center() : orders.direction).normalized());
    if (taut_steps < 0) return;
    if (straining_) {
        if (taut_steps >= winch_tuning.strain_steps) slip();
    } else if (has_winch && thing.haul(*hero_)) {
        const int steps_a_click = winch_pace() > 1 ? winch_tuning.steps_a_wound_click : winch_tuning.steps_a_click;
        if (taut_steps % steps_a_click == 0) play_sound(*hero_, "sounds/winch_ratchet.wav");
    } else if (taut_steps > 0) {
        enter(State::returning);
    } else {
        straining_ = true;
        play_sound(*hero_, "sounds/winch_strain.wav");
    }
}

void Anchor::slip() {
    play_sound(*this, "sounds/winch_slip.wav");
    Effects::of(scene()).sparks(position());
    Effects::of(scene()).show("sprites/dust_puff.json", hero_->center());
    hero_->play("hurt");
    if (ground_at(scene(), hero_->center(), 40) != Ground::gap) {
        hero_->inertia().recoil = hero_->facing() * -winch_tuning.slip_recoil;
    }
    enter(State::returning);
    if (!has_winch) Switches::of(scene()).raise("ring_tried");
}

// A slack chain sags, a taut one hums, and one that strains shudders.
float Anchor::winch_sag() const {
    const int slack_steps = winch_tuning.take_up_steps - winched_steps_;
    if (slack_steps > 0) return static_cast<float>(slack_steps);
    return static_cast<float>(winched_steps_ / 2 % 2 * 2 - 1) * (straining_ ? 3.0F : 1.0F);
}

void Anchor::draw_winch(Canvas& canvas, Vec2 hands) const {
    if (!has_winch) return;
    constexpr int frames = 4;
    const int turned = winched_steps_ / (winch_pace() > 1 ? 2 : 4);
    const Sprite drum{.image = "sprites/winch.json", .frame = straining_ ? 0 : turned % frames};
    canvas.set_depth({0, hands.y + 8});
    canvas.draw(drum, hands + Vec2{0, -3} - measure(canvas.assets(), drum).half());
}

}  // namespace isle
