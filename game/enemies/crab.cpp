#include "enemies/crab.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/step.hpp>
#include <cmath>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float range = 48;  ///< How far from home it strays by itself.
    int rest_steps = 40;
    int scuttle_steps = 36;
    float row = 12;       ///< How far above or below it a hero is in its row.
    float run_up = 64;    ///< How far beside her it makes for.
    float cornered = 16;  ///< If a whole scuttle takes it less far, it snaps from where it is, in her row or not.
    float stops_short = 34;
    float arc_radius = 62;
    float half_arc = math::radians(55);
} crab_tuning;

using State = StateMachine<Crab>::State;

}  // namespace

struct Crab::Rest : State {
    void update(Crab& crab, Step& step) override;
};

struct Crab::Scuttle : State {
    explicit Scuttle(Vec2 way) : direction(way.normalized()) {}
    void enter(Crab& crab) override { start = crab.center(); }
    void update(Crab& crab, Step& /*step*/) override {
        const Hero* hero = crab.prey();
        const bool in_row = hero != nullptr && std::abs(hero->center().y - crab.center().y) < crab_tuning.row;
        if (in_row && crab.snap_at(*hero)) return crab.mind_.switch_to<Rest>();
        crab.walk(steer_around_walkers(crab, direction + crab.elbow_room()));
        if (steps() < crab_tuning.scuttle_steps) return;
        if (hero != nullptr && distance(start, crab.center()) < crab_tuning.cornered) crab.snap_at(*hero);
        crab.mind_.switch_to<Rest>();
    }
    Vec2 direction;
    Vec2 start;
};

void Crab::Rest::update(Crab& crab, Step& step) {
    const Hero* foe = crab.prey();
    if (foe != nullptr) {
        crab.face_toward(foe->center());
        crab.act_out("taunt");
    }
    if (steps() < crab_tuning.rest_steps / (foe != nullptr ? 2 : 1) || !step.random().chance(0.1F)) return;
    const Vec2 sideways{step.random().chance(0.5F) ? 1 : -1, 0};
    const Vec2 homeward = crab.home_ - crab.center();
    if (const Hero* hero = crab.prey()) {
        const float side = crab.center().x < hero->center().x ? -1 : 1;
        crab.mind_.switch_to<Scuttle>(hero->center() + Vec2{side * crab_tuning.run_up, 0} - crab.center());
    } else {
        crab.mind_.switch_to<Scuttle>(homeward.length() > crab_tuning.range ? homeward : sideways);
    }
}

Crab::Crab(const MapObject& object) : Crab(object.position(), Group::of(object)) {}

Crab::Crab(Vec2 feet, Group group)
    : Enemy(feet,
            {.sheet = "sprites/crab.json",
             .footprint = {24, 14},
             .life = 2,
             .speed = 1.1F,
             .sight = 150,
             .lunge =
                 {.sound = "sounds/crab_snap.wav", .range = 100, .wind_up = 32, .steps = 12, .speed = 6, .rest = 12}},
            std::move(group)),
      home_(feet) {
    voice = Voice("crab");
    mind_.switch_to<Rest>();
}

bool Crab::snap_at(const Hero& hero) {
    const Vec2 way = hero.center() - center();
    const Vec2 spot = center() + way.normalized() * std::max(0.0F, way.length() - crab_tuning.stops_short);
    return pounce_at(hero, {.area = Zone::fan(spot, crab_tuning.arc_radius, way.angle(), crab_tuning.half_arc),
                            .spot = spot,
                            .blows = 2,
                            .sound = "sounds/crab_snap.wav",
                            .effect = "sprites/snap.json"});
}

void Crab::update(Step& step) {
    if (harmless_ && carried().held()) carried().loosen(-1);
    Enemy::update(step);
}

void Crab::interrupt() { mind_.switch_to<Rest>(); }

}  // namespace isle
