#include "wood/armored_den.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>

#include "enemies/goblin.hpp"
#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    float yard = 420;  ///< How far from it its goblins and urchins count as its own.
    int urchin_steps = 150;
    Vec2 urchin_door{-64, 16};
    float keeper_reach = 100;
    int too_hot = 90;  ///< Nobody touches a puffer with so little of its fuse left.
    float kick = 110;
} armor_tuning;
}  // namespace

DenAlarms::DenAlarms(const MapObject& object) : signals_{text_of(object, "second_hit"), text_of(object, "first_hit")} {}

void DenAlarms::sound(Actor& den, int life) const {
    if (life == 0) return scare_goblins(den.scene(), den.center(), armor_tuning.yard);
    Switches::of(den.scene()).set_signal(signals_.at(static_cast<std::size_t>(life) - 1), true);
}

PaddedDen::PaddedDen(const MapObject& object) : Den(object), alarms_(object) {
    sprite().image = "sprites/den_padded.json";
}

void PaddedDen::update(Step& step) {
    Den::update(step);
    const bool watched = scene().scroller().view().contains(center()) && Place::of(scene()).hero().active();
    if (life().dead() || !watched) return;
    if (scene().nearest<Urchin>(center(), "enemy", armor_tuning.yard) != nullptr) steps_without_urchin_ = 0;
    if (++steps_without_urchin_ < armor_tuning.urchin_steps) return;
    const Actor& urchin = scene().spawn<Urchin>(center() + armor_tuning.urchin_door);
    Effects::of(scene()).show("sprites/dust_puff.json", urchin.center());
    steps_without_urchin_ = 0;
}

Outcome PaddedDen::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound) return Outcome::ignored;
    if (blow.source == nullptr || blow.source->as<Urchin>() == nullptr) return Outcome::blocked;
    const Outcome outcome = Den::take(blow);
    if (outcome == Outcome::landed) alarms_.sound(*this, life().value());
    return outcome;
}

IronDen::IronDen(const MapObject& object) : Den(object), alarms_(object) { sprite().image = "sprites/den_iron.json"; }

void IronDen::update(Step& step) {
    Den::update(step);
    if (!life().dead()) kick_puffers_back(*this);
}

Outcome IronDen::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound) return Outcome::ignored;
    if (blow.kind != Blow::Kind::blast) return Outcome::blocked;
    Den::take({Blow::Kind::hurl, blow.damage, blow.direction, blow.source});
    alarms_.sound(*this, life().value());
    return Outcome::landed;
}

bool kick_puffers_back(Actor& keeper) {
    Scene& scene = keeper.scene();
    for (Puffer& puffer : scene.all<Puffer>()) {
        const bool lying = puffer.hittable() && !puffer.bouncing() && puffer.fuse() > armor_tuning.too_hot;
        if (!lying || distance(puffer.center(), keeper.center()) > armor_tuning.keeper_reach) continue;
        puffer.kick((Place::of(scene).hero().center() - puffer.center()).normalized() * armor_tuning.kick);
        Effects::of(scene).impact(puffer.center(), 1);
        play_sound(keeper, "sounds/goblin_lunge.wav");
        scene.emit(Setback{});
        return true;
    }
    return false;
}

}  // namespace isle
