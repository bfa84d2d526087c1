#include "wood/siege.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <utility>

#include "enemies/goblin.hpp"
#include "enemies/sling_stone.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    int reload_steps = 200;
    int heave_steps = 18;  ///< From the foreman's reaching for it to the throw.
    int second_lob_after = 36;
    int crash_at = 48;  ///< Steps into the collapse, when the roof comes down.
    int quiet_steps = 50;
    float view_margin = 64;
} siege_tuning;
}  // namespace

Siege::Siege(const MapObject& object, Actor& den, const Life& life, Cast cast)
    : den_(den),
      life_(life),
      cast_(std::move(cast)),
      when_(Condition::of(object, "when")),
      flag_(text_of(object, "flag")),
      signals_{text_of(object, "first_hit"), text_of(object, "second_hit")} {}

bool Siege::step() {
    Scene& scene = den_.scene();
    if (fallen_steps_ > 0) wind_down();
    const Hero& hero = Place::of(scene).hero();
    if (life_.dead() || !Switches::of(scene).holds(when_) || !hero.active() || hero.life().dead()) return false;
    if (!foreman_) {
        foreman_ = scene.spawn<Foreman>(den_, cast_.foreman);
        const auto left = [this] {
            return (static_cast<float>(life_.value()) - worn_) / static_cast<float>(life_.maximum());
        };
        scene.spawn<BossBar>(den_, BossBarOptions{.name = cast_.title, .life = left});
        talk(scene, cast_.entrance);
        return false;
    }
    return scene.scroller().view().contains(den_.center());
}

void Siege::note_hit() {
    Scene& scene = den_.scene();
    Effects::of(scene).shake(4, 14);
    reload_steps_ = 0;
    worn_ = 0;
    react("hurt");
    if (!life_.dead()) return Switches::of(scene).set_signal(signals_.at(static_cast<std::size_t>(hits()) - 1), true);
    fallen_steps_ = 1;
    if (foreman_) foreman_->blow_out(siege_tuning.crash_at);
    Lob::call_off(scene);
    for (SlingStone& stone : scene.all<SlingStone>()) stone.release();
    for (Enemy& foe : scene.all<Enemy>("enemy")) {
        if (foe.as<Goblin>() == nullptr && distance(foe.center(), den_.center()) < yard) foe.daze(collapse_steps);
    }
    scare_goblins(scene, den_.center(), yard);
}

bool Siege::wear_down(float share) {
    react("hurt");
    if (worn_ + share >= 1) return true;
    worn_ += share;
    return false;
}

void Siege::react(const Name& pose) {
    if (foreman() != nullptr) foreman_->play(pose);
}

bool Siege::bombard(const LobOptions& missile) {
    const int overdue = ++reload_steps_ - siege_tuning.reload_steps;
    const int soon = overdue + siege_tuning.heave_steps;
    if (soon == 0 || (soon == siege_tuning.second_lob_after && hits() > 0)) react("throw");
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
