#include "interface/pause_screen.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>
#include <iterator>
#include <utility>

#include "growth/panels.hpp"
#include "interface/forge_screen.hpp"
#include "interface/leads.hpp"
#include "interface/marks.hpp"
#include "interface/page_tabs.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr Rect pause_column{76, 28, 176, 304};
constexpr float card_width = 304;
constexpr float card_slide_steps = 8;
constexpr Vec2 card_padding{16, 16};
constexpr Size portrait_size{64, 64};
constexpr float socket_side = 40;
constexpr float socket_group_gap = 2;

/// The mark at the right end of each entry that is not a page, by the key of its words.
constexpr std::pair<const char*, const char*> entry_marks[] = {
    {"butai.resume", "resume"}, {"butai.options", "wheel"}, {"butai.save", "bell"}, {"butai.pause.quit", "moon"}};

void draw_entry_marks(Canvas& canvas, const Menu& menu, const Services& game) {
    const auto& strings = game.service<Strings>();
    for (int entry = 0; entry < menu.count(); ++entry) {
        const Rect row = menu.area_of(entry);
        const Vec2 corner{row.right() - 22, row.center().y - 9};
        const auto is = [&](const char* key) {
            return menu.widget(entry).label.in(strings) == Phrase(key).in(strings);
        };
        for (const auto& [key, mark] : entry_marks) {
            if (is(key)) draw_mark(canvas, mark, corner);
        }
        for (const Page* page : pages_of(game)) {
            if (!is(page->title)) continue;
            draw_mark(canvas, page->mark, corner);
            draw_news(canvas, game, *page, corner + Vec2{-8, 9});
        }
    }
}

// What the anchor has learned, the charms that she wears, and her next heart. A socket waits for each.
void draw_sockets(Canvas& canvas, const Services& game, Vec2 at) {
    const int sockets = static_cast<int>(std::size(anchor_verbs)) + slot_size(game, charm_slot) + 1;
    const float room = card_width - 2 * card_padding.x - socket_side - 2 * socket_group_gap;
    const float pitch = std::min(socket_side + 2, std::floor(room / static_cast<float>(sockets - 1)));
    const auto draw = [&](const Sprite& icon) {
        canvas.draw(Sprite{.image = "ui/socket.png"}, at);
        canvas.draw(icon, at + Vec2{4, 4});
        at.x += pitch;
    };
    const auto name_the_next = [&](const char* key, int count) {
        const float width = pitch * static_cast<float>(count - 1) + socket_side;
        draw_group_heading(canvas, game, game.service<Strings>().styled(key), {at.x + 4, at.y - 16, width - 8, 16});
    };
    name_the_next("group.moves", static_cast<int>(std::size(anchor_verbs)));
    for (const char* verb : anchor_verbs) {
        draw(game.state<Inventory>().has(verb) ? item_icon(game, items_of(game).at(verb)) : Sprite{});
    }
    at.x += socket_group_gap;
    name_the_next("group.charms", slot_size(game, charm_slot));
    const std::vector<const Item*> worn = worn_in(game, charm_slot);
    for (int place = 0; place < slot_size(game, charm_slot); ++place) {
        draw(place < std::ssize(worn) ? item_icon(game, *worn[static_cast<std::size_t>(place)]) : Sprite{});
    }
    at.x += socket_group_gap;
    name_the_next("group.heart", 1);
    draw({.image = "ui/items.json", .frame = heart_frame(game, spare_heart_pieces(game))});
}

}  // namespace

PauseScreen::PauseScreen()
    : kit::PauseScreen({.title = "butai.paused", .width = pause_column.width, .within = pause_column}) {}

void PauseScreen::add_pages() {
    for (const Page* page : pages_of(services())) {
        menu().add(ui::Button(page->title, [this, page] { page->open(services()); }));
    }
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
    const float to_slide = std::max(0.F, 1 - static_cast<float>(steps()) / card_slide_steps);
    const Rect card{list->area().right() + 8 + std::floor(card_width * to_slide * to_slide * to_slide), list->area().y,
                    card_width, list->area().height};
    const Rect portrait{card.top_left() + card_padding, portrait_size};
    theme.panel.draw(canvas, card);
    theme.plate.draw(canvas, portrait.grown(4));
    canvas.draw(Sprite{.image = "portraits/hero.png"}, portrait.top_left());

    canvas.text(status_.in(strings), {portrait.right() + 12, portrait.y + 6}, theme.text);
    TextStyle wrapped = theme.text;
    wrapped.width = card.width - 2 * card_padding.x;
    canvas.text(quest_.in(strings), {portrait.x, portrait.bottom() + 10}, wrapped);
    draw_sockets(canvas, services(), {portrait.x, card.bottom() - 12 - socket_side});
    canvas.set_depth({list->layer() + 1, 0});
    draw_entry_marks(canvas, *list, services());
}

}  // namespace isle
