#include "interface/treasure_screen.hpp"

#include <algorithm>
#include <butai/core/random.hpp>
#include <butai/dialogue/dialogue_runner.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>
#include <iterator>
#include <utility>

#include "growth/panels.hpp"
#include "growth/rank.hpp"
#include "interface/looks.hpp"
#include "interface/marks.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr struct {
    Size cell{30, 31};
    Size bottle_cell{14, 22};  ///< It has no socket.
    int charms_a_row = 8;
    float heading_width = 116;
    float caption_width = 64;
    float letter_width = 420;
} showcase;

/// An icon in a socket. One that she has not found is only a small mark, and does nothing.
class Exhibit : public ui::Widget {
public:
    Phrase about;
    std::string charm;                 ///< Its id, if it is one that she has.
    Phrase caption;                    ///< At its right.
    std::function<void()> chosen;      ///< It may be empty.
    std::function<bool()> stands_out;  ///< The same.
    bool slim = false;

    Exhibit(Sprite icon, bool found) : icon_(std::move(icon)), found_(found) {}

    Size measure(const Services& /*game*/, float /*width*/) const override {
        if (slim) return showcase.bottle_cell;
        return {showcase.cell.width + (caption.empty() ? 0 : showcase.caption_width), showcase.cell.height};
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        const auto& theme = game.service<Theme>();
        const Vec2 middle{caption.empty() ? area.center().x : area.x + 16, area.center().y};
        TextStyle style = theme.text;
        if (!found_) style.color = theme.dim;
        const StyledText& words = caption.in(game.service<Strings>());
        canvas.text(words, middle + Vec2{24, -butai::measure(game.assets(), words, style).height / 2}, style);
        if (!found_) return canvas.fill(Circle{middle, 3}, theme.dim.faded(0.45F));

        const Vec2 corner = middle - Vec2{20, 20};
        const bool lit = stands_out && stands_out();
        const Vec2 hop{0, selected ? game.steps() / 20 % 2 * 2 : 0};
        if (!slim) canvas.draw(Sprite{.image = lit ? "ui/socket_lit.png" : "ui/socket.png"}, corner);
        canvas.draw(icon_, middle - butai::measure(game.assets(), icon_).half() - hop);
        if (lit) draw_mark(canvas, "star", corner + Vec2{26, -2});
    }
    ui::Reaction activate() override {
        if (!found_ || !chosen) return ui::Reaction::refused;
        chosen();
        return ui::Reaction::chosen;
    }

private:
    Sprite icon_;
    bool found_;
};

void append(StyledText& words, const StyledText& more) {
    for (auto span : more.spans) {
        span.begin += words.text.size();
        span.end += words.text.size();
        words.spans.push_back(span);
    }
    words.text += more.text;
}

Exhibit exhibit_of(const Services& game, const std::string& id) {
    const Item& item = items_of(game).at(id);
    const bool owned = game.state<Inventory>().has(id);
    Exhibit exhibit(item_icon(game, item), owned);
    if (owned) exhibit.about = Phrase::plain(headed(game, item_name(game, item), item_description(game, item)));
    return exhibit;
}

// What a charm does, and each pair that it is in. Those that she wears, or would with it, are bright.
StyledText charm_words(const Services& game, const Item& charm, const Build& with_it) {
    const auto& strings = game.service<Strings>();
    StyledText words = headed(game, item_name(game, charm), item_description(game, charm));
    for (const CharmPair& pair : all_pairs()) {
        if (pair.first != charm.id && pair.second != charm.id) continue;
        const Item& other = items_of(game).at(pair.first == charm.id ? pair.second : pair.first);
        const char* key = with_it.has_pair(pair.id)               ? "pair.worn"
                          : game.state<Inventory>().has(other.id) ? "pair.owned"
                                                                  : "pair.unknown";
        words.text += '\n';
        append(words, strings.styled(key, {item_name(game, other), strings.text("pair." + std::string(pair.id))}));
    }
    return words;
}

// A row of the page, with `heading` at its left.
ui::Row& add_shelf(Menu& page, Phrase heading) {
    auto& shelf = page.add(ui::Row());
    shelf.add(ui::Column({.width = showcase.heading_width})).add(ui::Label(std::move(heading)));
    return shelf;
}

// A line over each shelf but the first. A shelf begins with its heading, on which the cursor does not stop.
void draw_shelf_edges(Canvas& canvas, const Menu& page, Color color) {
    const Rect panel = page.area().grown(-10);
    for (int index = 1; index < page.count(); ++index) {
        if (page.widget(index).selectable()) continue;
        canvas.fill(Rect{panel.x, page.area_of(index).y - 1, panel.width, 1}, color);
    }
}

void open_letter(Services& game, int number) {
    Menu& letter = open_menu(game, {.width = showcase.letter_width});
    letter.add(ui::Label(Phrase::plain(message_in_bottle(game, number))));
    letter.add(ui::Button("treasures.cork_it", [&letter] { letter.close(); })).align = Align::center;
}

}  // namespace

StyledText message_in_bottle(const Services& game, int number) {
    Variables variables = game.state<Variables>();
    Random random;
    DialogueRunner runner(*script_of(game), variables, random, {.strings = &game.service<Strings>()});
    runner.start("Flag_bottle_" + std::to_string(number));
    StyledText message;
    using Kind = DialogueStep::Kind;
    while (runner.next().kind != Kind::end && runner.current().kind != Kind::options) {
        if (runner.current().kind != Kind::line) continue;
        const DialogueLine& line = runner.current().line;
        if (!message.text.empty()) message.text += '\n';
        if (!line.speaker.empty()) message.text += game.service<Strings>().text("speaker." + line.character) + ": ";
        append(message, line.text);
    }
    return message;
}

TreasureScreen::TreasureScreen(std::string charm)
    : MenuScreen({.width = page_area.width, .within = page_area}, "treasures"), first_charm_(std::move(charm)) {}

// Beside the figures as they are, it shows what putting the selected charm on would make of them.
void TreasureScreen::render(Canvas& canvas) const {
    const Menu* page = first<Menu>();
    if (page == nullptr || !page->visible() || page->selected() < 0) return;
    const Services& game = services();
    const auto& strings = service<Strings>();
    const auto& exhibit = dynamic_cast<const Exhibit&>(page->widget(page->selected()));
    Build tried = Build::of(game);
    StyledText words = exhibit.about.in(strings);
    StyledText aside;
    if (!exhibit.charm.empty()) {
        aside = strings.styled(tried.wears(exhibit.charm) ? "treasures.take_off" : "treasures.put_on");
        if (!tried.wears(exhibit.charm)) {
            if (std::ssize(tried.charms) >= slot_size(game, charm_slot)) {
                aside = strings.styled("treasures.swap", {item_name(game, items_of(game).at(tried.charms.front()))});
                tried.charms.erase(tried.charms.begin());
            }
            tried.charms.emplace_back(exhibit.charm);
        }
        words = charm_words(game, items_of(game).at(exhibit.charm), tried);
    }
    canvas.set_pass(Pass::screen);
    canvas.set_depth({backdrop_layer + 1, 0});
    draw_figures(canvas, game, tried);
    draw_description(canvas, game, words, aside);
    canvas.set_depth({page->layer() + 1, 0});
    draw_shelf_edges(canvas, *page, service<Theme>().highlight);
}

void TreasureScreen::set_up() {
    add_charms();
    add_moves();
    add_progress();
    add_bottles(state<Inventory>().count("bottle"), prize_total(services(), "bottle"));
}

void TreasureScreen::add_charms() {
    Services& game = services();
    std::vector<std::string> charms = all_charms(game);
    const auto is_hers = [&](const std::string& id) { return state<Inventory>().has(id); };
    std::stable_partition(charms.begin(), charms.end(), is_hers);
    const int found = static_cast<int>(std::ranges::count_if(charms, is_hers));
    auto& shelf = add_shelf(menu(), [&game, found, total = static_cast<int>(charms.size())](const Strings& strings) {
        const int worn = static_cast<int>(worn_in(game, charm_slot).size());
        return strings.styled("treasures.charms", {worn, slot_size(game, charm_slot), found, total});
    });
    auto& row = shelf.add(ui::Grid(showcase.charms_a_row));
    for (const std::string& id : charms) {
        const Item& charm = items_of(game).at(id);
        Exhibit& exhibit = row.add(exhibit_of(game, id));
        if (!state<Inventory>().has(id)) exhibit.about = Phrase("treasures.where." + id);
        if (state<Inventory>().has(id)) exhibit.charm = id;
        if (id == first_charm_) menu().select(exhibit);
        exhibit.stands_out = [&game, charm] { return is_equipped(game, charm); };
        exhibit.chosen = [&game, charm] { is_equipped(game, charm) ? unequip(game, charm) : equip(game, charm); };
    }
}

void TreasureScreen::add_moves() {
    const Services& game = services();
    const auto& bag = state<Inventory>();
    auto& row = add_shelf(menu(), "treasures.moves").add(ui::Row());
    for (const std::string id : anchor_verbs) {
        Exhibit& verb = row.add(exhibit_of(game, id));
        verb.caption = bag.has(id) ? "treasures.name." + id : "treasures.unknown";
        const Item& item = items_of(game).at(id);
        verb.about = bag.has(id) ? Phrase("treasures." + id, {item_name(game, item), item_description(game, item)})
                                 : Phrase("treasures.where." + id);
    }
}

void TreasureScreen::add_progress() {
    const Services& game = services();
    const auto& bag = state<Inventory>();
    auto& row = add_shelf(menu(), "treasures.progress").add(ui::Row());
    Exhibit& scrap = row.add(Exhibit(icon_of(game, "scrap"), true));
    scrap.caption = Phrase("treasures.scrap.count", {bag.count("scrap")});
    scrap.about = "treasures.scrap";

    const int rank = rank_of(game);
    Exhibit& stripes = row.add(Exhibit(icon_of(game, "stripe"), true));
    stripes.caption = Phrase("treasures.rank.count", {rank});
    stripes.about = rank == top_rank ? Phrase("treasures.top_rank")
                                     : Phrase("treasures.rank",
                                              {bag.count("salt"), salt_for(rank + 1), pay_words(game, rank + 1).text});

    const int pieces = bag.count("heart_piece");
    const int all_pieces = prize_total(game, "heart_piece");
    const int spare = spare_heart_pieces(game);
    const int quarters = pieces > 0 && pieces >= all_pieces && spare == 0 ? 4 : spare;
    Exhibit& heart = row.add(Exhibit({.image = "ui/items.json", .frame = heart_frame(game, quarters)}, true));
    heart.caption = Phrase("treasures.heart.count", {pieces, all_pieces});
    heart.about = Phrase("treasures.heart", {pieces, all_pieces, quarters});
}

void TreasureScreen::add_bottles(int found, int total) {
    Services& game = services();
    auto& row = add_shelf(menu(), {"treasures.letters", {found, total}}).add(ui::Row());
    for (int number = 1; number <= total; ++number) {
        const bool has_it = state<Variables>().flag("bottle_" + std::to_string(number));
        Exhibit& exhibit = row.add(Exhibit(item_icon(game, items_of(game).at("bottle")), has_it));
        exhibit.about = Phrase(has_it ? "treasures.bottle" : "treasures.bottles", {found, total, number});
        exhibit.slim = true;
        exhibit.chosen = [&game, number] { open_letter(game, number); };
    }
}

}  // namespace isle
