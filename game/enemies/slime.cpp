#include "enemies/slime.hpp"

#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    int forming_steps = 20;
    float split_speed = 3.5F;
} slime_tuning;

EnemyKind slime_kind(Slime::Build build) {
    const bool whole = build == Slime::Build::whole;
    return {.sheet = whole ? Name("sprites/slime.json") : Name("sprites/small_slime.json"),
            .footprint = whole ? Size{28, 16} : Size{16, 10},
            .life = 1,
            .speed = whole ? 0.45F : 0.7F,
            .loot = 0.35F,
            .lunge = {.sound = "sounds/slime_hop.wav",
                      .range = whole ? 76.0F : 56.0F,
                      .wind_up = 29,
                      .steps = 24,
                      .speed = whole ? 2.6F : 2.0F,
                      .reach = 2,
                      .rest = 50}};
}

}  // namespace

Slime::Slime(const MapObject& object) : Slime(object.position(), Group::of(object)) {}

Slime::Slime(Vec2 feet, Group group, Build build) : Enemy(feet, slime_kind(build), std::move(group)), build_(build) {
    if (build == Build::half) forming_.start(slime_tuning.forming_steps);
}

Outcome Slime::take(const Blow& blow) { return forming_.ready() ? Enemy::take(blow) : Outcome::ignored; }

void Slime::think(Step& /*step*/) {
    forming_.step();
    const Hero* hero = prey();
    if (forming_.ready() && hero != nullptr && !lunge_at(*hero)) walk_toward(hero->center());
}

void Slime::die() {
    if (build_ == Build::half || marooned() || ground_at(scene(), center()) != Ground::firm) return Enemy::die();
    for (const float side : {-1.0F, 1.0F}) {
        auto& half = scene().spawn<Slime>(center() + Vec2{side * 6, 0}, group(), Build::half);
        half.shove({side * slime_tuning.split_speed, 0});
    }
    set_hittable(false);
}

}  // namespace isle
