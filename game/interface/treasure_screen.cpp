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

#include "interface/marks.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr struct {
    float width = 540;
    Size cell{36, 40};
    float letter_width = 420;
} showcase;

/// An icon in a socket. One that she has not found is only a ghost, and does nothing.
class Exhibit : public ui::Widget {
public:
    std::string number;                ///< In its corner.
    std::function<void()> chosen;      ///< It may be empty.
    std::function<bool()> stands_out;  ///< The same.

    Exhibit(Sprite icon, bool found) : icon_(std::move(icon)), found_(found) {
        if (found) return;
        icon_.tint = Color::hex(0x7080D0);
        icon_.opacity = 0.5F;
        hint = "treasures.missing";
    }

    Size measure(const Services& /*game*/, float /*width*/) const override { return showcase.cell; }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        const Vec2 corner = area.center() - Vec2{20, 20};
        const bool lit = stands_out && stands_out();
        const Vec2 hop{0, selected && found_ ? game.steps() / 20 % 2 * 2 : 0};
        canvas.draw(Sprite{.image = lit ? "ui/socket_lit.png" : "ui/socket.png"}, corner);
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

Exhibit exhibit_of(const Services& game, const std::string& id) {
    const Item& item = items_of(game).at(id);
    const bool owned = game.state<Inventory>().has(id);
    Exhibit exhibit(item_icon(game, item), owned);
    if (owned) exhibit.hint = Phrase::plain(headed(game, item_name(game, item), item_description(game, item)));
    return exhibit;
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
        for (auto span : line.text.spans) {
            span.begin += message.text.size();
            span.end += message.text.size();
            message.spans.push_back(span);
        }
        message.text += line.text.text;
    }
    return message;
}

TreasureScreen::TreasureScreen()
    : MenuScreen({.title = "butai.equipment", .width = showcase.width, .anchor = {0.5F, 0.1F}}, "treasures") {}

void TreasureScreen::set_up() {
    add_charms();
    add_anchor();
    add_bottles(state<Inventory>().count("bottle"), prize_total(services(), "bottle"));
}

void TreasureScreen::add_charms() {
    Services& game = services();
    menu().add(ui::Label([&game](const Strings& strings) {
        return strings.styled("treasures.charms",
                              {static_cast<int>(worn_in(game, charm_slot).size()), slot_size(game, charm_slot)});
    }));
    auto& row = menu().add(ui::Row());
    for (const std::string& id : all_charms(game)) {
        const Item& charm = items_of(game).at(id);
        Exhibit& exhibit = row.add(exhibit_of(game, id));
        if (!state<Inventory>().has(id)) exhibit.hint = Phrase("treasures.where." + id);
        exhibit.stands_out = [&game, charm] { return is_equipped(game, charm); };
        exhibit.chosen = [&game, charm] { is_equipped(game, charm) ? unequip(game, charm) : equip(game, charm); };
    }
}

void TreasureScreen::add_anchor() {
    const Services& game = services();
    const auto& bag = state<Inventory>();
    const int pieces = bag.count("heart_piece");
    const int all_pieces = prize_total(game, "heart_piece");
    menu().add(ui::Label("treasures.anchor"));
    auto& row = menu().add(ui::Row());
    for (const std::string id : anchor_verbs) {
        Exhibit& verb = row.add(exhibit_of(game, id));
        const Item& item = items_of(game).at(id);
        if (bag.has(id)) verb.hint = Phrase("treasures." + id, {item_name(game, item), item_description(game, item)});
    }
    for (const char* id : smith_works) row.add(exhibit_of(game, id));
    row.add(exhibit_of(game, "scrap")).number = std::to_string(bag.count("scrap"));

    const int spare = spare_heart_pieces(game);
    const int quarters = pieces > 0 && pieces >= all_pieces && spare == 0 ? 4 : spare;
    row.add(Exhibit({.image = "ui/items.json", .frame = heart_frame(game, quarters)}, true)).hint =
        Phrase("treasures.heart", {pieces, all_pieces, quarters});
}

void TreasureScreen::add_bottles(int found, int total) {
    Services& game = services();
    menu().add(ui::Label({"treasures.bottles", {found, total}}));
    auto& row = menu().add(ui::Row());
    for (int number = 1; number <= total; ++number) {
        const bool has_it = state<Variables>().flag("bottle_" + std::to_string(number));
        Exhibit& exhibit = row.add(Exhibit(item_icon(game, items_of(game).at("bottle")), has_it));
        if (has_it) exhibit.hint = Phrase("treasures.bottle", {number});
        exhibit.chosen = [&game, number] { open_letter(game, number); };
    }
}

}  // namespace isle
