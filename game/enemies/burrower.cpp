#include "enemies/burrower.hpp"

#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "combat/footway.hpp"
#include "combat/lesson.hpp"

namespace isle {

namespace {
constexpr struct {
    float range = 60;
    float radius = 36;
    int rumble_steps = 44;
    float dash_speed = 3;
    int damage = 1;
    int stranded_steps = 130;
    int thrown_steps = 120;  ///< For which an enemy above it is dazed.
    int gloat_steps = 36;
    int burst_steps = 15;
    int dive_steps = 19;
    int rest_steps = 70;
    int steps_a_furrow = 12;
} burrower_tuning;
}  // namespace

Burrower::Burrower(const MapObject& object) : Burrower(object.position(), Group::of(object)) {}

Burrower::Burrower(Vec2 feet, Group group)
    : Enemy(feet, {.sheet = "sprites/burrower.json", .life = 3, .speed = 1.6F, .sight = 200, .knockback = 3},
            std::move(group)) {
    voice = Voice("burrower");
    on<Spawned>([this] { set_buried(true); });
}

Answer Burrower::answer(Vec2 /*heading*/) const {
    if (life().dead()) return Answer::none;
    return dazed() ? Answer::light : Answer::guarded;
}

Outcome Burrower::take(const Blow& blow) {
    if (!buried_) return Enemy::take(blow);
    if (blow.kind != Blow::Kind::pound && blow.kind != Blow::Kind::blast) return Outcome::ignored;
    const Outcome outcome = Enemy::take(blow);
    daze(burrower_tuning.stranded_steps);
    return outcome;
}

// Underground, it is in nobody's way.
void Burrower::set_buried(bool buried) {
    buried_ = buried;
    for (const char* tag : {"player", "enemy"}) buried ? ignore(tag) : stop_ignoring(tag);
    set_shadow(buried ? 0 : 1);
}

void Burrower::update(Step& step) {
    if (buried_ && !life().dead() && (dazed() || !hittable())) set_buried(false);
    Enemy::update(step);
    move_.step();
    if (!life().dead() && hittable()) choose_pose();
}

void Burrower::choose_pose() {
    missed_ = missed_ && dazed();
    if (dazed() && !missed_) return;
    if (!move_.ready()) return play(buried_ ? Name("dive") : Name("attack"));
    if (!buried_) return play(missed_ ? Name("recover") : Name("taunt"));
    if (!startled()) play(winding_up() ? Name("wind_up") : Name("buried"));
}

void Burrower::think(Step& /*step*/) {
    if (const Warning* paint = warning()) return winding_up() ? close_in(*paint) : burst(*paint);
    gloat_.step();
    if (!gloat_.ready()) return;
    if (!buried_) {
        set_buried(true);
        move_.start(burrower_tuning.dive_steps);
        rest_.start(burrower_tuning.rest_steps);
    }
    rest_.step();
    const Hero* hero = prey();
    if (hero == nullptr) return;
    if (scene().steps() % burrower_tuning.steps_a_furrow == 0)
        Effects::of(scene()).show("sprites/dust_puff.json", center());
    if (!rest_.ready() || must_wait()) return prowl(*hero, burrower_tuning.range * 1.5F);
    const bool near = distance(center(), hero->center()) < burrower_tuning.range;
    if (!near || !on_screen() || !footway_between(scene(), center(), hero->center())) {
        walk_toward(hero->center());
        return;
    }
    goal_ = hero->center();
    face_toward(goal_);
    warn({.area = Zone::disc(goal_, burrower_tuning.radius), .steps = burrower_tuning.rumble_steps, .linger = 4});
    play_sound(*this, "sounds/fights/burrower_wind_up.wav");
    teach(*this, "burrower");
}

// It stops short of the middle, so as not to come up inside her.
void Burrower::close_in(const Warning& paint) {
    if (distance(center(), goal_) > burrower_tuning.radius * 0.75F)
        move_by((goal_ - center()).limited(burrower_tuning.dash_speed));
    if (paint.steps_left() % 8 == 0) Effects::of(scene()).show("sprites/dust_puff.json", center());
}

void Burrower::burst(const Warning& paint) {
    Hero& hero = *scene().first<Hero>();
    const bool bit = paint.covers(hero.center()) && hero.hurt(burrower_tuning.damage, *this);
    for (Enemy& other : scene().all<Enemy>("enemy")) {
        if (&other == this || !other.hittable() || !paint.covers(other.center(), 12)) continue;
        deal(other, {Blow::Kind::pound, 0, (other.center() - goal_).normalized(), this});
        other.daze(burrower_tuning.thrown_steps);
    }
    break_off();
    set_buried(false);
    Effects::of(scene()).show("sprites/thud.json", goal_);
    Effects::of(scene()).shake(3, 10);
    play_sound(*this, "sounds/fights/burrower_attack.wav");
    move_.start(burrower_tuning.burst_steps);
    missed_ = !bit;
    bit ? gloat_.start(burrower_tuning.gloat_steps) : daze(burrower_tuning.stranded_steps);
}

void Burrower::render(Canvas& canvas) const {
    Enemy::render(canvas);
    if (dazed() && !life().dead()) draw_opening(canvas);
}

}  // namespace isle
