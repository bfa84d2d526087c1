#include "wood/armored_den.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/map/map_object.hpp>
#include <string>

#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float stuffing = 4;  ///< The damage that tears off a layer of mattresses.
    int urchin_steps = 150;
    Vec2 urchin_door{-64, 16};
    int covered_steps = 190;
    int rear_steps = 30;  ///< The last of those, in which it draws the mattress back.
    int bare_steps = 240;
    int haul_steps = 80;  ///< The last of those, in which the mattress is dragged home.
    int gaping_steps = 480;
    float keeper_reach = 100;
    int too_hot = 90;  ///< Nobody touches a puffer with so little of its fuse left.
    float kick = 110;
    Color rope = Color::hex(0xEFD698);
} armor_tuning;

const LobOptions lobbed_pillow{"sprites/pillow.json", "sprites/feathers.json", "sounds/fights/lob_pillow.wav"};
const LobOptions lobbed_mattress{"sprites/mattress.json", "sprites/feathers.json", "sounds/fights/lob_mattress.wav",
                                 52};
const LobOptions lobbed_coal{"sprites/coal.json", "sprites/cinders.json", "sounds/fights/lob_coal.wav", 36};

// Plays a den's `action`, as drawn for the damage that it has, and goes back to standing.
void act_out(Den& den, const std::string& action) {
    if (den.life().dead()) return;
    play_sound(den, Name("sounds/fights/den_" + action + ".wav"));
    const int hits = den.life().maximum() - den.life().value();
    den.show(Name(action + "_" + std::to_string(hits)), hits == 0 ? "whole" : hits == 1 ? "damaged" : "burning");
}

}  // namespace

PaddedDen::PaddedDen(const MapObject& object)
    : Den(object), siege_(object, *this, life(), {"den.padded", "sprites/foreman_padded.json", "DenPadded"}) {
    sprite().image = "sprites/den_padded.json";
}

void PaddedDen::load(Assets& assets) {
    Den::load(assets);
    assets.get<Sheet>(lobbed_mattress.sheet);
}

void PaddedDen::update(Step& step) {
    Den::update(step);
    if (!siege_.step()) return;
    keep_an_urchin();
    siege_.foreman()->take_cover(life().value() == 1 && !bare());
    if (life().value() == 1) return swat();
    if (siege_.bombard(lobbed_pillow)) act_out(*this, "lob");
}

void PaddedDen::keep_an_urchin() {
    if (scene().nearest<Urchin>(center(), "enemy", Siege::yard) != nullptr) steps_without_urchin_ = 0;
    if (++steps_without_urchin_ < armor_tuning.urchin_steps) return;
    const Actor& urchin = scene().spawn<Urchin>(center() + armor_tuning.urchin_door);
    Effects::of(scene()).show("sprites/dust_puff.json", urchin.center());
    steps_without_urchin_ = 0;
}

void PaddedDen::swat() {
    if (bare_.steps_left() == 1) show("burning");
    bare_.step();
    if (bare()) return;
    if (++steps_covered_ == armor_tuning.covered_steps - armor_tuning.rear_steps) {
        show("rearing");
        play_sound(*this, "sounds/fights/den_rear.wav");
    }
    if (steps_covered_ < armor_tuning.covered_steps) return;
    steps_covered_ = 0;
    bare_.start(armor_tuning.bare_steps);
    swatted_ = Place::of(scene()).hero().center();
    scene().spawn<Lob>(*this, swatted_, lobbed_mattress);
    show("bare");
}

void PaddedDen::render(Canvas& canvas) const {
    Den::render(canvas);
    if (life().dead() || !bare() || armor_tuning.bare_steps - bare_.steps_left() < lobbed_mattress.steps) return;
    const float out = std::min(static_cast<float>(bare_.steps_left()) / armor_tuning.haul_steps, 1.0F);
    const Vec2 at = lerp(center(), swatted_, out);
    const Sprite mattress{.image = lobbed_mattress.sheet};
    canvas.set_depth({0, 0});
    canvas.line(center(), at, armor_tuning.rope, 2);
    canvas.draw(mattress, at - measure(canvas.assets(), mattress).half());
}

Outcome PaddedDen::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound) return Outcome::ignored;
    const bool prickly = blow.source != nullptr && blow.source->as<Urchin>() != nullptr;
    if (life().value() == 1 ? !bare() : !prickly) {
        if (blow.kind == Blow::Kind::hurl) scene().emit(Setback{});
        act_out(*this, "boing");
        siege_.react("laugh");
        return Outcome::blocked;
    }
    const bool layered = blow.kind == Blow::Kind::hurl && life().value() > 1;
    if (layered && !siege_.wear_down(static_cast<float>(blow.damage) / armor_tuning.stuffing)) {
        Effects::of(scene()).show(lobbed_pillow.burst, center() + waist_height);
        act_out(*this, "hit");
        return Outcome::landed;
    }
    const Outcome outcome = Den::take(blow);
    if (outcome != Outcome::landed) return outcome;
    Effects::of(scene()).show(lobbed_pillow.burst, center() + waist_height);
    act_out(*this, "hit");
    siege_.note_hit();
    return outcome;
}

IronDen::IronDen(const MapObject& object)
    : Den(object), siege_(object, *this, life(), {"den.iron", "sprites/foreman_iron.json", "DenIron"}) {
    sprite().image = "sprites/den_iron.json";
}

void IronDen::update(Step& step) {
    Den::update(step);
    if (!life().dead() && gaping_.ready() && kick_puffers_back(*this)) act_out(*this, "boing");
    if (!siege_.step()) return;
    if (gaping_.steps_left() == 1) {
        act_out(*this, "boing");
        play_sound(*this, "sounds/fights/den_shut.wav");
    }
    gaping_.step();
    siege_.foreman()->take_cover(!gaping_.ready());
    if (gaping_.ready() && siege_.bombard(lobbed_coal)) act_out(*this, "lob");
}

Outcome IronDen::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (blow.kind == Blow::Kind::pound) {
        if (life().value() > 1) return Outcome::ignored;
        gaping_.start(armor_tuning.gaping_steps);
        show("popping", "gaping");
        play_sound(*this, "sounds/fights/den_pop.wav");
        return Outcome::ignored;
    }
    if (blow.kind == Blow::Kind::blast && !battened()) return dent(blow);
    if (blow.kind == Blow::Kind::blast) scene().emit(Setback{});
    Puffer* bomb = blow.source != nullptr ? blow.source->as<Puffer>() : nullptr;
    if (bomb != nullptr && !gaping_.ready() && blow.kind != Blow::Kind::swing) bomb->light(2);
    if (bomb == nullptr) siege_.react("laugh");
    return Outcome::blocked;
}

Outcome IronDen::dent(const Blow& blow) {
    Den::take({Blow::Kind::hurl, blow.damage, blow.direction, blow.source});
    Effects::of(scene()).show(lobbed_coal.burst, center() + waist_height);
    act_out(*this, "hit");
    siege_.note_hit();
    return Outcome::landed;
}

bool kick_puffers_back(Actor& keeper) {
    Scene& scene = keeper.scene();
    for (Puffer& puffer : scene.all<Puffer>()) {
        const bool lying = puffer.hittable() && !puffer.bouncing() && puffer.fuse() > armor_tuning.too_hot;
        if (!lying || distance(puffer.center(), keeper.center()) > armor_tuning.keeper_reach) continue;
        puffer.kick((Place::of(scene).hero().center() - puffer.center()).normalized() * armor_tuning.kick);
        Effects::of(scene).impact(puffer.center(), 1);
        play_sound(keeper, "sounds/fights/puffer_kicked.wav");
        scene.emit(Setback{});
        return true;
    }
    return false;
}

}  // namespace isle
