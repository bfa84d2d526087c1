#include "enemies/urchin.hpp"

#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "combat/footway.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float range = 150;
    int bristle_steps = 36;
    int roll_steps = 32;
    float roll_speed = 6;
    float kicked_speed = 9;
    float kicked_range = 250;
    int bowled_steps = 90;  ///< For which one that it runs into is dazed.
    float lane = 42;
    int rest_steps = 70;
    int flipped_steps = 300;
    int righting_steps = 60;  ///< The last of those, in which it kicks.
    int hop_steps = 18;
    LoadTuning load{.swing_damage = 2,
                    .hurl_damage = 4,
                    .radius = 24,
                    .steps_after_bump = 26,
                    .kept_after_bump = 1,
                    .full_damage = 5,
                    .hold_steps = 300};
} urchin_tuning;

}  // namespace

Urchin::Urchin(const MapObject& object) : Urchin(object.position(), Group::of(object)) {}

Urchin::Urchin(Vec2 feet, Group group)
    : Enemy(feet, {.sheet = "sprites/urchin.json", .footprint = {24, 16}, .speed = 0.6F, .sight = 260},
            std::move(group)) {
    voice = Voice("urchin");
    carried().tuning = urchin_tuning.load;
    rest_.start(urchin_tuning.rest_steps / 2);
    on<Landed>([this] { flipped_.start(0); });
}

void Urchin::update(Step& step) {
    teed_.step();
    Enemy::update(step);
    if (!flipped() || life().dead() || carried().held() || carried().flying()) return;
    flipped_.step();
    play(flipped_.steps_left() < urchin_tuning.righting_steps ? Name("righting") : Name("flipped"));
}

float Urchin::height() const {
    const int since = urchin_tuning.flipped_steps - flipped_.steps_left();
    return Enemy::height() + (since < urchin_tuning.hop_steps ? hop(since, urchin_tuning.hop_steps, 22) : 0);
}

Answer Urchin::answer(Vec2 heading) const {
    return flipped() && !life().dead() ? Answer::light : Enemy::answer(heading);
}

Outcome Urchin::take(const Blow& blow) {
    if (life().dead()) return Outcome::ignored;
    if (blow.kind == Blow::Kind::pound || (blow.kind == Blow::Kind::blast && !flipped())) {
        flip(blow.direction);
        return Outcome::ignored;
    }
    if (blow.kind == Blow::Kind::brush) return Outcome::ignored;
    return flipped() ? Enemy::take(blow) : Outcome::blocked;
}

void Urchin::flip(Vec2 direction) {
    break_off();
    reset_pose();
    knock(direction * 2);
    flipped_.start(urchin_tuning.flipped_steps);
    play_sound(*this, "sounds/urchin_flip.wav");
}

void Urchin::think(Step& /*step*/) {
    if (flipped() || winding_up()) return;
    if (warning() != nullptr) return roll();
    rest_.step();
    const Hero* hero = prey();
    if (hero == nullptr) return;
    if (teed_up()) return face_toward(hero->center());
    const bool near = distance(center(), hero->center()) < urchin_tuning.range;
    if (!near || !on_screen() || wall_between(scene(), center(), hero->center())) {
        walk_toward(hero->center(), urchin_tuning.range / 2);
    } else if (rest_.ready() && !must_wait()) {
        kicked_ = false;
        bristle_at(*hero);
    } else {
        prowl(*hero, urchin_tuning.range * 0.6F);
    }
}

bool Urchin::can_be_kicked_at(const Hero& hero) const {
    if (flipped() || dazed() || !hittable() || life().dead() || warning() != nullptr || !on_screen()) return false;
    return distance(center(), hero.center()) < urchin_tuning.kicked_range &&
           footway_between(scene(), center(), hero.center());
}

void Urchin::kick_at(const Hero& hero) {
    kicked_ = true;
    bristle_at(hero);
}

float Urchin::roll_speed() const { return kicked_ ? urchin_tuning.kicked_speed : urchin_tuning.roll_speed; }

void Urchin::bristle_at(const Hero& hero) {
    face_toward(hero.center());
    const Vec2 end = center() + facing() * roll_speed() * urchin_tuning.roll_steps;
    warn({.area = Zone::lane(center(), wall_between(scene(), center(), end).value_or(end), urchin_tuning.lane),
          .steps = urchin_tuning.bristle_steps,
          .linger = urchin_tuning.roll_steps});
    rest_.start(urchin_tuning.rest_steps);
    play("wind_up");
    play_sound(*this, "sounds/urchin_bristle.wav");
}

void Urchin::roll() {
    const bool stopped = pose() == Name("roll") && blocked();
    if (pose() != Name("roll")) voice.say(*this, "attack");
    if (pose() != Name("roll") && kicked_) wallop(*this, center());
    play("roll");
    if (strike(3, 1) || stopped) return break_off();
    move_by(facing() * roll_speed());
    if (!kicked_) return;
    if (scene().steps() % 2 == 0) Effects::of(scene()).show("sprites/streak.json", center() + waist_height);
    for (Actor& other : scene().actors_in(bounds().moved(facing() * roll_speed()))) {
        auto* pin = &other != this && other.has_tag("enemy") ? other.as<Enemy>() : nullptr;
        if (pin == nullptr || pin->dazed()) continue;
        wallop(*pin, pin->center());
        pin->daze(urchin_tuning.bowled_steps);
    }
}

}  // namespace isle
