#include "enemies/snatcher.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>

#include "anchor/anchor.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float speed = 2.6F;
    float altitude = 30;
    float climb = 1.5F;
    float orbit = 104;
    float reach = 170;  ///< It dives from no further away.
    int stoop_steps = 40;
    float dive_speed = 8;
    float overshoot = 28;
    float lane_width = 44;
    int peck_wait = 170;
    int theft_wait = 40;  ///< A load cuts its wait down to this.
    int lone_wait = 24;   ///< And the end of its fellows to this.
    float company = 400;  ///< How near those are.
    int dazed_steps = 110;
    int gloat_steps = 50;
    int bomb_steps = 50;
    float bomb_radius = 34;
    int damage = 1;
} snatcher_tuning;

}  // namespace

Snatcher::Snatcher(Vec2 feet, Group group)
    : Enemy(feet, {.sheet = "sprites/snatcher.json", .sight = 230, .knockback = 3}, std::move(group)), perch_(feet) {
    voice = Voice("gull");
    pass("*");
    pass("water");  // By name, so that no raft takes it aboard.
    face({-1, 0});
    wait_.start(snatcher_tuning.peck_wait / 2);
}

Snatcher::Snatcher(const MapObject& object) : Snatcher(object.position(), Group::of(object)) {
    const std::string nest = object.get("nest", "");
    if (nest.empty()) return;
    remove_tag("enemy");
    on<Spawned>([this, nest] { nest_ = Place::of(scene()).object(nest).bounds().center(); });
}

Answer Snatcher::answer(Vec2 /*heading*/) const {
    if (life().dead() || nest_) return Answer::none;
    return dazed() ? Answer::light : Answer::guarded;
}

Outcome Snatcher::take(const Blow& blow) {
    const bool from_below = blow.kind != Blow::Kind::hurl && blow.kind != Blow::Kind::blast;
    if (nest_ || (from_below && !dazed())) return Outcome::ignored;
    if (blow.kind != Blow::Kind::blast || dazed()) return Enemy::take(blow);
    // On the wing it is only blown out of the air.
    daze(snatcher_tuning.dazed_steps);
    return Outcome::landed;
}

void Snatcher::update(Step& step) {
    Enemy::update(step);
    if (dazed() || !hittable() || life().dead()) altitude_ = std::max(0.0F, altitude_ - 2 * snatcher_tuning.climb);
    if (altitude_ > 0 && doing_ != Doing::stooping && doing_ != Doing::diving && hittable()) play("fly");
    if (booty() != nullptr) booty_->trail(center() - Vec2{0, altitude_ - 6});
}

void Snatcher::think(Step& /*step*/) {
    wait_.step();
    switch (doing_) {
        case Doing::circling: return circle();
        case Doing::diving: return dive();
        case Doing::carrying: return carry();
        case Doing::stooping:
            play("wind_up");
            if (!winding_up()) doing_ = Doing::diving;
    }
}

bool Snatcher::left_alone() const {
    return !nest_ && std::ranges::none_of(scene().all("enemy"), [this](const Actor& other) {
        return &other != this && distance(other.center(), center()) < snatcher_tuning.company;
    });
}

void Snatcher::circle() {
    const Hero* hero = prey();
    const bool laden = scene().first<Anchor>()->held() != nullptr;
    if (hero == nullptr || (nest_ && !laden) || (!laden && altitude_ == 0 && !on_screen())) {
        const bool near = distance(center(), perch_) < snatcher_tuning.altitude;
        fly_toward(perch_, snatcher_tuning.speed, near ? 0 : snatcher_tuning.altitude);
        return;
    }
    if (laden) wait_.start(std::min(wait_.steps_left(), snatcher_tuning.theft_wait));
    if (left_alone()) wait_.start(std::min(wait_.steps_left(), snatcher_tuning.lone_wait));
    const Vec2 way = hero->center() - center();
    if (wait_.ready() && on_screen() && way.length() < snatcher_tuning.reach &&
        way.length() > snatcher_tuning.orbit / 2) {
        goal_ = hero->center() + way.normalized() * snatcher_tuning.overshoot;
        face(way);
        warn({.area = Zone::lane(center(), goal_, snatcher_tuning.lane_width),
              .steps = snatcher_tuning.stoop_steps,
              .linger = static_cast<int>(distance(center(), goal_) / snatcher_tuning.dive_speed) + 2});
        play_sound(*this, "sounds/gull.wav");
        doing_ = Doing::stooping;
        return;
    }
    const Vec2 ahead = hero->center() + Vec2::from_angle((-way).angle() + 0.15F) * snatcher_tuning.orbit;
    fly_toward(ahead, snatcher_tuning.speed, snatcher_tuning.altitude);
}

void Snatcher::dive() {
    if (pose() != Name("dive")) voice.say(*this, "attack");
    play("dive");
    Hero& hero = *scene().first<Hero>();
    const bool upon_her = distance(hero.center(), center()) < snatcher_tuning.lane_width / 2 && hero.standing();
    Load* load = upon_her && !hero.dodging() ? scene().first<Anchor>()->surrender() : nullptr;
    if (load != nullptr) {
        break_off();
        booty_ = load;
        booty_owner_ = load->owner();
        play_sound(*this, "sounds/snatch.wav");
        wait_.start(snatcher_tuning.gloat_steps);
        doing_ = Doing::carrying;
        return;
    }
    const bool pecked = upon_her && !nest_ && hero.hurt(snatcher_tuning.damage, *this);
    if (!pecked && !fly_toward(goal_, snatcher_tuning.dive_speed, 0)) return;
    break_off();
    interrupt();
    if (pecked || nest_ || ground_at(scene(), center()) == Ground::gap) return;
    Effects::of(scene()).show("sprites/dust_puff.json", center());
    daze(snatcher_tuning.dazed_steps);
}

void Snatcher::carry() {
    if (booty() == nullptr) {
        break_off();
        return interrupt();
    }
    if (nest_) {
        const bool near = distance(center(), *nest_) < snatcher_tuning.altitude;
        if (fly_toward(*nest_, snatcher_tuning.speed, near ? 0 : snatcher_tuning.altitude)) interrupt();
    } else if (!wait_.ready()) {
        fly_toward(center() + facing(), 1, 2 * snatcher_tuning.altitude);
    } else if (warning() == nullptr) {
        if (!on_screen()) return interrupt();
        goal_ = scene().first<Hero>()->center();
        warn({.area = Zone::disc(goal_, snatcher_tuning.bomb_radius),
              .steps = snatcher_tuning.bomb_steps,
              .linger = 4,
              .damage = snatcher_tuning.damage});
    } else if (const auto left = static_cast<float>(warning()->steps_left()); left > 0) {
        fly_toward(goal_, distance(center(), goal_) / left, std::min(altitude_, left * snatcher_tuning.climb));
    } else {
        interrupt();
    }
}

void Snatcher::interrupt() {
    let_fall();
    doing_ = Doing::circling;
    wait_.start(snatcher_tuning.peck_wait);
}

void Snatcher::let_fall() {
    Actor* owner = booty();
    booty_owner_ = {};
    if (owner == nullptr) return;
    booty_->trail(center());
    booty_->drop();
    const Ground ground = in_wall(scene(), center()) ? Ground::gap : ground_at(scene(), center());
    Effects::of(scene()).show(ground == Ground::water ? Name("sprites/splash.json") : Name("sprites/dust_puff.json"),
                              center());
    play_sound(*this, "sounds/stone_bounce.wav");
    owner->emit(Landed{ground});
}

// True once it is there.
bool Snatcher::fly_toward(Vec2 point, float speed, float altitude) {
    altitude_ += std::clamp(altitude - altitude_, -2 * snatcher_tuning.climb, snatcher_tuning.climb);
    const Vec2 inside{std::clamp(point.x, size().width, scene().size().width - size().width),
                      std::clamp(point.y, size().height, scene().size().height - size().height)};
    const Vec2 way = inside - center();
    if (way.length() < 0.5F) return true;
    if (doing_ != Doing::diving) face({way.x, 0});
    move_by(way.limited(speed));
    return false;
}

}  // namespace isle
