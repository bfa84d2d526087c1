#include "interface/defeat_screen.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/ui/theme.hpp>

#include "interface/seascape.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float from = 15;  ///< In steps.
    float until = 60;
    float high_water = 196;  ///< From the top of the view.
    float words = 92;
    int stars = 40;
    Color night = Color::hex(0x10122E);
} flood;

float share_between(float time, float from, float until) {
    return std::clamp((time - from) / (until - from), 0.F, 1.F);
}

}  // namespace

DefeatScreen::DefeatScreen(const kit::Hero& hero)
    : kit::DefeatScreen(hero), fallen_(hero.sprite()), fallen_at_(hero.position() + hero.scene().scroller().offset()) {}

void DefeatScreen::wake() {
    kit::Place::current(services()).emit(TryingAgain{});
    kit::DefeatScreen::wake();
}

void DefeatScreen::render(Canvas& canvas) const {
    const auto time = static_cast<float>(steps());
    const auto& theme = service<Theme>();
    const Size view = canvas.size();
    canvas.set_pass(Pass::screen);
    canvas.fill(Rect{{}, view}, flood.night.faded(share_between(time, 0, 40)));
    for (int star = 0; star < flood.stars; ++star) {
        const Vec2 at{star * 278 % 632 + 4, (star * star * 26 + star * 58) % 180 + 4};
        const float twinkle = 0.6F + 0.4F * math::sin(time / 9 + static_cast<float>(star));
        canvas.fill(Rect{at, {2, 2}}, theme.text.color.faded(twinkle * share_between(time, 30, 60)));
    }

    const float to_rise = 1 - share_between(time, flood.from, flood.until);
    const float water = flood.high_water + (view.height + 20 - flood.high_water) * to_rise * to_rise;
    Sprite fallen = fallen_;
    fallen.opacity = to_rise;
    canvas.draw(fallen, fallen_at_);
    draw_drifting(canvas, "ui/swell_far.png", time * 0.5F, water + 4 * math::sin(time / 19));
    canvas.draw(Sprite{.image = "ui/lost_hat.png"}, {view.width / 2 - 32, water - 4 + 4 * math::sin(time / 14)});
    draw_drifting(canvas, "ui/swell_near.png", -time, water + 24 + 4 * math::sin(time / 14 + 1));

    const float shown = share_between(time, 35, 55);
    const auto& strings = service<Strings>();
    draw_banner(canvas, services(), strings.styled("butai.defeat"), strings.styled("butai.defeat.line"),
                {view.width / 2, flood.words + 16}, shown);
}

}  // namespace isle
