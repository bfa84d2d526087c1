#include "interface/chart_screen.hpp"

#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/journey.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>

#include "interface/quest_screen.hpp"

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
                              {"cliffs", {16, -30}},
                              {"cave", {24, 26}},
                              {"tide_pit"}};
constexpr std::pair<std::string_view, std::string_view> goals[] = {
    {"see_keeper", "lighthouse"}, {"crabs", "village"},        {"dens", "wood"}, {"cliffs", "cliffs"}, {"cave", "cave"},
    {"bellback", "cave"},         {"light_lamp", "lighthouse"}};

class Chart : public ui::Widget {
public:
    Chart(std::string here, std::string_view stage) : here_(std::move(here)) {
        for (const auto& [at_stage, region] : goals) {
            if (at_stage == stage) goal_ = region;
        }
    }

    bool selectable() const override { return false; }
    Size measure(const Services& game, float /*width*/) const override {
        return butai::measure(game.assets(), Sprite{.image = chart_sheet});
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        const Vec2 corner = area.center() - measure(game, 0).half();
        const Vec2 bob{0, game.steps() / 20 % 2 * 2};
        canvas.draw(Sprite{.image = chart_sheet}, corner);
        for (const auto& [region, label] : regions) {
            const Vec2 at = corner + game.assets().get<Sheet>(chart_sheet).slice(region).value().bounds.center();
            draw_name(canvas, game, region, at + label);
            if (region == goal_) canvas.draw(Sprite{.image = "sprites/target.json"}, at - Vec2{20, 24});
            if (region == here_) canvas.draw(Sprite{.image = "sprites/hero.json"}, at - Vec2{16, 22} - bob);
        }
    }

private:
    void draw_name(Canvas& canvas, const Services& game, const std::string& region, Vec2 middle) const {
        const auto& theme = game.service<Theme>();
        const std::string name = game.service<Strings>().text("place." + region);
        TextStyle style = theme.text;
        if (region == goal_) style.color = theme.accent;
        const Size size = butai::measure(game.assets(), name, style);
        const Vec2 corner{std::floor(middle.x - size.width / 2), std::floor(middle.y - size.height / 2)};
        theme.plate.draw(canvas, {corner - Vec2{6, 3}, {size.width + 12, size.height + 6}});
        canvas.text(name, corner, style);
    }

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

ChartScreen::ChartScreen() : MenuScreen({.title = "pause.chart", .width = 536, .within = {0, 0, 640, 360}}, "chart") {}

void ChartScreen::set_up() { menu().add(Chart(region_of(state<Journey>().place()), story_so_far(services()).stage)); }

}  // namespace isle
