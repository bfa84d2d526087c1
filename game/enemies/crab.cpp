#include "enemies/crab.hpp"

#include <butai/map/map_object.hpp>
#include <butai/scene/step.hpp>

#include "combat/effects.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float range = 48;  ///< How far from home it strays by itself.
    float snap_distance = 56;
    int rest_steps = 40;
    int scuttle_steps = 36;
    int wind_up_steps = 30;
    int snap_steps = 12;
    float snap_speed = 3.5F;
    float claws = 4;
    int damage = 1;
} crab_tuning;

using State = StateMachine<Crab>::State;

}  // namespace

struct Crab::Rest : State {
    void update(Crab& crab, Step& step) override;
};

struct Crab::Snap : State {
    void enter(Crab& crab) override {
        crab.play("attack");
        play_sound(crab, "sounds/crab_snap.wav");
    }
    void update(Crab& crab, Step& /*step*/) override {
        crab.move_by(crab.facing() * crab_tuning.snap_speed);
        const bool hit = crab.strike(crab_tuning.claws, crab_tuning.damage);
        if (hit || steps() >= crab_tuning.snap_steps) crab.mind_.switch_to<Rest>();
    }
};

// It has chosen its line by now, so a step aside is a dodge.
struct Crab::WindUp : State {
    void enter(Crab& crab) override { crab.play("wind_up"); }
    void update(Crab& crab, Step& /*step*/) override {
        if (steps() + 1 < crab_tuning.wind_up_steps) return;
        crab.on_screen() ? crab.mind_.switch_to<Snap>() : crab.mind_.switch_to<Rest>();
    }
};

struct Crab::Scuttle : State {
    explicit Scuttle(Vec2 way) : direction(way.normalized()) {}
    void update(Crab& crab, Step& /*step*/) override {
        const Hero* hero = crab.prey();
        if (hero != nullptr && crab.on_screen() &&
            distance(hero->center(), crab.center()) < crab_tuning.snap_distance) {
            crab.face_toward(hero->center());
            return crab.mind_.switch_to<WindUp>();
        }
        crab.walk(steered_round_walkers(crab, direction));
        if (steps() >= crab_tuning.scuttle_steps) crab.mind_.switch_to<Rest>();
    }
    Vec2 direction;
};

void Crab::Rest::update(Crab& crab, Step& step) {
    if (steps() < crab_tuning.rest_steps || !step.random().chance(0.1F)) return;
    const Vec2 sideways{step.random().chance(0.5F) ? 1 : -1, 0};
    const Vec2 homeward = crab.home_ - crab.center();
    if (const Hero* hero = crab.prey()) {
        crab.mind_.switch_to<Scuttle>((hero->center() - crab.center()).normalized() + sideways / 2);
    } else {
        crab.mind_.switch_to<Scuttle>(homeward.length() > crab_tuning.range ? homeward : sideways);
    }
}

Crab::Crab(const MapObject& object) : Crab(object.position(), Group::of(object)) {}

Crab::Crab(Vec2 feet, Group group)
    : Enemy(feet, {.sheet = "sprites/crab.json", .footprint = {24, 14}, .speed = 1.1F, .sight = 130}, std::move(group)),
      home_(feet) {
    mind_.switch_to<Rest>();
}

void Crab::interrupt() { mind_.switch_to<Rest>(); }

}  // namespace isle
