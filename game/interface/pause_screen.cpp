#include "interface/pause_screen.hpp"

#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>

#include "interface/chart_screen.hpp"
#include "interface/quest_screen.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr Rect pause_column{76, 32, 176, 296};
constexpr float card_width = 304;
constexpr Vec2 card_padding{16, 16};
constexpr Size portrait_size{64, 64};
constexpr float badge_width = 38;

// What the anchor has learned and the charms that she wears, and at the right end her next heart.
void draw_badges(Canvas& canvas, const Services& game, const Rect& row) {
    Vec2 at = row.top_left();
    const auto draw = [&](const Item& item) {
        canvas.draw(item_icon(game, item), at);
        at.x += badge_width;
    };
    for (const char* verb : anchor_verbs) {
        if (game.state<Inventory>().has(verb)) draw(items_of(game).at(verb));
    }
    for (const Item* charm : worn_in(game, charm_slot)) draw(*charm);
    const Sprite heart{.image = "ui/items.json", .frame = heart_frame(game, spare_heart_pieces(game))};
    if (game.state<Inventory>().has("heart_piece")) canvas.draw(heart, {row.right() - row.height, row.y});
}

}  // namespace

PauseScreen::PauseScreen()
    : kit::PauseScreen({.title = "butai.paused", .width = pause_column.width, .within = pause_column}) {}

void PauseScreen::add_pages() {
    kit::PauseScreen::add_pages();
    menu().add(ui::Button("pause.chart", [this] { services().push<ChartScreen>(); }));
    status_ = [summary = journey_summary(services())](const Strings& strings) {
        return strings.styled("pause.status", {strings.text(summary.place), summary.steps / steps_per_second / 60});
    };
    quest_ = quest_words(services(), story_so_far(services()));
}

void PauseScreen::render(Canvas& canvas) const {
    kit::PauseScreen::render(canvas);
    const Menu* list = first<Menu>();
    if (list == nullptr || !list->visible()) return;
    const auto& theme = service<Theme>();
    const auto& strings = service<Strings>();
    const Rect card{list->area().right() + 8, list->area().y, card_width, list->area().height};
    const Rect portrait{card.top_left() + card_padding, portrait_size};
    theme.panel.draw(canvas, card);
    canvas.fill(portrait, theme.well);
    canvas.draw(Sprite{.image = "portraits/hero.png"}, portrait.top_left());

    canvas.text(status_.in(strings), {portrait.right() + 12, portrait.y + 6}, theme.text);
    TextStyle wrapped = theme.text;
    wrapped.width = card.width - 2 * card_padding.x;
    canvas.text(quest_.in(strings), {portrait.x, portrait.bottom() + 10}, wrapped);
    draw_badges(canvas, services(), {portrait.x, card.bottom() - card_padding.y - 32, wrapped.width, 32});
}

}  // namespace isle
