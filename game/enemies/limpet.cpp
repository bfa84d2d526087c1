#include "enemies/limpet.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>

#include "combat/tongue.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float slam_radius = 52;
    int slam_steps = 36;
    int damage = 2;
    float tongue_length = 140;
    float tongue_width = 30;
    int lick_steps = 44;
    int tongue_steps = 14;  ///< For which it shows.
    float reel_speed = 8;
    int rest_steps = 70;
    int surprised_steps = 50;  ///< From when she lands by it.
    int toppled_steps = 70;
    int flipped_steps = 240;
    float ferry_speed = 1;
} limpet_tuning;

}  // namespace

Limpet::Limpet(Vec2 feet, Group group)
    : Enemy(feet,
            {.sheet = "sprites/limpet.json",
             .footprint = {28, 16},
             .life = 3,
             .speed = 0.4F,
             .sight = 190,
             .knockback = 2},
            std::move(group)) {
    voice = Voice("limpet");
}

Limpet::Limpet(const MapObject& object) : Limpet(object.position(), Group::of(object)) {
    const std::string route = object.get("route", "");
    if (route.empty()) return;
    remove_tag("enemy");
    set_walk_speed(limpet_tuning.ferry_speed);
    on<Spawned>([this, route] {
        const std::vector<Vec2> there = Place::of(scene()).object(route).points();
        route_ = there;
        route_.insert(route_.end(), there.rbegin(), there.rend());
    });
}

Answer Limpet::answer(Vec2 /*heading*/) const {
    if (life().dead()) return Answer::none;
    return dazed() && !ferries() ? Answer::light : Answer::post;
}

Outcome Limpet::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    const bool upset = blow.kind == Blow::Kind::pound || blow.kind == Blow::Kind::blast;
    // It takes a swung load to reach under the shell as it rears.
    const bool swung = blow.kind == Blow::Kind::swing || blow.kind == Blow::Kind::hurl;
    const bool soft = !ferries() && (upset || dazed() || (swung && winding_up()));
    const Outcome outcome = soft ? Enemy::take(blow) : upset ? Outcome::landed : Outcome::blocked;
    if (upset) daze(limpet_tuning.flipped_steps);
    return outcome;
}

void Limpet::grappled() {
    break_off();
    interrupt();
    play("hurt");
    rest_.start(limpet_tuning.surprised_steps);
}

void Limpet::update(Step& step) {
    tongue_.step();
    Enemy::update(step);
    if (dazed() && !ferries()) play("flipped");
}

void Limpet::think(Step& /*step*/) {
    if (attack_) return winding_up() ? play("wind_up") : finish_attack(*scene().first<Hero>());
    if (!scene().first<Hero>()->flying()) rest_.step();
    const Hero* hero = prey();
    if (hero != nullptr && rest_.ready() && on_screen() && begin_attack(*hero)) return;
    if (ferries()) return creep();
    if (hero != nullptr && tongue_.ready()) walk_toward(hero->center(), limpet_tuning.slam_radius * 0.75F);
}

bool Limpet::begin_attack(const Hero& hero) {
    const Vec2 way = hero.center() - center();
    if (way.length() < limpet_tuning.slam_radius) {
        attack_ = Attack::slam;
        warn({.area = Zone::disc(center(), limpet_tuning.slam_radius), .steps = limpet_tuning.slam_steps, .linger = 4});
    } else if (!ferries() && way.length() < limpet_tuning.tongue_length && !must_wait() &&
               !wall_between(scene(), center(), hero.center())) {
        attack_ = Attack::lick;
        tongue_tip_ = center() + way.normalized() * limpet_tuning.tongue_length;
        warn({.area = Zone::lane(center(), tongue_tip_, limpet_tuning.tongue_width),
              .steps = limpet_tuning.lick_steps,
              .linger = 4});
    } else {
        return false;
    }
    play_sound(*this, "sounds/limpet_rear.wav");
    return true;
}

void Limpet::finish_attack(Hero& hero) {
    const Attack attack = *attack_;
    attack_.reset();
    const bool caught = warning() != nullptr && warning()->covers(hero.center()) && hero.standing() && !hero.dodging();
    rest_.start(limpet_tuning.rest_steps);
    play("attack");
    if (attack == Attack::slam) {
        play_sound(*this, "sounds/limpet_slam.wav");
        Effects::of(scene()).shake(2, 8);
        Effects::of(scene()).show("sprites/thud.json", center());
        if (caught) hero.hurt(limpet_tuning.damage, *this);
        if (!caught && !ferries()) daze(limpet_tuning.toppled_steps);
        return;
    }
    tongue_.start(limpet_tuning.tongue_steps);
    play_sound(*this, "sounds/fights/limpet_tongue.wav");
    if (const std::optional<Vec2> landing = caught ? hero.landing_by(*this) : std::nullopt) {
        tongue_tip_ = hero.center();
        hero.fly_to(*landing, limpet_tuning.reel_speed);
        rest_.start(0);
    }
}

void Limpet::creep() {
    if (walk_toward(route_[next_point_], 2)) next_point_ = (next_point_ + 1) % route_.size();
}

void Limpet::render(Canvas& canvas) const {
    Enemy::render(canvas);
    if (tongue_.ready()) return;
    const float out = static_cast<float>(tongue_.steps_left()) / static_cast<float>(limpet_tuning.tongue_steps);
    const Vec2 mouth = center() + Vec2{0, -2};
    const Vec2 tip = lerp(mouth, tongue_tip_ + waist_height, out);
    draw_tongue(canvas, mouth, tip, 1 - out);
}

}  // namespace isle
