#include "enemies/goblin.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "enemies/slinger.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float earshot = 160;
    float gives_up = 300;  ///< With the hero this far away.
    int path_cells = 600;  ///< A hero who is out of reach costs no more than this.
    float waiting_distance = 96;
    float nearest_wait = 76;  ///< Any nearer, one who waits backs away.
    float club_length = 28;
    float smash_radius = 32;
    float leap_height = 34;
    int flee_steps = 70;
    int cower_steps = 170;
    float flee_speed = 2.4F;
} goblin_tuning;

EnemyKind goblin_kind() {
    return {
        .sheet = "sprites/goblin.json",
        .life = 3,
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

Goblin::Goblin(const MapObject& object) : Goblin(object.position(), Group::of(object)) {}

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

void Goblin::think(Step& /*step*/) {
    if (scared()) return flee();
    if (quarry_ && distance(quarry_->center(), center()) > goblin_tuning.gives_up) quarry_ = {};
    if (Hero* hero = hunting() ? nullptr : prey(); hero != nullptr && on_screen()) call_pack(*hero);
    if (hunting() && quarry_->standing()) return fight(*quarry_);
    interrupt();
    if (!hunting() && scene().ambient() != colors::white) play("cower");
}

void Goblin::fight(Hero& hero) {
    const Vec2 way = hero.center() - center();
    const bool its_turn = has_its_turn();
    if (its_turn && leap_at(hero)) return;
    if ((!its_turn || gapes()) && way.length() < goblin_tuning.waiting_distance) {
        const Vec2 back = way.length() < goblin_tuning.nearest_wait ? -way.normalized() : Vec2{};
        walk(way.normalized().perpendicular() / 2 + back + elbow_room());
        return face(way);
    }
    const Vec2 direction = steer_around_walkers(*this, way_to(hero) + elbow_room().limited(0.7F));
    face(direction == Vec2{} ? way : direction);
    walk(direction);
}

bool Goblin::leap_at(const Hero& hero) {
    return pounce_at(hero, {.area = Zone::disc(hero.center(), goblin_tuning.smash_radius),
                            .spot = hero.center() + (center() - hero.center()).limited(goblin_tuning.club_length),
                            .height = goblin_tuning.leap_height,
                            .sound = "sounds/fights/mina_land.wav",
                            .effect = "sprites/thud.json"});
}

// A small anchor over its head says that its guard is down.
void Goblin::render(Canvas& canvas) const {
    Enemy::render(canvas);
    if ((!winding_up() && !dazed()) || answer(-facing()) != Answer::light) return;
    const Sprite sign{.image = "sprites/opening.json", .frame = static_cast<int>(scene().steps() / 6 % 2)};
    const Vec2 head = drawn_position(canvas) + Vec2{size().width / 2, -height()};
    canvas.set_pass(Pass::unlit);
    canvas.draw(sign, head - measure(canvas.assets(), sign).half());
    canvas.set_pass(Pass::world);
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
