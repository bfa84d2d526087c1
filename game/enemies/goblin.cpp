#include "enemies/goblin.hpp"

#include <algorithm>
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
    int flee_steps = 70;
    int cower_steps = 170;
    float flee_speed = 2.4F;
} goblin_tuning;

EnemyKind goblin_kind() {
    return {.sheet = "sprites/goblin.json",
            .life = 3,
            .speed = 1.3F,
            .lunge = {.sound = "sounds/goblin_lunge.wav", .range = 64, .wind_up = 34, .speed = 5.5F, .rest = 24}};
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
    hold_back();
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
    if (!has_its_turn() && way.length() < goblin_tuning.waiting_distance) {
        face(way);
        return walk(way.normalized().perpendicular() / 2);
    }
    if (has_its_turn() && lunge_at(hero)) return;
    const Vec2 direction = steer_around_walkers(*this, way_to(hero));
    face(direction == Vec2{} ? way : direction);
    walk(direction);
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
