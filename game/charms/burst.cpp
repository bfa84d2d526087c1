#include "charms/burst.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr int burst_steps = 20;
constexpr int burst_rays = 12;
}  // namespace

Burst::Burst(const Circle& area, BurstEffect effect) : Actor(area.center), area_(area), effect_(effect) {
    set_layer(1);
}

void Burst::update(Step& /*step*/) {
    if (++age_ >= burst_steps) return release();
    if (age_ > 1) return;
    for (Actor& other : scene().actors_in(area_)) {
        auto* enemy = other.as<Enemy>();
        if (enemy == nullptr) continue;
        const Vec2 away = (enemy->center() - area_.center).normalized();
        // Not by `deal`, after which the load that is passing through him could hit him again.
        if (effect_.damage > 0) enemy->take({Blow::Kind::blast, effect_.damage, away, this});
        if (effect_.daze_steps > 0) enemy->daze(effect_.daze_steps);
    }
}

void Burst::render(Canvas& canvas) const {
    const float left = 1 - static_cast<float>(age_) / burst_steps;
    const float radius = area_.radius * (1 - 0.8F * left * left);
    const Color color = effect_.color.faded(0.3F + 0.7F * left);
    canvas.set_pass(Pass::unlit);
    canvas.fill(Circle{area_.center, radius}, effect_.color.faded(0.35F * left * left));
    for (const float inset : {0.0F, 1.0F, 2.0F}) canvas.outline(Circle{area_.center, radius - inset}, color);
    for (int ray = 0; ray < burst_rays; ++ray) {
        const Vec2 out = Vec2::from_angle(2 * math::pi * static_cast<float>(ray) / burst_rays);
        canvas.line(area_.center + out * (radius - 16 * left), area_.center + out * (radius + 8 * left),
                    ray % 2 == 0 ? colors::white.faded(left) : color, 2);
    }
}

}  // namespace isle
