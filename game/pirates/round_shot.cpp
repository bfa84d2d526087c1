#include "pirates/round_shot.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
constexpr struct {
    int flight_steps = 60;
    int lasts = 520;
    int cracked_steps = 130;  ///< The last of those.
    float arc = 84;
    float radius = 26;
    int damage = 1;
} shot_tuning;
}  // namespace

RoundShot::RoundShot(Vec2 muzzle, Vec2 target, Actor* deck, Launch launch)
    : Breakable(muzzle, "sprites/round_shot.json", {"shot", "ammunition"}),
      muzzle_(muzzle),
      target_(deck != nullptr ? target - deck->position() : target),
      deck_(deck) {
    ignore("*");
    on<Spawned>([this, launch] {
        set_hittable(false);
        if (launch == Launch::dropped) return;
        play_sound(*this, "sounds/cannon.wav");
        Effects::of(scene()).show("sprites/dust_puff.json", muzzle_ + waist_height * 2);
        warning_ = scene().spawn<Warning>(WarningOptions{.area = Zone::disc(this->target(), shot_tuning.radius),
                                                         .steps = shot_tuning.flight_steps,
                                                         .linger = 3,
                                                         .damage = shot_tuning.damage,
                                                         .source = this});
    });
    on<Landed>([this](const Landed& landed) {
        if (landed.bumped || landed.crashed) shatter("sounds/pot_break.wav");
    });
}

bool RoundShot::in_the_air() const { return age_ < shot_tuning.flight_steps; }

void RoundShot::update(Step& step) {
    if (warning_) warning_->set_area(Zone::disc(target(), shot_tuning.radius));
    if (in_the_air()) {
        const float share = static_cast<float>(++age_) / static_cast<float>(shot_tuning.flight_steps);
        set_position(lerp(muzzle_, target(), share) - hit_area().center(), Arrival::smooth);
        if (!in_the_air()) come_down();
        return;
    }
    Breakable::update(step);
    if (!hittable() || !whole()) return;
    age_ = is_spare() ? age_ + 1 : std::min(age_ + 1, shot_tuning.lasts - shot_tuning.cracked_steps);
    if (age_ > shot_tuning.lasts) shatter("sounds/stone_bounce.wav");
}

bool RoundShot::cracked() const { return whole() && age_ > shot_tuning.lasts - shot_tuning.cracked_steps; }

bool RoundShot::is_spare() const {
    return std::ranges::any_of(scene().all<RoundShot>(), [this](const RoundShot& other) {
        return &other != this && other.hittable() && other.whole() && other.age_ < age_;
    });
}

void RoundShot::render(Canvas& canvas) const {
    Breakable::render(canvas);
    if (!cracked() || !hittable()) return;
    const int stage = age_ > shot_tuning.lasts - shot_tuning.cracked_steps / 2 ? 2 : 0;
    canvas.draw({.image = "sprites/shot_cracks.json", .frame = stage + age_ / (8 - 2 * stage) % 2},
                drawn_position(canvas) - Vec2{0, height()});
}

void RoundShot::come_down() {
    set_hittable(true);
    const Ground ground = ground_at(scene(), center());
    const bool dry = ground == Ground::firm;
    Effects::of(scene()).show(dry ? Name("sprites/dust_puff.json") : Name("sprites/splash.json"), center());
    Effects::of(scene()).shake(dry ? 2 : 0, 6);
    play_sound(*this, dry ? Name("sounds/raft_bump.wav") : Name("sounds/splash.wav"));
    emit(Landed{ground});
}

float RoundShot::height() const {
    if (cracked() && hittable()) return Breakable::height() + static_cast<float>(age_ / 3 % 2 * 2);
    return in_the_air() ? hop(age_, shot_tuning.flight_steps, shot_tuning.arc) : Breakable::height();
}

}  // namespace isle
