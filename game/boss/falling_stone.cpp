#include "boss/falling_stone.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "combat/effects.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    int steps = 60;
    float speed = 12;
    float radius = 22;
    int damage = 1;
    Color warning = Color::hex(0xE8533F);
} fall_tuning;
}  // namespace

FallingStone::FallingStone(Vec2 at) : Figure(at, "sprites/rock.json", {24, 16}), steps_left_(fall_tuning.steps) {
    on<Spawned>([this] { set_hittable(false); });
    on<AnimationEnded>([this] { release(); });
}

void FallingStone::update(Step& /*step*/) {
    if (steps_left_ == 0) return;
    if (--steps_left_ > 0) return;
    play("breaking", Play::once);
    play_sound(*this, "sounds/pot_break.wav");
    for (Hero& hero : scene().all<Hero>()) {
        if (distance(hero.center(), center()) < fall_tuning.radius) hero.hurt(fall_tuning.damage, *this);
    }
}

float FallingStone::height() const { return static_cast<float>(steps_left_) * fall_tuning.speed; }

void FallingStone::render(Canvas& canvas) const {
    Figure::render(canvas);
    if (steps_left_ == 0) return;
    canvas.set_depth({layer(), 0});
    for (const float inset : {0.0F, 1.0F, 2.0F})
        canvas.outline(Circle{center(), fall_tuning.radius - inset}, fall_tuning.warning);
}

}  // namespace isle
