#include "kit/screens/thought.hpp"

#include <algorithm>
#include <cmath>

#include "butai/kit/hero.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/scene/ease.hpp"
#include "butai/ui/theme.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    int steps = 6 * steps_per_second;
    float slide_steps = 8;
    float buttons = 110;   ///< What the on-screen buttons take of the lower right corner.
    float veiled = 0.45F;  ///< The plate's opacity while somebody is behind it.
    Vec2 padding{10, 3};
} dock;

}  // namespace

TextStyle Thought::style(const Services& game) {
    TextStyle style = game.service<Theme>().text;
    style.width = std::max(1.F, game.view_size().width - dock.buttons - 2 * dock.padding.x);
    return style;
}

bool Thought::step(const Scene& scene) {
    if (words.empty() || (still_true && !still_true())) return false;
    const kit::Hero* hero = scene.first<kit::Hero>();
    if (hero != nullptr && !hero->active()) return shown_for == 0;
    return ++shown_for < dock.steps;
}

void Thought::draw(Canvas& canvas, const Scene& scene) const {
    if (shown_for == 0) return;
    const auto from_an_end = static_cast<float>(std::min(shown_for, dock.steps - shown_for));
    draw_dock(canvas, scene, words.in(scene.service<Strings>()), std::min(from_an_end / dock.slide_steps, 1.F));
}

void draw_dock(Canvas& canvas, const Scene& scene, const StyledText& words, float risen) {
    const TextStyle style = Thought::style(scene.services());
    const Size inner = kit::drawn_size(canvas.assets(), words, style);
    const Size size{inner.width + 2 * dock.padding.x, inner.height + 2 * dock.padding.y};
    const Size view = canvas.size();
    const float left =
        std::clamp(view.width - dock.buttons - size.width, 0.F, std::max(0.F, (view.width - size.width) / 2));
    const Vec2 corner{std::floor(left), view.height - std::floor(size.height * ease::out_quad(risen))};
    const Rect plate{corner, {size.width, size.height + 4}};  // Its lower rim is out of view.
    canvas.set_pass(Pass::screen);
    kit::draw_label_plate(canvas, plate, kit::hidden_by(scene, plate) > 0 ? dock.veiled : 1);
    canvas.text(words, corner + dock.padding + Vec2{0, 1}, style);
}

}  // namespace butai::detail
