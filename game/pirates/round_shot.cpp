#include "pirates/round_shot.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
constexpr struct {
    int flight_steps = 60;
    int lasts = 520;
    float arc = 84;
    float radius = 26;
    int damage = 1;
} shot_tuning;
}  // namespace

RoundShot::RoundShot(Vec2 muzzle, Vec2 target, Actor* deck)
    : Breakable(muzzle, "sprites/round_shot.json", {"shot", "ammunition"}),
      muzzle_(muzzle),
      target_(deck != nullptr ? target - deck->position() : target),
      deck_(deck) {
    ignore("*");
    on<Spawned>([this] {
        set_hittable(false);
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
    if (hittable() && ++age_ > shot_tuning.lasts) shatter("sounds/stone_bounce.wav");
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
    return in_the_air() ? hop(age_, shot_tuning.flight_steps, shot_tuning.arc) : Breakable::height();
}

}  // namespace isle
