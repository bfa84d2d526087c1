#include "interface/chart_screen.hpp"

#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/journey.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>

#include "interface/leads.hpp"
#include "interface/marks.hpp"

namespace isle {

namespace {

constexpr char chart_sheet[] = "ui/map.json";

struct Region {
    const char* name;
    Vec2 label{0, 22};  ///< From the region to the middle of its name, which must keep clear of the others.
};

constexpr Region regions[] = {{"village"},
                              {"lighthouse", {84, 0}},
                              {"pier"},
                              {"wood"},
                              {"wood_hollow", {-40, -32}},
                              {"cliffs_cove", {10, 30}},
                              {"cliffs", {70, -20}},
                              {"cave", {24, 26}},
                              {"tide_pit"}};

Vec2 on_chart(Assets& assets, const std::string& region) {
    return assets.get<Sheet>(chart_sheet).slice(region).value().bounds.center();
}

void draw_centered(Canvas& canvas, const Sprite& sprite, Vec2 middle) {
    canvas.draw(sprite, middle - measure(canvas.assets(), sprite).half());
}

class Chart : public ui::Widget {
public:
    /// `step` is the story's next, if it has one.
    Chart(std::string here, const Item* step) : here_(std::move(here)) {
        if (step == nullptr) return;
        goal_ = region_of(step->text("map"));
        task_ = Phrase("lead." + step->id);
    }

    bool selectable() const override { return false; }
    Size measure(const Services& game, float /*width*/) const override {
        return butai::measure(game.assets(), Sprite{.image = chart_sheet});
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        const Vec2 corner = area.center() - measure(game, 0).half();
        const Vec2 bob{0, game.steps() / 20 % 2 * 2};
        canvas.draw(Sprite{.image = chart_sheet}, corner);
        if (!goal_.empty()) {
            Sprite mark{.image = "sprites/target.json"};
            mark.scale = Vec2{1, 1} * (1.2F + bob.y / 10);
            draw_centered(canvas, mark, corner + on_chart(game.assets(), goal_) - Vec2{0, 4});
            draw_tag(canvas, game, task_.in(game.service<Strings>()), {area.center().x, corner.y + 6});
        }
        canvas.draw(Sprite{.image = "sprites/hero.json"}, corner + on_chart(game.assets(), here_) - Vec2{16, 22} - bob);
        for (const auto& [region, label] : regions) {
            const Vec2 middle = corner + on_chart(game.assets(), region) + label;
            const StyledText name = game.service<Strings>().styled(std::string("place.") + region);
            if (region == goal_ || region == here_) {
                draw_tag(canvas, game, name, middle);
            } else {
                const Size size = butai::measure(game.assets(), name);
                canvas.fill(Rect{middle - size.half(), size}.grown(2), Color::hex(0x1F2F63).faded(0.55F));
                canvas.text(name, middle - Vec2{0, 7}, {.align = Align::center, .outline = Color::hex(0x1B1528)});
            }
        }
    }

private:
    static void draw_tag(Canvas& canvas, const Services& game, const StyledText& words, Vec2 middle) {
        const auto& theme = game.service<Theme>();
        TextStyle style = theme.text;
        style.color = theme.accent;
        const Size size = butai::measure(game.assets(), words, style);
        const Vec2 corner{std::floor(middle.x - size.width / 2), std::floor(middle.y - size.height / 2)};
        theme.plate.draw(canvas, {corner - Vec2{7, 4}, {size.width + 14, size.height + 8}});
        canvas.text(words, corner, style);
    }

    Phrase task_;
    std::string here_;
    std::string goal_;
};

}  // namespace

std::string region_of(const std::string& place) {
    if (place.starts_with("cave") || place == "lair") return "cave";
    const auto is_it = [&](const Region& region) { return place == region.name; };
    if (std::ranges::any_of(regions, is_it)) return place;
    // A cellar or a nook is named after the place that it opens from.
    const std::size_t last_word = place.rfind('_');
    return last_word != std::string::npos ? region_of(place.substr(0, last_word)) : "village";
}

void draw_postcard(Canvas& canvas, const Services& game, const Rect& area, const std::string& region,
                   const Name& mark) {
    const Size whole = measure(game.assets(), Sprite{.image = chart_sheet});
    const Rect inside = Rect{{}, whole}.grown(-16);  // Clear of the chart's border.
    const Vec2 spot = region.empty() ? Vec2{inside.right(), inside.bottom()} : on_chart(game.assets(), region);
    const Vec2 corner{std::floor(std::clamp(spot.x - area.width / 2, inside.x, inside.right() - area.width)),
                      std::floor(std::clamp(spot.y - area.height / 2, inside.y, inside.bottom() - area.height))};
    canvas.fill(area.grown(6).moved({2, 3}), Color::hex(0x3F2535).faded(0.35F));
    canvas.fill(area.grown(6), Color::hex(0x3F2535));
    canvas.fill(area.grown(5), Color::hex(0xFFF6D6));
    canvas.set_clip(area);
    canvas.draw(Sprite{.image = chart_sheet}, area.top_left() - corner);
    if (!region.empty()) {
        draw_centered(canvas, {.image = mark},
                      area.top_left() + spot - corner - Vec2{0, 4 + game.steps() / 20 % 2 * 2});
    }
    canvas.set_clip(std::nullopt);
    draw_mark(canvas, "pin", {area.center().x - 9, area.y - 18});
}

ChartScreen::ChartScreen() : MenuScreen({.width = 536, .within = {0, 22, 640, 338}}, "chart") {}

void ChartScreen::set_up() {
    menu().add(Chart(region_of(state<Journey>().place()), next_step(kit::Place::current(services()))));
}

}  // namespace isle
