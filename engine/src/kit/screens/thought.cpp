#include "kit/screens/thought.hpp"

#include <algorithm>
#include <cmath>

#include "butai/kit/hud.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/scene/ease.hpp"
#include "butai/ui/theme.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    int steps = 7 * steps_per_second;
    float slide_steps = 14;
    float margin = 6;
    float buttons = 110;    ///< What the on-screen buttons take of the lower right corner.
    float dots = 14;        ///< The room of the bubbles that lead up to it.
    float clearance = 10;   ///< Kept between it and what it must not hide.
    int settle_steps = 45;  ///< It stays at one edge for at least so long.
    float boss_bar = 28;    ///< Is left free at the foot while there is a boss.
    Vec2 padding{8, 5};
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

Rect Thought::area(const Scene& scene, bool top) const {
    const Services& game = scene.services();
    const Size inner = kit::drawn_size(game.assets(), words.in(game.service<Strings>()), style(game));
    const Size size{inner.width + 2 * bubble.padding.x, inner.height + 2 * bubble.padding.y};
    const float view = game.view_size().width;
    const float left = std::clamp(view - bubble.buttons - size.width, 0.F, std::max(0.F, (view - size.width) / 2));
    return {
        {std::floor(left), top ? kit::Hud::height + 4 * bubble.margin : foot_of(scene) - bubble.margin - size.height},
        size};
}

bool Thought::step(const Scene& scene) {
    const auto hidden_at = [&](bool top) { return kit::hidden_by(scene, area(scene, top).grown(bubble.clearance)); };
    // Enemies alone do not move it: they come and go too fast.
    const bool may_move = shown_for == 0 || (at_edge_for > bubble.settle_steps && hidden_at(at_top) >= 3);
    if (may_move && hidden_at(!at_top) < hidden_at(at_top)) {
        at_top = !at_top;
        at_edge_for = 0;
    }
    ++at_edge_for;
    if (still_true && !still_true())
        shown_for = std::max(shown_for, bubble.steps - static_cast<int>(bubble.slide_steps));
    return ++shown_for < bubble.steps;
}

void Thought::draw(Canvas& canvas, const Scene& scene) const {
    if (shown_for == 0) return;
    const auto& theme = scene.service<Theme>();
    const StyledText& text = words.in(scene.service<Strings>());
    const TextStyle lettering = style(scene.services());
    const Rect place = area(scene, at_top);
    const Size size = place.size();
    const auto from_an_end = static_cast<float>(std::min(at_edge_for, bubble.steps - shown_for));
    const float out = 1 - ease::out_quad(std::min(from_an_end / bubble.slide_steps, 1.F));
    const Vec2 corner{place.x, std::floor(place.y + out * (at_top ? -place.bottom() : canvas.size().height - place.y))};

    canvas.set_pass(Pass::screen);
    kit::draw_label_plate(canvas, {corner, size});
    for (const Circle& dot :
         {Circle{corner + Vec2{-5, size.height - 9}, 3}, Circle{corner + Vec2{-12, size.height - 3}, 2}}) {
        canvas.fill(Circle{dot.center, dot.radius + 1}, theme.well);
        canvas.fill(dot, theme.text.color);
    }
    canvas.text(text, corner + bubble.padding, lettering);
}

}  // namespace butai::detail
