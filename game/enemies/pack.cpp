// How enemies fight as a pack: they wake each other, take turns, surround her, and keep out of each other's way.
#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "combat/footway.hpp"
#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr struct {
    int steps_a_look = 8;
    float far_sight = 260;  ///< Over open ground, and in view.
    float earshot = 360;    ///< Of one in the same group. It is also how far a roused one follows her.
    int roused_steps = 240;
    int startled_steps = 20;
    float too_near_to_start = 120;
    float clearance = 88;  ///< From her, of one that appears.
    int arriving_steps = 40;
    float gape_share = 0.55F;  ///< Of the time that one can be held. For so long the rest wait, so she can swing.
    int most_wind_ups = 2;
    float elbow_room = 56;
    float body = 46;  ///< Two that stand nearer drift apart.
    float drift = 1.1F;
    int steps_a_taunt = 170;
    int taunt_steps = 42;
    float ring_width = 20;
} pack_tuning;
}  // namespace

// One that a map brings in beside her is put further off, and needs a moment to find its feet.
void Enemy::keep_clear() {
    arrived_ = true;
    const Hero* hero = scene().first<Hero>();
    if (hero == nullptr || group().empty() || !has_tag("enemy") || !hittable()) return;
    const Vec2 away = center() - hero->center();
    if (away.length() >= pack_tuning.clearance) return;
    startled_.start(pack_tuning.arriving_steps);
    for (const float degrees : {0, 30, -30, 60, -60, 90, -90, 135, -135, 180}) {
        const Vec2 spot =
            hero->center() + Vec2::from_angle(away.angle() + math::radians(degrees)) * pack_tuning.clearance;
        if (!fits_at(spot - hit_area().center()) || !footway_between(scene(), center(), spot)) continue;
        stand_at(spot);
        return Effects::of(scene()).show("sprites/dust_puff.json", spot);
    }
}

void Enemy::join_the_fight() {
    arrived_ = true;
    roused_.start(pack_tuning.roused_steps);
}

void Enemy::look_out() {
    roused_.step();
    if (scene().steps() % pack_tuning.steps_a_look != 0 || !has_tag("enemy") || !keen() || !on_screen()) return;
    const Hero* hero = scene().first<Hero>();
    if (hero == nullptr || !hero->active() || !hero->standing()) return;
    const float away = distance(center(), hero->center());
    const bool sees = (away < kind().sight && !wall_between(scene(), center(), hero->center())) ||
                      (away < pack_tuning.far_sight && footway_between(scene(), center(), hero->center()));
    if (!sees) return;
    rouse();
    if (group().empty()) return;
    for (Enemy& other : scene().all<Enemy>("enemy")) {
        const bool fellow = other.group().signal == group().signal && other.group().flag == group().flag;
        if (fellow && other.keen() && distance(other.center(), center()) < pack_tuning.earshot) other.rouse();
    }
}

void Enemy::rouse() {
    const Vec2 way = scene().first<Hero>()->center() - center();
    const bool at_ease = !roused() && !warning_ && !dazed() && hittable() && slide_.length() < 1;
    roused_.start(pack_tuning.roused_steps);
    if (!at_ease || way.length() < pack_tuning.too_near_to_start) return;
    face(way);
    act_out("alert");
    startled_.start(pack_tuning.startled_steps);
}

Hero* Enemy::prey() const {
    if (kit::Hero* near = kit::Enemy::prey()) return static_cast<Hero*>(near);
    Hero* hero = roused() ? scene().first<Hero>() : nullptr;
    const bool known = hero != nullptr && hero->standing() && distance(hero->center(), center()) < pack_tuning.earshot;
    return known ? hero : nullptr;
}

bool Enemy::gapes() const {
    const auto just_caught = [](const Enemy& it) {
        return it.load_.held() && it.load_.struggle() < pack_tuning.gape_share;
    };
    return std::ranges::any_of(scene().all<Enemy>("enemy"), just_caught);
}

bool Enemy::must_wait() const {
    const auto winds_up = [](const Enemy& it) { return it.winding_up(); };
    return std::ranges::count_if(scene().all<Enemy>("enemy"), winds_up) >= pack_tuning.most_wind_ups;
}

Vec2 Enemy::elbow_room() const {
    Vec2 way;
    for (const Enemy& other : scene().all<Enemy>("enemy")) {
        const Vec2 away = center() - other.center();
        if (other.hittable()) way += away.normalized() * std::max(0.0F, 1 - away.length() / pack_tuning.elbow_room) * 3;
    }
    return way;
}

// Feet are solid, but bodies are wider than feet.
void Enemy::keep_apart() {
    const Hero* hero = roused() && !warning_ && hittable() && !life().dead() ? prey() : nullptr;
    if (hero == nullptr || !hero->active()) return;
    const auto from = [this](const Actor& other) {
        const Vec2 away = center() - other.center();
        return other.hittable() && away.length() < pack_tuning.body ? away.normalized() : Vec2{};
    };
    Vec2 way = from(*hero);
    for (const Enemy& other : scene().all<Enemy>("enemy")) way += from(other);
    if (way != Vec2{}) move_by(way.limited(1) * pack_tuning.drift);
}

// 1 or -1 for the way round her that leads away from a fellow who is on the same side of her; else 0.
float Enemy::way_round(const Hero& hero) const {
    const float mine = (center() - hero.center()).angle();
    float nearest = math::pi / 2;
    float way = 0;
    for (const Enemy& other : scene().all<Enemy>("enemy")) {
        if (&other == this || !other.roused() || !other.hittable()) continue;
        const float turn = math::angle_between((other.center() - hero.center()).angle(), mine);
        if (std::abs(turn) >= nearest) continue;
        nearest = std::abs(turn);
        way = turn < 0 ? -1 : 1;
    }
    return way;
}

void Enemy::prowl(const Hero& hero, float radius) {
    const Vec2 out = center() - hero.center();
    const float too_far = std::clamp((out.length() - radius) / pack_tuning.ring_width, -1.0F, 1.0F);
    face(-out);
    const int beat = ++prowled_steps_ % pack_tuning.steps_a_taunt;
    if (beat >= pack_tuning.steps_a_taunt - pack_tuning.taunt_steps && std::abs(too_far) < 1) return act_out("taunt");
    if (prowled_steps_ % pack_tuning.taunt_steps == 1) {
        const float way = way_round(hero);
        circling_ = way != 0 ? way : blocked() ? -circling_ : circling_;
    }
    const Vec2 round = out.normalized().rotated(circling_ * math::pi / 2);
    walk(round * 0.8F - out.normalized() * too_far + elbow_room());
    act_out("stalk");
}

}  // namespace isle
