#include "cave/crate.hpp"

#include <butai/map/map_object.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "combat/effects.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr struct {
    Rect base{2, 10, 28, 22};
    float tug = 48;  ///< Pixels.
    int tug_steps = 20;
    int settle_steps = 10;
    int between_scrapes = 24;
    float glide_speed = 3;
    int steps_to_glide = 6;    ///< Of pushing, so that brushing past does not set it off.
    float least_push = 0.25F;  ///< Pixels a step. The end of her own slide is no push.
    float squarely = 0.9F;     ///< The cosine within which she must face its way: skidding into it is none either.
} crate;

Vec2 nearer_axis(Vec2 way) {
    return (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
}
}  // namespace

Crate::Crate(const MapObject& object)
    : SpriteActor(object.position() - crate.base.center(), {.image = "sprites/crate.json"}, crate.base),
      scrape_(crate.between_scrapes) {
    set_pushable(true);
}

void Crate::update(Step& step) {
    SpriteActor::update(step);
    move_by(glide_);
}

void Crate::mind_the_floor() {
    const bool wet = slippery_at(scene(), center());
    if (gliding()) {
        const bool stopped = dot(movement(), glide_.normalized()) < crate.glide_speed - 0.5F;
        if (stopped) play_sound(*this, "sounds/block.wav");
        if (stopped || !wet) glide_ = {};
        return;
    }
    const Hero* hero = scene().first<Hero>();
    const bool pushed = hero != nullptr && movement().length() >= crate.least_push && !running("slide") &&
                        dot(hero->facing(), nearer_axis(movement())) >= crate.squarely;
    pushed_steps_ = wet && pushed ? pushed_steps_ + 1 : 0;
    if (pushed_steps_ < crate.steps_to_glide) return;
    pushed_steps_ = 0;
    glide_ = nearer_axis(movement()) * crate.glide_speed;
}

void Crate::after_move(Step& /*step*/) {
    mind_the_floor();
    scrape_.step();
    if (movement() == Vec2{} || !scrape_.use()) return;
    play_sound(*this, "sounds/crate_push.wav");
    const Name trail = gliding() ? Name("sprites/splash.json") : Name("sprites/dust_puff.json");
    Effects::of(scene()).show(trail, center() - movement().normalized() * 14 + Vec2{0, 6});
}

Outcome Crate::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::strike) return Outcome::ignored;
    const Vec2 way = nearer_axis(-blow.direction);
    if (slippery_at(scene(), center())) {
        glide_ = way * crate.glide_speed;
    } else {
        run("slide", act::move_by(way * crate.tug, crate.tug_steps, ease::out_quad));
    }
    return Outcome::blocked;
}

void Crate::settle_on(Vec2 point) {
    glide_ = {};
    run("slide", act::move_by(point - center(), crate.settle_steps, ease::out_quad));
}

}  // namespace isle
