#include "butai/kit/bag_screen.hpp"

#include <algorithm>

#include "butai/kit/content.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/item_uses.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/place.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/act.hpp"
#include "butai/ui/theme.hpp"
#include "kit/gear/parts.hpp"

namespace butai::kit {

namespace {

constexpr int bag_columns = 6;
constexpr int bag_rows = 3;

// Closes the menus, so that the player sees what the item does.
ui::Reaction use_on_the_map(Services& game, const std::string& id) {
    Place& place = Place::current(game);
    if (!place.hero().active() || !place.hero().standing()) return ui::Reaction::refused;
    const std::vector<Scene*> scenes = game.scenes();
    std::for_each(std::ranges::find(scenes, &place) + 1, scenes.end(), [&](const Scene* over) { game.pop(*over); });
    place.run("butai.use", act::call([&place, id] { use_item(place, id); }));
    return ui::Reaction::chosen;
}

StyledText bag_hint(const Services& game, const Item& item) {
    const bool wearable = !effects_of(game, item).slot.empty();
    std::string name = item_name(game, item);
    const char* key = nullptr;
    if (has_use(game, item)) {
        key = game.state<Gear>().in_hand == item.id ? "butai.bag.in_hand" : "butai.bag.choose";
    } else if (wearable) {
        key = is_equipped(game, item) ? "butai.bag.equipped" : "butai.bag.equip";
    }
    if (key != nullptr) name = Phrase(key, {name}).in(game.service<Strings>()).text;
    const std::string description = item_description(game, item);
    const std::string body = wearable || description.empty() ? detail::item_details(game, item) : description;
    StyledText words = headed(game, name, body);
    if (body.empty()) words.text.pop_back();
    return words;
}

/// One place in the grid, which may be empty.
class ItemCell : public ui::Button {
public:
    ItemCell() : Button({}) {}
    ItemCell(Services& game, const Item& item) : Button({}), game_(&game), item_(item) {
        icon = item_icon(game, item);
        const int count = game.state<Inventory>().count(item.id);
        if (count > 1 || (item.limit > 1 && has_use(game, item))) detail = Phrase::plain(std::to_string(count));
        hint = [&game, item](const Strings& /*strings*/) { return bag_hint(game, item); };
    }

    Size measure(const Services& /*game*/, float /*width*/) const override { return {36, 40}; }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        if (game_ == nullptr) return;
        const auto& theme = game.service<Theme>();
        if (game.state<Gear>().in_hand == item_.id) theme.plate.draw(canvas, {area.center() - Vec2{21, 21}, {42, 42}});
        Button::draw(canvas, game, area, selected);
        if (!is_equipped(game, item_)) return;
        TextStyle mark = caption_style(game);
        mark.color = theme.accent;
        canvas.text(butai::detail::built_in_text(game, "butai.bag.mark"), area.center() - Vec2{15, 20}, mark);
    }
    ui::Reaction activate() override {
        if (game_ == nullptr) return ui::Reaction::refused;
        if (has_use(*game_, item_)) {
            std::string& in_hand = game_->state<Gear>().in_hand;
            if (in_hand == item_.id) return use_on_the_map(*game_, item_.id);
            in_hand = item_.id;
        } else if (!effects_of(*game_, item_).slot.empty()) {
            butai::detail::toggle_equipped(*game_, item_);
        } else {
            return ui::Reaction::refused;
        }
        return ui::Reaction::chosen;
    }

private:
    Services* game_ = nullptr;  // Null if it is empty.
    Item item_;
};

}  // namespace

BagScreen::BagScreen()
    : MenuScreen({.title = "butai.bag", .columns = bag_columns, .rows = bag_rows, .width = 336, .anchor = {0.5F, 0.4F}},
                 "items") {}

void BagScreen::set_up() {
    for (const Item& item : items_of(services()).all()) {
        if (item.id == "coin" || !state<Inventory>().has(item.id) || effects_of(services(), item).unlisted) continue;
        menu().add(ItemCell(services(), item));
        if (item.id == state<Gear>().in_hand) menu().select(menu().count() - 1);
    }
    const bool empty = menu().count() == 0;
    while (menu().count() < bag_columns * bag_rows || menu().count() % bag_columns != 0) {
        menu().add(ItemCell()).hint = empty ? "butai.bag.empty" : Phrase();
    }
}

}  // namespace butai::kit
