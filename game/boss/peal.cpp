#include "boss/peal.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "combat/warning.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    int warning_steps = 66;
    float speed = 4;
    float reach = 230;
    float half_thickness = 6;  ///< More than half of what it and a dash cover in a step, so she cannot slip through.
    float half_gap = math::radians(28);
    float gap_aside = 44;  ///< From her to the gap's nearer edge: she walks that in half the warning, even laden.
    float nearest_shelter = 90;
    int damage = 1;
    int arc_pieces = 48;
    Color sound = Color::hex(0xFFE878);
} peal_tuning;

}  // namespace

Peal::Peal(Vec2 at, Hero& hero) : hero_(hero) {
    set_position(at);
    const Vec2 to_her = hero.center() - at;
    const float away = std::max(to_her.length(), peal_tuning.nearest_shelter);
    const float turn = peal_tuning.half_gap + peal_tuning.gap_aside / away;
    const float first_side = hero.scene().random().chance(0.5F) ? 1 : -1;
    for (const float side : {first_side, -first_side, 0.0F}) {
        gap_ = to_her.angle() + side * turn;
        const Vec2 shelter = at + gap() * away;
        const bool reachable = !wall_between(hero.scene(), hero.center(), shelter);
        if (reachable && hero.fits_at(shelter - hero.hit_area().center())) break;
    }
    on<Spawned>([this] {
        const auto spreading = static_cast<int>(peal_tuning.reach / peal_tuning.speed);
        scene().spawn<Warning>(
            WarningOptions{.area = area(), .steps = peal_tuning.warning_steps, .linger = spreading, .source = this});
    });
}

float Peal::radius() const {
    return static_cast<float>(std::max(0, age_ - peal_tuning.warning_steps)) * peal_tuning.speed;
}

Zone Peal::area() const {
    return Zone::fan(position(), peal_tuning.reach, gap_ + math::pi, math::pi - peal_tuning.half_gap);
}

void Peal::update(Step& /*step*/) {
    if (++age_ == peal_tuning.warning_steps) {
        play_sound(*this, "sounds/bell.wav");
        Effects::of(scene()).shake(3, 20);
    }
    if (radius() > peal_tuning.reach || !hero_) return release();
    const bool passing = std::abs(distance(hero_->center(), position()) - radius()) <= peal_tuning.half_thickness;
    if (radius() > 0 && passing && area().covers(hero_->center())) hero_->hurt(peal_tuning.damage, *this);
}

void Peal::render(Canvas& canvas) const {
    canvas.set_pass(Pass::unlit);
    if (radius() == 0) return;
    for (const float echo : {2, 1, 0}) {
        draw_arc(canvas, std::max(0.0F, radius() - 10 * echo), peal_tuning.sound.faded(1 - echo / 3), 6 - 2 * echo);
    }
}

void Peal::draw_arc(Canvas& canvas, float at_radius, Color color, float thickness) const {
    const float piece = 2 * (math::pi - peal_tuning.half_gap) / static_cast<float>(peal_tuning.arc_pieces);
    const auto point = [&](int i) {
        return position() + Vec2::from_angle(gap_ + peal_tuning.half_gap + piece * static_cast<float>(i)) * at_radius;
    };
    for (int i = 0; i < peal_tuning.arc_pieces; ++i) canvas.line(point(i), point(i + 1), color, thickness);
}

}  // namespace isle
