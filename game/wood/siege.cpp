#include "wood/siege.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>
#include <utility>

#include "enemies/goblin.hpp"
#include "enemies/sling_stone.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    int reload_steps = 230;
    int second_lob_after = 36;
    int crash_at = 48;  ///< Steps into the collapse, when the roof comes down.
    int quiet_steps = 50;
    float view_margin = 64;
} siege_tuning;
}  // namespace

Siege::Siege(const MapObject& object, Actor& den, const Life& life, std::string title)
    : den_(den),
      life_(life),
      title_(std::move(title)),
      when_(Condition::of(object, "when")),
      flag_(text_of(object, "flag")),
      signals_{text_of(object, "first_hit"), text_of(object, "second_hit")} {}

bool Siege::step() {
    Scene& scene = den_.scene();
    if (fallen_steps_ > 0) wind_down();
    const Hero& hero = Place::of(scene).hero();
    if (life_.dead() || !Switches::of(scene).holds(when_) || !hero.active() || hero.life().dead()) return false;
    if (!std::exchange(begun_, true)) {
        const auto left = [this] { return static_cast<float>(life_.value()) / static_cast<float>(life_.maximum()); };
        scene.spawn<BossBar>(den_, BossBarOptions{.name = title_, .life = left});
    }
    return scene.scroller().view().contains(den_.center());
}

void Siege::note_hit() {
    Scene& scene = den_.scene();
    Effects::of(scene).shake(4, 14);
    reload_steps_ = 0;
    if (!life_.dead()) return Switches::of(scene).set_signal(signals_.at(static_cast<std::size_t>(hits()) - 1), true);
    fallen_steps_ = 1;
    Lob::call_off(scene);
    for (SlingStone& stone : scene.all<SlingStone>()) stone.release();
    for (Enemy& foe : scene.all<Enemy>("enemy")) {
        if (foe.as<Goblin>() == nullptr && distance(foe.center(), den_.center()) < yard) foe.daze(collapse_steps);
    }
    scare_goblins(scene, den_.center(), yard);
}

bool Siege::bombard(const LobOptions& missile) {
    const int overdue = ++reload_steps_ - siege_tuning.reload_steps;
    if (overdue == siege_tuning.second_lob_after) reload_steps_ = 0;
    if (overdue != 0 && (overdue != siege_tuning.second_lob_after || hits() == 0)) return false;
    den_.scene().spawn<Lob>(den_, Place::of(den_.scene()).hero().center(), missile);
    return true;
}

void Siege::wind_down() {
    Scene& scene = den_.scene();
    ++fallen_steps_;
    if (fallen_steps_ == siege_tuning.crash_at) {
        Effects::of(scene).shake(7, 24);
        play_sound(den_, "sounds/fights/den_crash.wav");
    } else if (fallen_steps_ == collapse_steps) {
        const Rect view = scene.scroller().view().grown(siege_tuning.view_margin);
        for (Enemy& foe : scene.all<Enemy>()) {
            if (foe.life().dead() || !view.contains(foe.center())) continue;
            Effects::of(scene).show("sprites/dust_puff.json", foe.center());
            foe.release();
        }
    } else if (fallen_steps_ == collapse_steps + siege_tuning.quiet_steps) {
        fallen_steps_ = 0;
        Switches::of(scene).raise(flag_);
    }
}

}  // namespace isle
