#include "enemies/slinger.hpp"

#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "enemies/sling_stone.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    float range = 260;
    int whirl_steps = 44;
    int reload_steps = 100;
    float homing = 64;  ///< Further from his post, he takes a new one.
} slinger_tuning;
}  // namespace

Slinger::Slinger(const MapObject& object) : Slinger(object.position(), Group::of(object)) {}

Slinger::Slinger(Vec2 feet, Group group)
    : Goblin(feet, {.sheet = "sprites/slinger.json", .sight = slinger_tuning.range}, std::move(group)),
      reload_(slinger_tuning.reload_steps),
      post_(feet) {
    voice = Voice("goblin", 1.25F);
}

void Slinger::fight(Hero& hero) {
    const Warning* line = warning();
    if (winding_up()) return play("wind_up");
    if (line != nullptr) {
        break_off();
        reload_.start();
        play("attack");
        play_sound(*this, "sounds/fights/goblin_loose.wav");
        scene().spawn<SlingStone>(center(), facing());
        return;
    }
    face_toward(hero.center());
    reload_.step();
    if (regain_post()) return;
    const bool clear = distance(center(), hero.center()) <= slinger_tuning.range && hero.standing() && on_screen() &&
                       !wall_between(scene(), center(), hero.center());
    if ((!clear || reload_.steps_left() > slinger_tuning.reload_steps / 3) && pose() != Name("attack"))
        act_out("taunt");
    if (!reload_.ready() || !clear || must_wait()) return;
    play_sound(*this, "sounds/sling.wav");
    warn({.area = SlingStone::path(scene(), center(), facing()), .steps = slinger_tuning.whirl_steps});
}

// Between two shots. True if he took a step.
bool Slinger::regain_post() {
    if (!hittable() || distance(center(), post_) > slinger_tuning.homing) post_ = center();
    if (reload_.ready() || distance(center(), post_) < 2) return false;
    move_by((post_ - center()).limited(speed()));
    return true;
}

}  // namespace isle
