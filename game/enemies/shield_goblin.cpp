#include "enemies/shield_goblin.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "combat/footway.hpp"
#include "enemies/slinger.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float turn_speed = 0.025F;  ///< Radians a step.
    float cover = 0.25F;        ///< The cosine of the angle that the shield covers to either side.
    float aim = 0.95F;          ///< The same, of how squarely he must face her to lunge.
    float ward_range = 170;     ///< He covers a slinger who is so near,
    float ward_gap = 48;        ///< from so far in front,
    float leaves_ward = 130;    ///< until she is so near.
    float hurry = 1.8F;
    int rung_steps = 110;  ///< For which a hurl at full charge on the shield dazes him.
} shield_tuning;

EnemyKind shield_goblin_kind() {
    return {.sheet = "sprites/shield_goblin.json",
            .footprint = {26, 16},
            .life = 4,
            .speed = 0.8F,
            .knockback = 2,
            .stagger = 18,
            .loot = 1,
            .lunge = {.sound = "sounds/fights/goblin_bash.wav",
                      .range = 84,
                      .wind_up = 38,
                      .steps = 20,
                      .speed = 5,
                      .damage = 2,
                      .rest = 30}};
}

}  // namespace

Shield::Shield(Vec2 foot) : Breakable(foot, "sprites/shield.json", {"ammunition"}) { ignore("*"); }

void Shield::update(Step& step) {
    Breakable::update(step);
    if (height() > 0) play("held");
}

ShieldGoblin::ShieldGoblin(const MapObject& object) : ShieldGoblin(object.position(), Group::of(object)) {}

ShieldGoblin::ShieldGoblin(Vec2 feet, Group group) : Goblin(feet, shield_goblin_kind(), std::move(group)) {
    voice = Voice("goblin", 0.75F);
}

bool ShieldGoblin::covers(Vec2 side) const {
    return shielded_ && !scared() && dot(side.normalized(), facing()) > shield_tuning.cover;
}

Answer ShieldGoblin::answer(Vec2 heading) const {
    if (life().dead() || !shielded_) return Goblin::answer(heading);
    if (!covers(-heading)) return Answer::heavy;
    return dazed() || winding_up() ? Answer::light : Answer::guarded;
}

Load* ShieldGoblin::hooked() {
    if (!shielded_) return Goblin::hooked();
    shielded_ = false;
    sprite().image = "sprites/shield_goblin_bare.json";
    break_off();
    play("hurt");
    play_sound(*this, "sounds/goblin_cry.wav");
    // Clear of him, so that pulling it away is no blow.
    return scene().spawn<Shield>(center() + facing() * bounds().width * 1.25F).hooked();
}

Outcome ShieldGoblin::take(const Blow& blow) {
    const bool aimed =
        blow.kind != Blow::Kind::brush && blow.kind != Blow::Kind::blast && blow.kind != Blow::Kind::pound;
    const bool swung = blow.kind == Blow::Kind::swing && blow.source != nullptr;
    const Vec2 side = swung ? blow.source->center() - center() : -blow.direction;
    if (!aimed || life().dead() || !covers(side)) return Goblin::take(blow);
    if (blow.piercing) daze(shield_tuning.rung_steps);
    return Outcome::blocked;
}

void ShieldGoblin::fight(Hero& hero) {
    if (!shielded_) return Goblin::fight(hero);
    const Vec2 way = (hero.center() - center()).normalized();
    const float turn = math::angle_between(facing().angle(), way.angle());
    face(facing().rotated(std::clamp(turn, -shield_tuning.turn_speed, shield_tuning.turn_speed)));
    if (cover_a_slinger(hero) || dot(facing(), way) <= shield_tuning.aim || lunge_at(hero)) return;
    if (distance(center(), hero.center()) < kind().lunge.range * 0.75F && (gapes() || must_wait()))
        return act_out("taunt");
    walk(way_to(hero) + elbow_room().limited(0.5F));
}

// True if that took this step.
bool ShieldGoblin::cover_a_slinger(const Hero& hero) {
    if (distance(center(), hero.center()) < shield_tuning.leaves_ward) return false;
    const Slinger* ward = scene().nearest<Slinger>(center(), "enemy", shield_tuning.ward_range);
    if (ward == nullptr || !ward->hittable()) return false;
    const Vec2 post = ward->center() + (hero.center() - ward->center()).limited(shield_tuning.ward_gap);
    if (!footway_between(scene(), center(), post)) return false;
    const Vec2 way = post - center();
    way.length() < 4 ? act_out("taunt")
                     : move_by(steer_around_walkers(*this, way.limited(speed() * shield_tuning.hurry)));
    return true;
}

}  // namespace isle
