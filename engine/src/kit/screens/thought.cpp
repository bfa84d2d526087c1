#include "kit/screens/thought.hpp"

#include <algorithm>
#include <cmath>

#include "butai/kit/hud.hpp"
#include "butai/scene/ease.hpp"
#include "butai/ui/theme.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    int steps = 7 * steps_per_second;
    float slide_steps = 14;
    float margin = 6;
    float buttons = 110;  ///< What the on-screen buttons take of the lower right corner.
    float dots = 14;      ///< The room of the bubbles that lead up to it.
    float near_hero = 44;
    float boss_bar = 28;  ///< Is left free at the foot while there is a boss.
    Vec2 padding{8, 4};
} bubble;

float foot_of(const Scene& scene) {
    return scene.services().view_size().height - (scene.first<Actor>("boss") != nullptr ? bubble.boss_bar : 0);
}

}  // namespace

TextStyle Thought::style(const Services& game) {
    TextStyle style = game.service<Theme>().text;
    style.width =
        std::max(1.F, game.view_size().width - bubble.buttons - bubble.margin - bubble.dots - 2 * bubble.padding.x);
    return style;
}

bool Thought::step(const Scene& scene) {
    if (const auto* hero = scene.first<kit::Hero>()) {
        const Rect view = scene.scroller().view();
        const float share = (hero->center().y - view.y) / view.height;
        if (foot_of(scene) - share * scene.services().view_size().height < bubble.near_hero) at_top = true;
        if (share < 0.5F) at_top = false;
    }
    return ++shown_for < bubble.steps;
}

void Thought::draw(Canvas& canvas, const Scene& scene) const {
    if (shown_for == 0) return;
    const auto& theme = scene.service<Theme>();
    const StyledText& text = words.in(scene.service<Strings>());
    const TextStyle lettering = style(scene.services());
    const Size inner = measure(canvas.assets(), text, lettering);
    const Size size{inner.width + 2 * bubble.padding.x, inner.height + 2 * bubble.padding.y};

    const auto from_an_end = static_cast<float>(std::min(shown_for, bubble.steps - shown_for));
    const float out = 1 - ease::out_quad(std::min(from_an_end / bubble.slide_steps, 1.F));
    const Size view = canvas.size();
    const float left =
        std::clamp(view.width - bubble.buttons - size.width, 0.F, std::max(0.F, (view.width - size.width) / 2));
    const float top = at_top ? kit::Hud::height + 2 * bubble.margin : foot_of(scene) - bubble.margin - size.height;
    const Vec2 corner{std::floor(left), std::floor(top + out * (at_top ? -top - size.height : view.height - top))};

    canvas.set_pass(Pass::screen);
    const Panel cloud{.fill = theme.well, .border = theme.text.color};
    cloud.draw(canvas, {corner, size});
    for (const Circle& dot :
         {Circle{corner + Vec2{-5, size.height - 9}, 3}, Circle{corner + Vec2{-12, size.height - 3}, 2}}) {
        canvas.fill(Circle{dot.center, dot.radius + 1}, theme.well);
        canvas.fill(dot, theme.text.color);
    }
    canvas.text(text, corner + bubble.padding, lettering);
}

}  // namespace butai::detail
