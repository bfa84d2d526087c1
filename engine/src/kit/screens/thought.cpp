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
    float buttons = 110;  ///< What the on-screen buttons take of the lower right corner.
    float dots = 14;      ///< The room of the bubbles that lead up to it.
    float clearance = 4;  ///< Kept between it and what it must not hide.
    float raise = 56;
    int settle_steps = 45;  ///< It stays in one row for at least so long.
    float boss_bar = 28;    ///< Is left free at the foot while there is a boss.
    Vec2 padding{8, 5};
} bubble;

float foot_of(const Scene& scene) {
    const bool has_bar = scene.first<Actor>("boss") != nullptr || scene.first<Actor>("boss_bar") != nullptr;
    return scene.services().view_size().height - (has_bar ? bubble.boss_bar : 0);
}

}  // namespace

TextStyle Thought::style(const Services& game) {
    TextStyle style = game.service<Theme>().text;
    style.width =
        std::max(1.F, game.view_size().width - bubble.buttons - bubble.margin - bubble.dots - 2 * bubble.padding.x);
    return style;
}

Rect Thought::area(const Scene& scene, Row where) const {
    const Services& game = scene.services();
    const Size inner = kit::drawn_size(game.assets(), words.in(game.service<Strings>()), style(game));
    const Size size{inner.width + 2 * bubble.padding.x, inner.height + 2 * bubble.padding.y};
    const float view = game.view_size().width;
    const float left = std::clamp(view - bubble.buttons - size.width, 0.F, std::max(0.F, (view - size.width) / 2));
    const float raised = where == Row::raised ? bubble.raise : where == Row::middle ? 2 * bubble.raise : 0;
    const float top = where == Row::top ? kit::Hud::height + 4 * bubble.margin
                                        : foot_of(scene) - bubble.margin - size.height - raised;
    return {{std::floor(left), top}, size};
}

bool Thought::step(const Scene& scene, bool top_is_taken) {
    // Enemies do not count: they come and go too fast.
    const auto hidden_in = [&](Row where) {
        const int hidden = kit::hidden_by(scene, area(scene, where).grown(bubble.clearance));
        return (hidden >= 3 ? hidden : 0) + (where == Row::top && top_is_taken ? 2 : 0);
    };
    if (shown_for == 0 || (in_row_for > bubble.settle_steps && hidden_in(row) > 0)) {
        const Row best = std::ranges::min({Row::foot, Row::top, Row::raised, Row::middle}, {}, hidden_in);
        if (hidden_in(best) < hidden_in(row)) {
            row = best;
            in_row_for = 0;
        }
    }
    ++in_row_for;
    if (still_true && !still_true())
        shown_for = std::max(shown_for, bubble.steps - static_cast<int>(bubble.slide_steps));
    return ++shown_for < bubble.steps;
}

void Thought::draw(Canvas& canvas, const Scene& scene) const {
    if (shown_for == 0) return;
    const auto& theme = scene.service<Theme>();
    const StyledText& text = words.in(scene.service<Strings>());
    const TextStyle lettering = style(scene.services());
    const bool at_top = row == Row::top;
    const Rect place = area(scene, row);
    const Size size = place.size();
    const auto from_an_end = static_cast<float>(std::min(in_row_for, bubble.steps - shown_for));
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
