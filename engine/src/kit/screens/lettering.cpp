#include "butai/kit/lettering.hpp"

#include <algorithm>
#include <cmath>

#include "butai/kit/hero.hpp"
#include "butai/scene/ease.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/theme.hpp"
#include "graphics/typesetter.hpp"
#include "kit/screens/parts.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    Color fill = Color::hex(0x1F2F63);
    Color fold = Color::hex(0x161F45);
    Color rim = Color::hex(0xDBB273);
    Color ink = Color::hex(0x1B1528);
    Vec2 padding{20, 6};
    float tail = 22;  ///< How far a ribbon's ends stick out.
} plates;

// `way` is -1 for the left end, and 1 for the right. Each row is shorter toward the middle, which cuts a notch.
void draw_ribbon_end(Canvas& canvas, const Rect& ribbon, float way) {
    const float root = ribbon.center().x + way * (ribbon.width / 2 - 4);
    const int rows = static_cast<int>(ribbon.height) - 6;
    for (int row = 0; row < rows; ++row) {
        const int from_edge = std::min(row, rows - 1 - row);
        const float length = plates.tail + 4 - std::floor(static_cast<float>(from_edge) * 0.6F);
        const auto stroke = [&](float reach, Color color) {
            canvas.fill(Rect{way > 0 ? root : root - reach, ribbon.y + 9 + static_cast<float>(row), reach, 1}, color);
        };
        stroke(length, plates.ink);
        if (from_edge > 0) stroke(length - 1, plates.rim);
        if (from_edge > 1) stroke(length - 3, plates.fold);
    }
}

}  // namespace

TextStyle caption_style(const Services& game, int scale) {
    const auto& theme = game.service<Theme>();
    return {.size = theme.text.size * scale,
            .color = theme.text.color,
            .align = Align::center,
            .line_gap = theme.text.line_gap,
            .outline = theme.well};
}

StyledText headed(const Services& game, const std::string& heading, const std::string& body) {
    return {heading + "\n" + body, {{.end = heading.size(), .color = game.service<Theme>().accent}}};
}

Size drawn_size(Assets& assets, const StyledText& words, const TextStyle& style) {
    return {detail::drawn_width(assets, words, style), measure(assets, words, style).height};
}

void draw_label_plate(Canvas& canvas, const Rect& area, float opacity) {
    if (opacity >= 1) return Panel{.fill = plates.fill, .border = plates.rim}.draw(canvas, area);
    canvas.fill(area.grown(-2), plates.fill.faded(opacity));
    canvas.outline(area.grown(-1), plates.rim.faded(opacity));
}

void draw_banner(Canvas& canvas, const Services& game, const StyledText& title, const StyledText& caption, Vec2 middle,
                 float open) {
    if (open <= 0) return;
    const float room = 2 * (std::min(middle.x, canvas.size().width - middle.x) - plates.padding.x - plates.tail);
    TextStyle large = caption_style(game, 2);
    if (measure(canvas.assets(), title, large).width > room) large = caption_style(game);
    TextStyle small = caption_style(game);
    small.color = game.service<Theme>().accent;
    const Size words = measure(canvas.assets(), title, large);
    const Size under = caption.text.empty() ? Size{} : measure(canvas.assets(), caption, small);
    const float half = std::floor((std::max(words.width, under.width) / 2 + plates.padding.x) * ease::out_quad(open));
    const float height = words.height + under.height + 2 * plates.padding.y;
    const Rect ribbon{middle.x - half - 4, std::floor(middle.y - height / 2), 2 * half + 8, height};

    detail::draw_ribbon(canvas, ribbon);
    canvas.set_clip(ribbon.grown(-3));
    canvas.text(title, {middle.x, ribbon.y + plates.padding.y - 1}, large);
    canvas.text(caption, {middle.x, ribbon.y + plates.padding.y + words.height - 1}, small);
    canvas.set_clip(std::nullopt);
}

int hidden_by(const Scene& scene, const Rect& area) {
    const Scroller& camera = scene.scroller();
    const Rect covered{camera.view().top_left() + area.top_left() / camera.zoom(),
                       {area.width / camera.zoom(), area.height / camera.zoom()}};
    const auto is_under = [&](const Actor& actor) {
        const auto* figure = actor.as<SpriteActor>();
        const Rect body = figure != nullptr ? Rect{figure->position(), figure->size()} : actor.bounds();
        return actor.visible() && body.x < covered.right() && body.right() > covered.x && body.y < covered.bottom() &&
               body.bottom() > covered.y;
    };
    return static_cast<int>(4 * std::ranges::count_if(scene.all<Hero>(), is_under) +
                            3 * std::ranges::count_if(scene.all<Actor>("boss"), is_under) +
                            std::ranges::count_if(scene.all<Actor>("enemy"), is_under));
}

}  // namespace butai::kit

void butai::detail::draw_ribbon(Canvas& canvas, const Rect& area) {
    kit::draw_ribbon_end(canvas, area, -1);
    kit::draw_ribbon_end(canvas, area, 1);
    kit::draw_label_plate(canvas, area);
}
