#include "enemies/den.hpp"

#include <algorithm>
#include <array>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>

#include "enemies/goblin.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{76, 40};
    Vec2 doorstep{0, 30};
    Vec2 side_door{56, 8};
    float clearance = 56;
    int far_interval = 240;
    int near_interval = 150;
    int loot = 3;
} den_tuning;
}  // namespace

Den::Den(const MapObject& object) : Den(object.position(), object.get("limit", 3), object.get("flag", "")) {}

Den::Den(Vec2 foot, int limit, std::string flag)
    : Fixture(foot, "sprites/den.json", "whole", den_tuning.footprint, {"den", "tough"}),
      spawner_({.limit = limit,
                .far_interval = den_tuning.far_interval,
                .near_interval = den_tuning.near_interval,
                .wake_margin = -den_tuning.doorstep.y}),
      flag_(std::move(flag)) {
    on<Spawned>([this] {
        if (flag_.empty() || !Switches::of(scene()).holds(Condition(flag_))) return;
        life_.set_value(0);
        show("destroyed");
    });
}

void Den::update(Step& step) {
    Fixture::update(step);
    Hero* hero = scene().first<Hero>();
    if (!life_.dead() && hero != nullptr && hero->active() && spawner_.step(*this)) let_one_out(*hero);
}

void Den::let_one_out(Hero& hero) {
    // If she stands at the door, he comes round the side.
    const auto is_clear = [&](Vec2 offset) {
        const Vec2 spot = center() + offset;
        return distance(spot, hero.center()) >= den_tuning.clearance &&
               scene().actors_in(Rect{spot - Vec2{12, 8}, Size{24, 16}}).empty();
    };
    const std::array exits{den_tuning.doorstep, den_tuning.side_door,
                           Vec2{-den_tuning.side_door.x, den_tuning.side_door.y}};
    const auto exit = std::ranges::find_if(exits, is_clear);
    if (exit == exits.end()) return;
    const Vec2 door = center() + *exit;
    auto& goblin = scene().spawn<Goblin>(door);
    goblin.hunt(hero);
    play_sound(*this, "sounds/fights/den_door.wav");
    spawner_.add(goblin);
    Effects::of(scene()).show("sprites/dust_puff.json", door);
}

Outcome Den::take(const Blow& blow) {
    if (life_.dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (blow.kind != Blow::Kind::hurl) return Outcome::blocked;
    Effects::of(scene()).flash(sprite());
    if (life_.hurt(1).fatal) {
        collapse();
    } else {
        show(life_.value() == 1 ? Name("burning") : Name("damaged"));
    }
    return Outcome::landed;
}

void Den::collapse() {
    show("collapsing", "destroyed");
    play_sound(*this, "sounds/den_break.wav");
    Effects& effects = Effects::of(scene());
    effects.shake(5, 30);
    for (const Vec2 corner : {Vec2{-36, 10}, Vec2{36, 10}, Vec2{-20, -30}, Vec2{20, -30}}) {
        effects.show("sprites/dust_puff.json", center() + corner);
    }
    for (int i = 0; i < den_tuning.loot; ++i)
        drop_loot(scene(), center() + den_tuning.doorstep + Vec2{(i - 1) * 24, 0}, 1);
    fallen();
}

void Den::fallen() { Switches::of(scene()).raise(flag_); }

}  // namespace isle
