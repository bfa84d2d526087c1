#include "dredge/haul.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr struct {
    int steps = 40;
    float top = 64;  ///< Of its arc, in pixels.
} haul;
}  // namespace

Haul::Haul(Sprite picture, Vec2 from, Vec2 to, Arrive arrive)
    : Actor(from),
      picture_(std::move(picture)),
      from_(from),
      to_(to),
      arrive_(std::move(arrive)),
      drips_({.size = 3, .color = Color::hex(0xC4F3E8), .life = 22, .speed = 1.2F, .gravity = {0, 0.2F}}) {}

Haul::Haul(Sprite picture, Vec2 from, const Actor& catcher, Arrive arrive)
    : Haul(std::move(picture), from, catcher.center(), std::move(arrive)) {
    catcher_ = catcher;
}

Vec2 Haul::lift() const { return waist_height - Vec2{0, hop(age_, haul.steps, haul.top)}; }

void Haul::update(Step& /*step*/) {
    if (catcher_) to_ = catcher_->center();
    const float share = static_cast<float>(++age_) / haul.steps;
    set_position(lerp(from_, to_, share), Arrival::smooth);
    picture_.rotation = 2 * math::pi * share;
    drips_.stream(position() + lift(), 1);
    drips_.step();
    if (age_ < haul.steps) return;
    Effects::of(scene()).show("sprites/splash.json", to_ + waist_height);
    arrive_(scene());
    release();
}

void Haul::render(Canvas& canvas) const {
    const Vec2 at = drawn_position(canvas);
    draw_shadow(canvas, at, 20);
    canvas.set_pass(Pass::unlit);
    drips_.render(canvas);
    canvas.draw(picture_, at + lift() - measure(canvas.assets(), picture_).half());
}

}  // namespace isle
