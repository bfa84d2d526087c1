#include "pit/pit_display.hpp"

#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/story/strings.hpp>
#include <butai/ui/theme.hpp>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "pit/arena.hpp"
#include "pit/wrecking_bell.hpp"

namespace isle {

namespace {

constexpr Size seat_size{168, 40};
constexpr float display_inset = 6;
constexpr int news_steps = 130;
constexpr int least_streak_shown = 5;
constexpr int lesson_waves = 2;
constexpr float low_life = 0.3F;
constexpr Color life_color = Color::hex(0x6CC24A);
constexpr Color low_life_color = Color::hex(0xE8453C);

// Outlined, to be read over a crowd.
TextStyle pit_style(const Theme& theme, Color color, Align align = Align::center, int times = 1) {
    return {.font = theme.text.font,
            .size = theme.text.size * times,
            .color = color,
            .align = align,
            .outline = theme.well};
}

}  // namespace

void PitDisplay::render(Canvas& canvas) const {
    canvas.set_pass(Pass::screen);
    for (int slot = 0; slot < Crew::seats; ++slot) draw_seat(canvas, slot);
    draw_score(canvas);
    if (arena_.crew().beaten() || &arena_.services().scene() != &arena_) return;
    draw_way_to_bell(canvas);
    draw_news(canvas);
    draw_lesson(canvas);
}

void PitDisplay::draw_seat(Canvas& canvas, int slot) const {
    const auto& theme = arena_.service<Theme>();
    const auto& strings = arena_.service<Strings>();
    const Vec2 at{slot == 0 ? display_inset : canvas.size().width - seat_size.width - display_inset, display_inset};
    const Hero* hero = arena_.crew().hero(slot);
    if (hero == nullptr) {
        if (arena_.input().player(slot).occupied() || arena_.waves().number() > lesson_waves) return;
        const PlayerInput& input = arena_.input().player(slot);
        canvas.text(strings.styled("pit.join", {input.label("action", Device::keyboard).name}),
                    at + Vec2{seat_size.width, 2}, pit_style(theme, theme.text.color, Align::right));
        return;
    }
    theme.panel.draw(canvas, {at, seat_size});
    canvas.draw(Sprite{.image = hero->sprite().image, .opacity = hero->standing() ? 1 : 0.4F}, at + Vec2{6, 2});
    if (hero->standing() || arena_.crew().beaten()) {
        const float share = static_cast<float>(hero->life().value()) / static_cast<float>(hero->life().most());
        theme.draw_bar(canvas, {at + Vec2{42, 14}, {114, 12}}, share, share < low_life ? low_life_color : life_color);
    } else {
        canvas.text(strings.styled("pit.fallen"), at + Vec2{99, 13}, pit_style(theme, theme.dim));
    }
}

void PitDisplay::draw_score(Canvas& canvas) const {
    const auto& theme = arena_.service<Theme>();
    const auto& strings = arena_.service<Strings>();
    const Score& score = arena_.score();
    const float middle = canvas.size().width / 2;
    canvas.text(std::to_string(score.points()), {middle, 4}, pit_style(theme, theme.accent, Align::center, 2));
    canvas.text(strings.styled("pit.wave_left", {std::max(1, arena_.waves().number()), arena_.waves().left()}),
                {middle, 34}, pit_style(theme, theme.text.color));

    const Vec2 corner{display_inset + 2, display_inset + seat_size.height + 4};
    if (score.streak() >= least_streak_shown) {
        canvas.text(strings.styled("pit.streak", {score.streak(), score.multiplier()}), corner,
                    pit_style(theme, theme.text.color, Align::left));
        theme.draw_bar(canvas, {corner + Vec2{0, 17}, {96, 6}}, score.streak_left(), theme.accent);
    } else if (arena_.score_to_beat() > 0) {
        canvas.text(strings.styled("pit.best", {arena_.score_to_beat()}), corner,
                    pit_style(theme, theme.text.color, Align::left));
    }
}

void PitDisplay::draw_news(Canvas& canvas) const {
    const Waves& waves = arena_.waves();
    if (waves.number() == 0 || waves.age() > news_steps) return;
    const auto& theme = arena_.service<Theme>();
    const auto& strings = arena_.service<Strings>();
    const Vec2 at{canvas.size().width / 2, 84 - std::max(0, 8 - waves.age()) * 3};
    canvas.text(strings.styled("pit.wave", {waves.number()}), at, pit_style(theme, theme.accent, Align::center, 2));
    canvas.text(strings.styled("pit.coming", {waves.size()}), at + Vec2{0, 32}, pit_style(theme, theme.text.color));
}

void PitDisplay::draw_lesson(Canvas& canvas) const {
    const Anchor* anchor = arena_.crew().anchor(0);
    if (anchor == nullptr || arena_.waves().number() > lesson_waves) return;
    const bool laden = anchor->held() != nullptr;
    const char* by_pointer = laden ? "pit.lesson.pointer_swing" : "pit.lesson.pointer_grab";
    const char* by_button = laden ? "pit.lesson.swing" : "pit.lesson.grab";
    const auto& theme = arena_.service<Theme>();
    canvas.text(
        arena_.service<Strings>().styled(anchor->aids ? by_pointer : by_button, {arena_.input().label("anchor").name}),
        {canvas.size().width / 2, canvas.size().height - 24}, pit_style(theme, theme.text.color));
}

// Its icon waits at the edge of the view, on the side where it lies.
void PitDisplay::draw_way_to_bell(Canvas& canvas) const {
    const auto* bell = arena_.first<WreckingBell>();
    if (bell == nullptr || canvas.view().grown(24).contains(bell->center())) return;
    const Vec2 at = bell->center() + arena_.scroller().offset();
    const Vec2 edge{std::clamp(at.x, 22.0F, canvas.size().width - 22),
                    std::clamp(at.y, 96.0F, canvas.size().height - 22)};
    const Name icons = "ui/items.json";
    const auto& theme = arena_.service<Theme>();
    canvas.fill(Circle{edge, 18}, theme.well);
    canvas.outline(Circle{edge, 18}, theme.accent);
    canvas.draw(Sprite{.image = icons, .frame = canvas.assets().get<Sheet>(icons).tag("bell").from},
                edge - Vec2{16, 16});
}

}  // namespace isle
