#include "interface/defeat_screen.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/ui/theme.hpp>

#include "interface/seascape.hpp"

namespace isle {

namespace {

constexpr struct {
    float from = 15;  ///< In steps.
    float until = 60;
    float high_water = 196;  ///< From the top of the view.
    float words = 92;
} flood;

float share_between(float time, float from, float until) {
    return std::clamp((time - from) / (until - from), 0.F, 1.F);
}

}  // namespace

DefeatScreen::DefeatScreen(const kit::Hero& hero)
    : kit::DefeatScreen(hero), fallen_(hero.sprite()), fallen_at_(hero.position() + hero.scene().scroller().offset()) {}

void DefeatScreen::render(Canvas& canvas) const {
    const auto time = static_cast<float>(steps());
    const auto& theme = service<Theme>();
    const Size view = canvas.size();
    canvas.set_pass(Pass::screen);
    canvas.fill(Rect{{}, view}, theme.well.faded(0.9F * share_between(time, 0, 30)));

    const float to_rise = 1 - share_between(time, flood.from, flood.until);
    const float water = flood.high_water + (view.height + 20 - flood.high_water) * to_rise * to_rise;
    Sprite fallen = fallen_;
    fallen.opacity = to_rise;
    canvas.draw(fallen, fallen_at_);
    draw_drifting(canvas, "ui/swell_far.png", time * 0.5F, water + 4 * math::sin(time / 19));
    canvas.draw(Sprite{.image = "ui/lost_hat.png"}, {view.width / 2 - 32, water - 4 + 4 * math::sin(time / 14)});
    draw_drifting(canvas, "ui/swell_near.png", -time, water + 24 + 4 * math::sin(time / 14 + 1));

    const float shown = share_between(time, 35, 55);
    TextStyle heading = caption_style(services(), 2);
    heading.color = theme.warning.faded(shown);
    TextStyle line = caption_style(services());
    line.color = line.color.faded(shown);
    if (shown == 0) return;
    canvas.text(service<Strings>().styled("butai.defeat"), {view.width / 2, flood.words}, heading);
    canvas.text(service<Strings>().styled("butai.defeat.line"), {view.width / 2, flood.words + 42}, line);
}

}  // namespace isle
