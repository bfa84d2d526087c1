#include "cave/firecracker.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/scene.hpp>

#include "cave/firelight.hpp"
#include "combat/target.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    float toss = 52;
    float toss_height = 18;
    int toss_steps = 16;
    int fuse_steps = 48;
    int fade_steps = 30;
    float reach = 84;
    int damage = 3;
    int sparks = 70;
} cracker;

Vec2 landing_ahead_of(const Hero& hero) {
    const Vec2 end = hero.center() + hero.facing() * cracker.toss;
    const std::optional<Vec2> wall = wall_between(hero.scene(), hero.center(), end);
    return wall ? lerp(hero.center(), *wall, 0.8F) : end;
}

}  // namespace

Firecracker::Firecracker(const Hero& hero)
    : Actor(hero.center()),
      landing_(landing_ahead_of(hero)),
      sparks_({.size = 4,
               .color = Color::hex(0xFFF0A0),
               .end_color = Color::hex(0xE8503C),
               .end_scale = 0.5F,
               .life = cracker.fade_steps,
               .speed = 7,
               .variety = 0.8F,
               .drag = 0.08F}) {
    on<Spawned>([this] { play_sound(*this, "sounds/fuse.wav"); });
}

void Firecracker::update(Step& /*step*/) {
    sparks_.step();
    if (age_ < cracker.toss_steps) move_by((landing_ - position()) / (cracker.toss_steps - age_));
    if (++age_ == cracker.fuse_steps) burst();
    if (age_ == cracker.fuse_steps + cracker.fade_steps) release();
}

void Firecracker::burst() {
    sparks_.burst(position() + waist_height, cracker.sparks);
    Effects::of(scene()).shake(4, 14);
    play_sound(*this, "sounds/firecracker.wav");
    for (Actor& other : scene().actors_in(Circle{position(), cracker.reach})) {
        const Vec2 way = (other.center() - position()).normalized();
        if (other.as<Target>() == nullptr || wall_between(scene(), position(), other.center(), &other)) continue;
        deal(other, {Blow::Kind::blast, cracker.damage, way, this});
    }
}

void Firecracker::render(Canvas& canvas) const {
    const Vec2 at = drawn_position(canvas);
    if (age_ >= cracker.fuse_steps) {
        const float share = static_cast<float>(age_ - cracker.fuse_steps) / cracker.fade_steps;
        cast_firelight(canvas, at, 3 * cracker.reach * (1 - share), age_);
        draw_shock_ring(canvas, at, cracker.reach, share);
        return sparks_.render(canvas);
    }
    const Sprite icon{.image = "ui/items.json",
                      .frame = items_of(scene().services()).at("firecracker").icon,
                      .flash = age_ > cracker.toss_steps && age_ / 4 % 2 == 0 ? 0.6F : 0};
    const float height = hop(std::min(age_, cracker.toss_steps), cracker.toss_steps, cracker.toss_height);
    draw_shadow(canvas, at, 22);
    canvas.draw(icon, at - Vec2{16, 26 + height});
    cast_firelight(canvas, at, 56, age_);
}

}  // namespace isle
