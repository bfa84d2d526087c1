#include "enemies/slime.hpp"

#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    int forming_steps = 20;
    float split_speed = 3.5F;
    float leap_range = 110;
    int squash_steps = 30;
    int leap_steps = 24;
    float leap_height = 30;
    float splash_radius = 34;
    int rest_steps = 70;
} slime_tuning;

EnemyKind slime_kind(Slime::Build build) {
    const bool whole = build == Slime::Build::whole;
    return {
        .sheet = whole ? Name("sprites/slime.json") : Name("sprites/small_slime.json"),
        .footprint = whole ? Size{28, 16} : Size{16, 10},
        .life = 1,
        .speed = whole ? 0.55F : 1.0F,
        .loot = 0.35F,
        .lunge = {.sound = "sounds/slime_hop.wav", .wind_up = 32, .steps = 24, .speed = 2.4F, .reach = 2, .rest = 30}};
}

}  // namespace

Slime::Slime(const MapObject& object) : Slime(object.position(), Group::of(object)) {}

Slime::Slime(Vec2 feet, Group group, Build build) : Enemy(feet, slime_kind(build), std::move(group)), build_(build) {
    voice = Voice("slime", build == Build::half ? 1.4F : 1);
    if (build == Build::half) {
        forming_.start(slime_tuning.forming_steps);
        join_the_fight();
    }
}

Outcome Slime::take(const Blow& blow) {
    burst_ = blow.piercing;
    return forming_.ready() ? Enemy::take(blow) : Outcome::ignored;
}

void Slime::think(Step& /*step*/) {
    if (const Warning* splash = warning()) return leap(*splash);
    forming_.step();
    rest_.step();
    const Hero* hero = prey();
    if (!forming_.ready() || hero == nullptr) return;
    if (!rest_.ready() || must_wait()) return prowl(*hero, slime_tuning.leap_range * 0.7F);
    if (build_ == Build::half && lunge_at(*hero)) return;
    const bool near = distance(hero->center(), center()) < slime_tuning.leap_range;
    if (build_ == Build::half || !near || !on_screen() || wall_between(scene(), center(), hero->center())) {
        walk_toward(hero->center());
        return;
    }
    voice.say(*this, "wind_up");
    landing_ = hero->center();
    face_toward(landing_);
    warn({.area = Zone::disc(landing_, slime_tuning.splash_radius),
          .steps = slime_tuning.squash_steps + slime_tuning.leap_steps});
}

void Slime::leap(const Warning& splash) {
    const int left = splash.steps_left();
    if (left > slime_tuning.leap_steps) return play("wind_up");
    if (left == slime_tuning.leap_steps) {
        play("attack");
        play_sound(*this, "sounds/slime_hop.wav");
    }
    if (left > 0) return move_by((landing_ - center()) / left);
    // Water or a wall may have cut the leap short.
    Hero* hero = distance(center(), landing_) < slime_tuning.splash_radius ? prey() : nullptr;
    if (hero != nullptr && splash.covers(hero->center())) hero->hurt(1, *this);
    Effects::of(scene()).show("sprites/thud.json", center());
    rest_.start(slime_tuning.rest_steps);
    break_off();
}

float Slime::height() const {
    const int left = build_ == Build::whole && warning() != nullptr ? warning()->steps_left() : 0;
    return left > 0 && left < slime_tuning.leap_steps ? hop(left, slime_tuning.leap_steps, slime_tuning.leap_height)
                                                      : Enemy::height();
}

void Slime::die() {
    const bool burst = burst_ || carried().force() == Force::full;
    if (build_ == Build::half || burst || marooned() || ground_at(scene(), center()) != Ground::firm)
        return Enemy::die();
    for (const float side : {-1.0F, 1.0F}) {
        auto& half = scene().spawn<Slime>(center() + Vec2{side * 6, 0}, group(), Build::half);
        half.knock({side * slime_tuning.split_speed, 0});
    }
    set_hittable(false);
}

}  // namespace isle
