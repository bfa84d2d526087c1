#include "enemies/crab.hpp"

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
    float row = 12;     ///< How far above or below it a hero is in its row.
    float run_up = 64;  ///< How far beside her it makes for.
} crab_tuning;

using State = StateMachine<Crab>::State;

}  // namespace

struct Crab::Rest : State {
    void update(Crab& crab, Step& step) override;
};

struct Crab::Scuttle : State {
    explicit Scuttle(Vec2 way) : direction(way.normalized()) {}
    void update(Crab& crab, Step& /*step*/) override {
        const Hero* hero = crab.prey();
        const bool in_row = hero != nullptr && std::abs(hero->center().y - crab.center().y) < crab_tuning.row;
        if (in_row && crab.lunge_at(*hero)) return crab.mind_.switch_to<Rest>();
        crab.walk(steer_around_walkers(crab, direction));
        if (steps() >= crab_tuning.scuttle_steps) crab.mind_.switch_to<Rest>();
    }
    Vec2 direction;
};

void Crab::Rest::update(Crab& crab, Step& step) {
    if (steps() < crab_tuning.rest_steps || !step.random().chance(0.1F)) return;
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

Crab::Crab(Vec2 feet, Group group, const Name& sheet, int life)
    : Enemy(feet,
            {.sheet = sheet,
             .footprint = {24, 14},
             .life = life,
             .speed = 1.1F,
             .sight = 150,
             .lunge =
                 {.sound = "sounds/crab_snap.wav", .range = 100, .wind_up = 36, .steps = 24, .speed = 4.5F, .rest = 0}},
            std::move(group)),
      home_(feet) {
    voice = Voice("crab");
    mind_.switch_to<Rest>();
}

void Crab::interrupt() { mind_.switch_to<Rest>(); }

}  // namespace isle
