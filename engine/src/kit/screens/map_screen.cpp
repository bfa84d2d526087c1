#include <algorithm>
#include <cmath>
#include <utility>

#include "butai/kit/chest.hpp"
#include "butai/kit/journey.hpp"
#include "butai/kit/local_map.hpp"
#include "butai/kit/save_point.hpp"
#include "butai/kit/screens.hpp"
#include "butai/rpg/player.hpp"
#include "butai/ui/theme.hpp"
#include "kit/screens/map_sketch.hpp"
#include "kit/screens/parts.hpp"
#include "kit/screens/plain_words.hpp"

namespace butai::kit {

namespace {

constexpr Size around_the_sketch{72, 116};  // The panel's margins and padding, its title, and the legend.
constexpr float legend_height = 22;
constexpr float close_up = 2.5F;  // Times the size of the whole map.

// Reveals a view's worth of the map around the hero, whenever the hero has come to another square.
class Surveyor : public Actor {
public:
    explicit Surveyor(Place& place) : place_(place) {}

    void update(Step& /*step*/) override {
        constexpr float side = Explored::square;
        const Vec2 feet = place_.hero().center();
        const Vec2 square{std::floor(feet.x / side), std::floor(feet.y / side)};
        if (square == square_) return;
        square_ = square;
        const Size view = place_.services().view_size();
        const Vec2 corner = (square + Vec2{0.5F, 0.5F}) * side - view.half() - Vec2{side, side} / 2;
        // A square at the map's edge may have its middle outside.
        const Size size{std::min(view.width + side, place_.size().width + side / 2 - corner.x),
                        std::min(view.height + side, place_.size().height + side / 2 - corner.y)};
        place_.state<Explored>().reveal(place_.entrance().map, {corner, size});
    }

private:
    Place& place_;
    std::optional<Vec2> square_;
};

enum class Mark : std::uint8_t { hero, door, save_point, chest, goal };

// Each has a shape of its own, and colors that show on any map and any theme.
void draw_mark(Canvas& canvas, Mark mark, Vec2 at) {
    const Color ink = Color::hex(0x1B1528);
    const Color gold = Color::hex(0xFFD866);
    const auto box = [&](Size size, Color color) { canvas.fill(Rect{at - size.half(), size}, color); };
    const auto diamond = [&](int radius, Color color) {
        for (int row = 0; row < radius; ++row) box({2 * (radius - row), 2 * (row + 1)}, color);
    };
    switch (mark) {
        case Mark::hero:
            canvas.fill(Circle{at, 6}, ink);
            canvas.fill(Circle{at, 5}, colors::white);
            return canvas.fill(Circle{at, 3}, Color::hex(0xE8403A));
        case Mark::door: box({8, 12}, ink); return box({4, 8}, gold);
        case Mark::save_point: diamond(7, ink); return diamond(5, Color::hex(0x6FE0F0));
        case Mark::goal: return detail::draw_goal_mark(canvas, at, 0);
        case Mark::chest:
            box({12, 10}, ink);
            box({10, 8}, Color::hex(0xD8503F));
            box({10, 2}, gold);
            return box({2, 4}, colors::white);
    }
}

void draw_grid(Canvas& canvas, const Rect& area, Color color) {
    constexpr int pitch = 28;
    for (int x = pitch; x < static_cast<int>(area.width); x += pitch) {
        canvas.fill(Rect{area.top_left() + Vec2{x, 0}, {1, area.height}}, color);
    }
    for (int y = pitch; y < static_cast<int>(area.height); y += pitch) {
        canvas.fill(Rect{area.top_left() + Vec2{0, y}, {area.width, 1}}, color);
    }
}

class LocalMap : public ui::Widget {
public:
    LocalMap(const Place& place, Size room) : place_(&place), room_(room) { survey(); }

    bool close() const { return close_; }
    /// Shows the hero's surroundings large, or the whole map.
    void set_close(bool close) {
        if (std::exchange(close_, close) != close) survey();
    }

    bool selectable() const override { return false; }
    Size measure(const Services& /*game*/, float width) const override {
        return {std::min(width, room_.width), room_.height + legend_height};
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        const auto& theme = game.service<Theme>();
        const Rect well{area.x, area.y, area.width, room_.height};
        const Size size = sketch_.picture.size();
        const Vec2 slack{std::max(size.width - well.width, 0.F) / 2, std::max(size.height - well.height, 0.F) / 2};
        const Vec2 off = close_ ? marks_.back().second - size.half() : Vec2{};
        const Vec2 middle = well.center() - size.half() -
                            Vec2{std::clamp(off.x, -slack.x, slack.x), std::clamp(off.y, -slack.y, slack.y)};
        const Vec2 corner{std::floor(middle.x), std::floor(middle.y)};
        canvas.fill(well, theme.well);
        draw_grid(canvas, well, theme.highlight.faded(0.5F));
        if (close_) canvas.set_clip(well);
        const Rect extent{corner, sketch_.picture.size()};  // With what is still to be seen.
        canvas.fill(extent, theme.highlight.faded(0.25F));
        canvas.outline(extent.grown(1), theme.dim);
        canvas.draw(sketch_.picture, corner);
        const Vec2 hero = corner + marks_.back().second;
        if (game.steps() / 20 % 2 == 0) canvas.line(hero, hero + facing_ * 10, colors::white, 3);
        for (const auto& [mark, at] : marks_) {
            mark == Mark::goal ? detail::draw_goal_mark(canvas, corner + at, game.steps())
                               : draw_mark(canvas, mark, corner + at);
        }
        if (close_) canvas.set_clip(area);
        draw_legend(canvas, game, {area.x + 8, well.bottom() + 6});
    }

private:
    void survey() {
        const Place& place = *place_;
        const float scale = close_ ? close_up : 1;
        sketch_ = detail::sketch_of(place, {room_.width * scale, room_.height * scale});
        marks_.clear();
        const auto& explored = place.state<Explored>();
        const auto note = [&](Mark mark, Vec2 point) {
            const Vec2 at = (point - sketch_.corner) / sketch_.shrink;
            const bool seen = mark == Mark::hero || mark == Mark::goal || explored.seen(place.entrance().map, point);
            if (seen && Rect{{}, sketch_.picture.size()}.grown(1).contains(at)) marks_.emplace_back(mark, at);
        };
        for (const Actor& door : place.all<Actor>("door")) note(Mark::door, door.center());
        for (const SavePoint& bell : place.all<SavePoint>()) note(Mark::save_point, bell.center());
        for (const Chest& chest : place.all<Chest>()) {
            if (chest.visible() && chest.has_handler<Interact>()) note(Mark::chest, chest.center());
        }
        if (const auto& lead_in = place.service<Screens>().lead) {
            const std::optional<Lead> lead = lead_in(Place::current(place.services()));
            if (lead && lead->point) note(Mark::goal, *lead->point);
        }
        note(Mark::hero, place.hero().center());
        facing_ = place.hero().facing();
    }

    void draw_legend(Canvas& canvas, const Services& game, Vec2 at) const {
        const auto& theme = game.service<Theme>();
        for (const auto& [mark, phrase] : legend_) {
            if (std::ranges::count(marks_, mark, &std::pair<Mark, Vec2>::first) == 0) continue;
            const StyledText& words = phrase.in(game.service<Strings>());
            const Size size = butai::measure(game.assets(), words, theme.text);
            draw_mark(canvas, mark, at + Vec2{0, size.height / 2});
            canvas.text(words, at + Vec2{12, 0}, theme.text);
            at.x += size.width + 32;
        }
    }

    const Place* place_;
    bool close_ = false;
    detail::MapSketch sketch_;
    Size room_;
    std::vector<std::pair<Mark, Vec2>> marks_;
    Vec2 facing_;
    std::vector<std::pair<Mark, Phrase>> legend_{{Mark::hero, "butai.map.you"},
                                                 {Mark::goal, "butai.map.goal"},
                                                 {Mark::door, "butai.map.exit"},
                                                 {Mark::save_point, "butai.map.save_point"},
                                                 {Mark::chest, "butai.map.chest"}};
};

// Up looks closer, down shows the whole, and a press on the map changes between them.
class MapZoom : public Actor {
public:
    MapZoom(const Menu& menu, LocalMap& map) : menu_(menu), map_(map) {}

    void update(Step& step) override {
        if (!menu_) return;
        const Input& input = step.input();
        if (input.pressed("up")) map_.set_close(true);
        if (input.pressed("down")) map_.set_close(false);
        if (input.pointer().pressed() && menu_->area_of(map_).contains(input.pointer().screen))
            map_.set_close(!map_.close());
    }

private:
    Handle<const Menu> menu_;
    LocalMap& map_;  // The menu owns it.
};

}  // namespace

MapScreen::MapScreen(const Place& place)
    : MenuScreen(
          {.title = detail::key_or_words(place.service<Strings>(), place_name(place), place_name(place)),
           .within = Rect{6, 26, place.services().view_size().width - 12, place.services().view_size().height - 32}},
          "map"),
      place_(place) {}

void MapScreen::set_up() {
    const Size view = services().view_size();
    LocalMap& map = menu().add(LocalMap(place_, {std::max(view.width - around_the_sketch.width, 32.0F),
                                                 std::max(view.height - around_the_sketch.height, 32.0F)}));
    spawn<MapZoom>(menu(), map);
}

}  // namespace butai::kit

void butai::detail::draw_goal_mark(Canvas& canvas, Vec2 at, std::int64_t steps) {
    constexpr int pulse_steps = 50;
    const Color gold = Color::hex(0xFFD866);
    const Color red = Color::hex(0xD9483B);
    const float pulse = static_cast<float>(steps % pulse_steps) / pulse_steps;
    for (const float inset : {0.F, 1.F}) canvas.outline(Circle{at, 8 + 9 * pulse - inset}, red.faded(1 - pulse));
    canvas.fill(Circle{at, 8}, Color::hex(0x1B1528));
    canvas.fill(Circle{at, 7}, gold);
    canvas.fill(Rect{at + Vec2{-1, -5}, {2, 6}}, red);
    canvas.fill(Rect{at + Vec2{-1, 3}, {2, 2}}, red);
}

void butai::detail::add_surveyor(kit::Place& place) { place.spawn<kit::Surveyor>(place); }
