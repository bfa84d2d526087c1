#include "interface/bell_screen.hpp"

#include <butai/graphics/sheet.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/place.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/scene/act.hpp>
#include <butai/ui/theme.hpp>
#include <cstdint>
#include <utility>

#include "interface/chart_screen.hpp"
#include "interface/looks.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect list{10, 24, 196, 312};
    Rect window{218, 36, 408, 288};  ///< What shows of the chart.
    float cut_off = 48;              ///< Of the chart's left side.
} bell_chart;

constexpr char isle_chart[] = "ui/map.json";

Vec2 place_on_chart(Assets& assets, const KnownBell& bell) {
    const Sheet& chart = assets.get<Sheet>(isle_chart);
    const auto slice = chart.slice(region_of(bell.map));
    const Vec2 at = (slice ? slice : chart.slice("village"))->bounds.center();
    return bell_chart.window.top_left() + at - Vec2{bell_chart.cut_off, 0};
}

// An arch of dots that march toward `to`.
void draw_course(Canvas& canvas, Vec2 from, Vec2 to, std::int64_t steps) {
    constexpr int pitch = 12;
    const float length = distance(from, to);
    for (int gone = pitch + static_cast<int>(steps / 2 % pitch); gone < static_cast<int>(length); gone += pitch) {
        const float share = static_cast<float>(gone) / length;
        const Vec2 at = lerp(from, to, share) - Vec2{0, length * share * (1 - share) / 2};
        canvas.fill(Circle{at, 3}, Color::hex(0x1B1528));
        canvas.fill(Circle{at, 2}, Color::hex(0xFFD866));
    }
}

}  // namespace

std::string bell_title(const Strings& strings, const KnownBell& bell) {
    return strings.has("bell." + bell.name) ? "bell." + bell.name : "place." + bell.map;
}

BellScreen::BellScreen(KnownBell here, std::vector<KnownBell> others)
    : MenuScreen({.title = "bells.title", .width = bell_chart.list.width, .within = bell_chart.list}, "bells"),
      here_(std::move(here)),
      others_(std::move(others)) {}

void BellScreen::set_up() {
    audio().play("sounds/save.wav");
    for (const KnownBell& bell : others_) {
        menu().add(ui::Button(bell_title(service<Strings>(), bell), [this, bell] { travel_to(bell); }));
    }
    menu().add(ui::Button("bells.stay", [this] { menu().close(); }));
}

void BellScreen::travel_to(const KnownBell& bell) {
    kit::Place& place = kit::Place::current(services());
    place.run(act::call([&place, bell] {
        play_fanfare(place.audio(), "sounds/bell.wav");
        Effects::of(place).show("sprites/sparkle.json", place.hero().center() + 2 * waist_height);
        place.service<Travel>().go({.map = bell.map, .spot = bell.name, .facing = {0, 1}}, {.color = colors::white});
    }));
    menu().close();
}

void BellScreen::render(Canvas& canvas) const {
    MenuScreen::render(canvas);
    const Menu* list = first<Menu>();
    if (list == nullptr) return;
    canvas.set_pass(Pass::screen);
    canvas.set_depth({backdrop_layer + 1, 0});
    service<Theme>().panel.draw(canvas, bell_chart.window.grown(6));
    canvas.set_clip(bell_chart.window);
    canvas.draw(Sprite{.image = isle_chart}, bell_chart.window.top_left() - Vec2{bell_chart.cut_off, 0});
    canvas.set_clip(std::nullopt);

    Sprite icon = item_icon(services(), items_of(services()).at("bell"));
    icon.scale = {0.5F, 0.5F};
    for (const KnownBell& bell : others_) canvas.draw(icon, place_on_chart(assets(), bell) - Vec2{16, 16});
    canvas.draw(Sprite{.image = "sprites/hero.json"}, place_on_chart(assets(), here_) - Vec2{16, 22});
    const int selected = list->selected();
    if (selected < 0 || std::cmp_greater_equal(selected, others_.size())) return;
    const Vec2 goal = place_on_chart(assets(), others_[static_cast<std::size_t>(selected)]);
    draw_course(canvas, place_on_chart(assets(), here_), goal, steps());
    icon.scale = {1, 1};
    icon.rotation = steps() / 15 % 2 == 0 ? 0.2F : -0.2F;
    canvas.draw(Sprite{.image = "sprites/target.json"}, goal - Vec2{20, 20});
    canvas.draw(icon, goal - Vec2{16, 18});
}

}  // namespace isle
