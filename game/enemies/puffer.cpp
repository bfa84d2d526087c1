#include "enemies/puffer.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float range = 52;
    float prick_radius = 60;
    int swell_steps = 40;
    int rest_steps = 50;
    int short_fuse = 45;  ///< When it is hit.
    int swollen_steps = 120;
    int bursting_steps = 60;
    int blast_damage = 3;
    int hero_damage = 2;
    int bounce_steps = 24;
    float kicked = 130;
    LoadTuning load{.swing_damage = 0, .hurl_damage = 1, .steps_after_bump = 1, .full_damage = 1};
} puffer_tuning;

// Only its own blast ends it.
constexpr int puffer_life = 1000;

}  // namespace

Puffer::Puffer(const MapObject& object) : Puffer(object.position(), Group::of(object)) {}

Puffer::Puffer(Vec2 feet, Group group)
    : Enemy(feet, {.sheet = "sprites/puffer.json", .life = puffer_life, .speed = 1.1F, .sight = 220, .loot = 0.2F},
            std::move(group)) {
    voice = Voice("puffer");
    carried().tuning = puffer_tuning.load;
    on<Grabbed>([this] { light(); });
    on<Landed>([this] {
        if (!life().dead()) reset_pose();
    });
}

void Puffer::light(int steps) {
    fuse_.start(lit() ? std::min(steps, fuse()) : steps);
    break_off();
    remove_tag("enemy");
}

void Puffer::kick(Vec2 way) {
    bounce_velocity_ = way / puffer_tuning.bounce_steps;
    bounce_.start(puffer_tuning.bounce_steps);
}

float Puffer::height() const { return Enemy::height() + hop(bounce_.steps_left(), puffer_tuning.bounce_steps, 26); }

Outcome Puffer::take(const Blow& blow) {
    if (life().dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (blow.damage > 0) {
        light(puffer_tuning.short_fuse);
        return Outcome::landed;
    }
    if (!lit()) return Enemy::take(blow);
    if (blow.kind == Blow::Kind::pound) kick(blow.direction * puffer_tuning.kicked);
    return Outcome::ignored;
}

void Puffer::think(Step& /*step*/) {
    if (winding_up()) return;
    if (warning() != nullptr) {
        if (pose() != Name("attack")) voice.say(*this, "attack");
        return play("attack");
    }
    rest_.step();
    const Hero* hero = prey();
    if (hero == nullptr) return;
    if (!rest_.ready()) return prowl(*hero, puffer_tuning.prick_radius);
    if (distance(center(), hero->center()) > puffer_tuning.range || !on_screen()) {
        walk_toward(hero->center());
        return;
    }
    warn({.area = Zone::disc(center(), puffer_tuning.prick_radius), .steps = puffer_tuning.swell_steps, .damage = 1});
    rest_.start(puffer_tuning.rest_steps);
    play("wind_up");
    play_sound(*this, "sounds/puffer_swell.wav");
}

void Puffer::update(Step& step) {
    if (!lit() || life().dead()) {
        if (blast_warning_) blast_warning_->release();
        return Enemy::update(step);
    }
    if (!carried().update() && !bounce_.ready()) move_by(bounce_velocity_);
    bounce_.step();
    if (!life().dead()) burn();
}

void Puffer::burn() {
    fuse_.step();
    if (!lit()) return burst();
    const bool bursting = fuse() <= puffer_tuning.bursting_steps;
    const bool swollen = fuse() <= puffer_tuning.swollen_steps;
    const Name calm = carried().flying() ? Name("flying") : Name("held");
    play(bursting ? Name("bursting") : swollen ? Name("swollen") : calm);
    if (fuse() % (bursting ? 8 : swollen ? 20 : 40) == 0) play_sound(*this, "sounds/puffer_tick.wav");

    const Zone reach = Zone::disc(center(), blast_radius);
    if (!blast_warning_) {
        if (hittable()) blast_warning_ = scene().spawn<Warning>(WarningOptions{reach, fuse(), 1, 0, this});
    } else if (carried().held() || blast_warning_->steps_left() > fuse() + 1) {
        blast_warning_->release();
    } else {
        blast_warning_->set_area(reach);
    }
}

void Puffer::burst() {
    if (carried().held() || carried().flying()) carried().drop();
    injure(life().value());
    set_visible(false);
    Effects& effects = Effects::of(scene());
    effects.show("sprites/puffer_blast.json", center() + waist_height);
    effects.shake(5, 16);
    play_sound(*this, "sounds/puffer_burst.wav");
    for (Actor& other : scene().actors_in(Circle{center(), blast_radius})) {
        if (&other == this || wall_between(scene(), center(), other.center(), &other)) continue;
        auto* hero = other.as<Hero>();
        if (hero != nullptr && distance(hero->center(), center()) <= blast_radius) {
            hero->hurt(puffer_tuning.hero_damage, *this);
        }
        deal(other, {Blow::Kind::blast, puffer_tuning.blast_damage, (other.center() - center()).normalized(), this});
    }
}

// A lit one sees no stars.
// NOLINTNEXTLINE(bugprone-parent-virtual-call)
void Puffer::render(Canvas& canvas) const { lit() ? Figure::render(canvas) : Enemy::render(canvas); }

PufferTub::PufferTub(const MapObject& object) : PufferTub(object.position()) {}

PufferTub::PufferTub(Vec2 foot) : Fixture(foot, "sprites/puffer_tub.json", "full", {36, 20}) {}

void PufferTub::update(Step& step) {
    Fixture::update(step);
    if (full_ || (out_ && !out_->life().dead())) return;
    full_ = true;
    show("filling", "full");
}

Load* PufferTub::hooked() {
    full_ = false;
    show("empty");
    play_sound(*this, "sounds/splash.wav");
    out_ = scene().spawn<Puffer>(center());
    return out_->hooked();
}

}  // namespace isle
