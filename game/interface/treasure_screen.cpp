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
    Size cell{30, 36};
    Size bottle_cell{14, 32};  ///< It has no socket.
    int charms_a_row = 8;
    float heading_width = 84;
    float letter_width = 420;
} showcase;

/// An icon in a socket. One that she has not found is only a ghost, and does nothing.
class Exhibit : public ui::Widget {
public:
    Phrase about;
    std::string charm;                 ///< Its id, if it is one that she has.
    std::string number;                ///< In its corner.
    std::function<void()> chosen;      ///< It may be empty.
    std::function<bool()> stands_out;  ///< The same.
    bool slim = false;

    Exhibit(Sprite icon, bool found) : icon_(std::move(icon)), found_(found) {
        if (found) return;
        icon_.tint = Color::hex(0x7080D0);
        icon_.opacity = 0.5F;
    }

    Size measure(const Services& /*game*/, float /*width*/) const override {
        return slim ? showcase.bottle_cell : showcase.cell;
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        const Vec2 corner = area.center() - Vec2{20, 20};
        const bool lit = stands_out && stands_out();
        const Vec2 hop{0, selected && found_ ? game.steps() / 20 % 2 * 2 : 0};
        if (!slim) canvas.draw(Sprite{.image = lit ? "ui/socket_lit.png" : "ui/socket.png"}, corner);
        canvas.draw(icon_, area.center() - butai::measure(game.assets(), icon_).half() - hop);
        if (lit) draw_mark(canvas, "star", corner + Vec2{26, -2});
        if (!number.empty()) canvas.text(number, corner + Vec2{34, 26}, caption_style(game));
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

class GroupHeading : public ui::Widget {
public:
    explicit GroupHeading(Phrase words) : Widget(std::move(words)) {}

    bool selectable() const override { return false; }
    Size measure(const Services& /*game*/, float /*width*/) const override { return {0, 14}; }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        draw_group_heading(canvas, game, label.in(game.service<Strings>()), area);
    }
};

// A part of `shelf`, under a heading.
ui::Row& add_group(ui::Row& shelf, const char* heading) {
    auto& group = shelf.add(ui::Column());
    group.add(GroupHeading(heading));
    return group.add(ui::Row());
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
}

void TreasureScreen::set_up() {
    add_charms();
    add_anchor();
    add_bottles(state<Inventory>().count("bottle"), prize_total(services(), "bottle"));
}

void TreasureScreen::add_charms() {
    Services& game = services();
    auto& shelf = add_shelf(menu(), [&game](const Strings& strings) {
        return strings.styled("treasures.charms",
                              {static_cast<int>(worn_in(game, charm_slot).size()), slot_size(game, charm_slot)});
    });
    auto& row = shelf.add(ui::Grid(showcase.charms_a_row));
    for (const std::string& id : all_charms(game)) {
        const Item& charm = items_of(game).at(id);
        Exhibit& exhibit = row.add(exhibit_of(game, id));
        if (!state<Inventory>().has(id)) exhibit.about = Phrase("treasures.where." + id);
        if (state<Inventory>().has(id)) exhibit.charm = id;
        if (id == first_charm_) menu().select(exhibit);
        exhibit.stands_out = [&game, charm] { return is_equipped(game, charm); };
        exhibit.chosen = [&game, charm] { is_equipped(game, charm) ? unequip(game, charm) : equip(game, charm); };
    }
}

void TreasureScreen::add_anchor() {
    const Services& game = services();
    const auto& bag = state<Inventory>();
    const int pieces = bag.count("heart_piece");
    const int all_pieces = prize_total(game, "heart_piece");
    auto& shelf = menu().add(ui::Row());
    auto& moves = add_group(shelf, "treasures.moves");
    auto& works = add_group(shelf, "treasures.works");
    auto& row = add_group(shelf, "treasures.progress");
    for (const std::string id : anchor_verbs) {
        Exhibit& verb = moves.add(exhibit_of(game, id));
        const Item& item = items_of(game).at(id);
        verb.about = bag.has(id) ? Phrase("treasures." + id, {item_name(game, item), item_description(game, item)})
                                 : Phrase("treasures.where." + id);
    }
    for (const Fitting& fitting : fittings_of(game)) {
        if (fitting.work == nullptr) {
            works.add(Exhibit(icon_of(game, "anchor"), false)).about = "treasures.where.work";
        } else {
            works.add(exhibit_of(game, fitting.work->id)).number = std::to_string(fitting.grade);
        }
    }
    Exhibit& scrap = row.add(Exhibit(icon_of(game, "scrap"), true));
    scrap.number = std::to_string(bag.count("scrap"));
    scrap.about = "treasures.scrap";

    const int rank = rank_of(game);
    Exhibit& stripes = row.add(Exhibit(icon_of(game, "stripe"), true));
    stripes.number = std::to_string(rank);
    stripes.about = rank == top_rank ? Phrase("treasures.top_rank")
                                     : Phrase("treasures.rank",
                                              {bag.count("salt"), salt_for(rank + 1), pay_words(game, rank + 1).text});

    const int spare = spare_heart_pieces(game);
    const int quarters = pieces > 0 && pieces >= all_pieces && spare == 0 ? 4 : spare;
    row.add(Exhibit({.image = "ui/items.json", .frame = heart_frame(game, quarters)}, true)).about =
        Phrase("treasures.heart", {pieces, all_pieces, quarters});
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
