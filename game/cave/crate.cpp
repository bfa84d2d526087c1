#include "cave/crate.hpp"

#include <butai/map/map_object.hpp>
#include <butai/scene/act.hpp>
#include <cmath>

#include "combat/effects.hpp"

namespace isle {

namespace {
constexpr struct {
    Rect base{2, 10, 28, 22};
    float tug = 48;  ///< Pixels.
    int tug_steps = 20;
    int settle_steps = 10;
    int between_scrapes = 24;
} crate;
}  // namespace

Crate::Crate(const MapObject& object)
    : SpriteActor(object.position() - crate.base.center(), {.image = "sprites/crate.json"}, crate.base),
      scrape_(crate.between_scrapes) {
    set_pushable(true);
}

void Crate::after_move(Step& /*step*/) {
    scrape_.step();
    if (movement() == Vec2{} || !scrape_.use()) return;
    play_sound(*this, "sounds/crate_push.wav");
    Effects::of(scene()).show("sprites/dust_puff.json", center() - movement().normalized() * 14 + Vec2{0, 6});
}

Outcome Crate::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::strike) return Outcome::ignored;
    const Vec2 back = -blow.direction;
    const Vec2 way = std::abs(back.x) > std::abs(back.y) ? Vec2{back.x, 0} : Vec2{0, back.y};
    run("slide", act::move_by(way.normalized() * crate.tug, crate.tug_steps, ease::out_quad));
    return Outcome::blocked;
}

void Crate::settle_on(Vec2 point) { run("slide", act::move_by(point - center(), crate.settle_steps, ease::out_quad)); }

}  // namespace isle
