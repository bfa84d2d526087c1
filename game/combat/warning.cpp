#include "combat/warning.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/hero.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <limits>

namespace isle {

namespace {
constexpr struct {
    Color shade = Color::hex(0x3F1028);
    Color paint = Color::hex(0xFF3B3B);
    Color hot = Color::hex(0xFFE878);
    Color dashes = Color::hex(0xFDFAF0);
    Color glow = Color::hex(0x904838);  ///< So that it shows in the dark.
    float shade_opacity = 0.24F;
    float fill_opacity = 0.4F;
    float fade_in_steps = 5;
    int urgent_steps = 12;  ///< Before the attack, in which its rim is whole and flickers.
    float dash = 14;        ///< From the start of one dash of the rim to the next.
    float march = 0.5F;     ///< Pixels a step.
} warning_look;

// Dashes that march round the outline. `share` of each gap is drawn.
void draw_rim(Canvas& canvas, const Polygon& outline, float marched, float share, Color color, float thickness) {
    float along = -std::fmod(marched, warning_look.dash);
    Vec2 from = outline.points.back();
    for (const Vec2 to : outline.points) {
        const float length = distance(from, to);
        const Vec2 way = (to - from).normalized();
        while (along < length) {
            const float end = along + warning_look.dash * share;
            if (end > 0)
                canvas.line(from + way * std::max(along, 0.0F), from + way * std::min(end, length), color, thickness);
            if (end > length) break;
            along += warning_look.dash;
        }
        along -= length;
        from = to;
    }
}

// The edge of the attack when it has come `share` of its way, without the parts that run along the rim.
void draw_front(Canvas& canvas, const Zone& area, float share, Color color) {
    const Polygon outline = area.outline(share);
    for (std::size_t i = 1; i < outline.points.size(); ++i) {
        const Vec2 from = outline.points[i - 1];
        const Vec2 to = outline.points[i];
        if (area.covers(lerp(from, to, 0.5F), -2)) canvas.line(from, to, color, 2);
    }
}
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
    const float left = std::min(1.0F, static_cast<float>(steps_ + linger_ - age_ + 1) / warning_look.fade_in_steps);
    const bool urgent = steps_left() < warning_look.urgent_steps;
    // Those that overlap share one coat of paint.
    const auto overlapping = std::ranges::count_if(scene().all<Warning>(), [this](const Warning& other) {
        return &other == this || other.covers(area_.middle(), 16) || covers(other.area_.middle(), 16);
    });
    const float coat = shown * left / static_cast<float>(std::max<std::ptrdiff_t>(overlapping, 1));
    const Polygon whole = area_.outline();
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    canvas.fill(whole, warning_look.shade.faded(warning_look.shade_opacity * coat));
    canvas.fill(area_.outline(filled),
                (steps_left() == 0 ? warning_look.hot : warning_look.paint).faded(warning_look.fill_opacity * coat));
    if (steps_left() > 0) {
        draw_front(canvas, area_, filled, warning_look.hot.faded(0.9F * shown));
        draw_front(canvas, area_, filled * 0.6F, warning_look.hot.faded(0.4F * shown));
    }
    const float marched = static_cast<float>(age_) * warning_look.march;
    // Dark, red and white together: one of them stands out on any ground.
    draw_rim(canvas, whole, 0, 1, warning_look.shade.faded(0.8F * shown * left), 5);
    draw_rim(canvas, whole, 0, 1, warning_look.paint.faded(shown * left), 3);
    draw_rim(canvas, whole, marched, urgent ? 1 : 0.5F,
             (urgent && age_ / 3 % 2 == 0 ? warning_look.hot : warning_look.dashes).faded(shown * left), 2);
    canvas.light(area_.middle(), {.radius = area_.reach() + 32, .color = warning_look.glow, .intensity = shown});
}

}  // namespace isle
