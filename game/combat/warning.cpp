#include "combat/warning.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/hero.hpp>
#include <butai/scene/scene.hpp>
#include <limits>

namespace isle {

namespace {
constexpr struct {
    Color ground = Color::hex(0xA53043);
    Color paint = Color::hex(0xE8533F);
    Color hot = Color::hex(0xFFB070);
    Color glow = Color::hex(0x904838);  ///< So that it shows in the dark.
    float fade_in_steps = 5;
    int hot_steps = 6;
} warning_look;
}  // namespace

Warning::Warning(const WarningOptions& options)
    : area_(options.area),
      steps_(std::max(options.steps, 1)),
      linger_(options.linger),
      damage_(options.damage),
      source_(options.source),
      has_source_(options.source != nullptr) {
    set_position(area_.middle());
}

void Warning::update(Step& /*step*/) {
    if (++age_ > steps_ + linger_ || (has_source_ && !source_)) return release();
    if (damage_ == 0 || steps_left() > 0) return;
    for (kit::Hero& hero : scene().all<kit::Hero>()) {
        if (covers(hero.center())) hero.hurt(damage_, source_ ? *source_ : *this);
    }
}

void Warning::render(Canvas& canvas) const {
    const float shown = std::min(1.0F, static_cast<float>(age_ + 1) / warning_look.fade_in_steps);
    const float filled = std::clamp(static_cast<float>(age_) / static_cast<float>(steps_), 0.05F, 1.0F);
    const bool hot = age_ >= steps_ && age_ < steps_ + warning_look.hot_steps;
    const Polygon whole = area_.outline();
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    canvas.fill(whole, warning_look.ground.faded(0.38F * shown));
    canvas.fill(area_.outline(filled), (hot ? warning_look.hot : warning_look.paint).faded(0.5F * shown));
    Vec2 last = whole.points.back();
    for (const Vec2 corner : whole.points) {
        canvas.line(last, corner, warning_look.paint.faded(shown), 2);
        last = corner;
    }
    canvas.light(area_.middle(), {.radius = area_.reach() + 32, .color = warning_look.glow, .intensity = shown});
}

}  // namespace isle
