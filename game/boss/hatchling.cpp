#include "boss/hatchling.hpp"

#include <butai/graphics/canvas.hpp>

#include "hero/hero.hpp"

namespace isle {

Hatchling::Hatchling(Vec2 feet)
    : Enemy(feet, {.sheet = "sprites/hatchling.json",
                   .footprint = {24, 14},
                   .speed = 0.7F,
                   .sight = 800,
                   .loot = 0.5F,
                   .lunge = {.sound = "sounds/crab_snap.wav", .wind_up = 36}}) {
    voice = Voice("crab", 1.3F);
    ignore("boss");
    ignore("rock");
}

void Hatchling::render(Canvas& canvas) const {
    Enemy::render(canvas);
    canvas.light(center(), {.radius = 48, .color = Color::hex(0x8A6A40)});
}

void Hatchling::think(Step& /*step*/) {
    const Hero* hero = prey();
    if (hero != nullptr && !lunge_at(*hero)) walk_toward(hero->center());
}

}  // namespace isle
