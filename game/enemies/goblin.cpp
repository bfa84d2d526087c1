#include "enemies/goblin.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "combat/footway.hpp"
#include "combat/lesson.hpp"
#include "enemies/slinger.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float earshot = 220;
    float gives_up = 360;  ///< With the hero this far away.
    int path_cells = 600;  ///< A hero who is out of reach costs no more than this.
    float waiting_distance = 100;
    float rush_from = 120;  ///< Further from her than this,
    float rush = 1.5F;      ///< it runs so many times as fast.
    float club_length = 28;
    float smash_radius = 32;
    float leap_height = 34;
    int dark = 160;  ///< Of 255: with less green in the light, it is dark.
    int flee_steps = 70;
    int cower_steps = 170;
    float flee_speed = 2.4F;
} goblin_tuning;

bool is_dark(const Scene& scene) { return scene.ambient().g < goblin_tuning.dark; }

EnemyKind goblin_kind(bool hardy = false) {
    return {
        .sheet = "sprites/goblin.json",
        .life = hardy ? 5 : 3,
        .speed = 1.3F,
        .lunge = {
            .sound = "sounds/goblin_lunge.wav", .range = 76, .wind_up = 24, .steps = 18, .speed = 5.5F, .rest = 24}};
}

}  // namespace

void scare_goblins(Scene& scene, Vec2 point, float radius) {
    for (Goblin& goblin : scene.all<Goblin>("enemy")) {
        if (distance(goblin.center(), point) <= radius) goblin.scare(point);
    }
}

Goblin::Goblin(const MapObject& object)
    : Goblin(object.position(), goblin_kind(object.get("hardy", false)), Group::of(object)) {}

Goblin::Goblin(Vec2 feet, Group group) : Goblin(feet, goblin_kind(), std::move(group)) {}

Goblin::Goblin(Vec2 feet, EnemyKind kind, Group group)
    : Enemy(feet, std::move(kind), std::move(group)), follower_({.limit = goblin_tuning.path_cells}) {
    voice = Voice("goblin");
}

void Goblin::scare(Vec2 point) {
    break_off();
    interrupt();
    play("hurt");
    play_sound(*this, "sounds/goblin_cry.wav");
    fright_.start(goblin_tuning.flee_steps + goblin_tuning.cower_steps);
    feared_ = point;
    quarry_ = {};
}

void Goblin::hunt(Hero& hero) { quarry_ = hero; }

bool Goblin::keen() const { return !scared() && (!group().empty() || !is_dark(scene())); }

void Goblin::update(Step& step) {
    for (Cooldown* wait : {&braced_, &hop_, &kick_wait_}) wait->step();
    Enemy::update(step);
    if (hittable() && shows_opening()) teach(*this, "opening");
}

Outcome Goblin::take(const Blow& blow) { return hops_over(blow) ? Outcome::ignored : Enemy::take(blow); }

void Goblin::parry(Vec2 heading) {
    teach(*this, "guard");
    Enemy::parry(heading);
}

void Goblin::think(Step& /*step*/) {
    if (scared()) return flee();
    if (hopping()) return act_out("hop");
    if (quarry_ && distance(quarry_->center(), center()) > goblin_tuning.gives_up) quarry_ = {};
    if (Hero* hero = hunting() ? nullptr : prey(); hero != nullptr && (on_screen() || roused())) call_pack(*hero);
    if (hunting() && quarry_->standing()) return fight(*quarry_);
    interrupt();
    if (!hunting() && is_dark(scene())) play("cower");
}

void Goblin::fight(Hero& hero) {
    if (nimble() && (tug_at_a_friend() || kick_an_urchin(hero))) return;
    const Vec2 way = hero.center() - center();
    const bool its_turn = has_its_turn() && !gapes() && !must_wait();
    if (its_turn && leap_at(hero)) return;
    const bool waits = !its_turn && way.length() < goblin_tuning.waiting_distance * 1.5F;
    if (waits && footway_between(scene(), center(), hero.center())) return prowl(hero, goblin_tuning.waiting_distance);
    const Vec2 ahead = way_to(hero);
    if (ahead == Vec2{}) {  // It can get no nearer.
        face(way);
        return act_out("taunt");
    }
    const Vec2 direction = steer_around_walkers(*this, ahead + elbow_room().limited(0.7F));
    face(direction);
    move_by(direction.limited(1) * speed() * (way.length() > goblin_tuning.rush_from ? goblin_tuning.rush : 1));
}

bool Goblin::leap_at(const Hero& hero) {
    return pounce_at(hero, {.area = Zone::disc(hero.center(), goblin_tuning.smash_radius),
                            .spot = hero.center() + (center() - hero.center()).limited(goblin_tuning.club_length),
                            .height = goblin_tuning.leap_height,
                            .sound = "sounds/fights/goblin_smash.wav",
                            .effect = "sprites/thud.json"});
}

bool Goblin::shows_opening() const { return (winding_up() || dazed()) && answer(-facing()) == Answer::light; }

void Goblin::render(Canvas& canvas) const {
    Enemy::render(canvas);
    if (shows_opening()) draw_opening(canvas);
}

// One of a pack crouches at a time, and the rest circle. Else she could hook none without a blow from another.
bool Goblin::has_its_turn() const {
    const auto crouches = [](const Goblin& other) { return other.winding_up() && other.as<Slinger>() == nullptr; };
    return std::ranges::none_of(scene().all<Goblin>("enemy"), crouches);
}

void Goblin::call_pack(Hero& hero) {
    play_sound(*this, "sounds/goblin_cry.wav");
    for (Goblin& other : scene().all<Goblin>()) {
        if (distance(other.center(), center()) <= goblin_tuning.earshot && !other.scared()) other.hunt(hero);
    }
}

void Goblin::flee() {
    fright_.step();
    if (fright_.steps_left() < goblin_tuning.cower_steps) return play("cower");
    face(center() - feared_);
    move_by(facing() * goblin_tuning.flee_speed);
}

}  // namespace isle
