#include "interface/item_screen.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/item_uses.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/place.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/act.hpp>
#include <butai/ui/theme.hpp>
#include <string>
#include <vector>

#include "growth/panels.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect page{136, 34, 368, 244};
    Size card{150, 32};
    float words_left = 44;
} satchel;

bool is_supply(const Item& item) { return item.price > 0 && item.limit > 1; }

StyledText about_item(const Services& game, const Item& item) {
    const char* key = !game.state<Inventory>().has(item.id)   ? "items.none"
                      : game.state<Gear>().in_hand == item.id ? "butai.bag.in_hand"
                      : has_use(game, item)                   ? "butai.bag.choose"
                                                              : nullptr;
    std::string name = item_name(game, item);
    if (key != nullptr) name = Phrase(key, {name}).in(game.service<Strings>()).text;
    return headed(game, name, item_description(game, item));
}

// It closes the menus, so that the player sees what the item does.
ui::Reaction use_at_once(Services& game, const std::string& id) {
    kit::Place& place = kit::Place::current(game);
    if (!place.hero().active() || !place.hero().standing()) return ui::Reaction::refused;
    const std::vector<Scene*> scenes = game.scenes();
    std::for_each(std::ranges::find(scenes, &place) + 1, scenes.end(), [&](const Scene* over) { game.pop(*over); });
    place.run("use", act::call([&place, id] { use_item(place, id); }));
    return ui::Reaction::chosen;
}

class ItemCard : public ui::Button {
public:
    ItemCard(Services& game, const Item& item) : Button("item." + item.id), game_(&game), item_(&item) {
        icon = item_icon(game, item);
        hint = [&game, &item](const Strings& /*strings*/) { return about_item(game, item); };
    }

    Size measure(const Services& /*game*/, float /*width*/) const override { return satchel.card; }

    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        const auto& theme = game.service<Theme>();
        const int count = game.state<Inventory>().count(item_->id);
        const Vec2 middle{area.x + 18, area.center().y};
        if (count > 0 && game.state<Gear>().in_hand == item_->id)
            canvas.draw(Sprite{.image = "ui/socket_lit.png"}, middle - Vec2{20, 20});
        Sprite picture = icon;
        picture.opacity = count > 0 ? 1 : 0.3F;
        canvas.draw(picture, middle - butai::measure(canvas.assets(), picture).half());
        if (count > 0 && item_->limit > 1)
            canvas.text(std::to_string(count), middle + Vec2{15, 3}, caption_style(game));

        TextStyle style = theme.text;
        style.width = area.width - satchel.words_left;
        if (count == 0) style.color = theme.dim.faded(0.6F);
        const StyledText& name = label.in(game.service<Strings>());
        const float height = butai::measure(canvas.assets(), name, style).height;
        canvas.text(name, {area.x + satchel.words_left, middle.y - height / 2}, style);
    }

    ui::Reaction activate() override {
        if (!game_->state<Inventory>().has(item_->id) || !has_use(*game_, *item_)) return ui::Reaction::refused;
        std::string& in_hand = game_->state<Gear>().in_hand;
        if (in_hand == item_->id) return use_at_once(*game_, item_->id);
        in_hand = item_->id;
        return ui::Reaction::chosen;
    }

private:
    Services* game_;
    const Item* item_;
};

}  // namespace

ItemScreen::ItemScreen() : MenuScreen({.columns = 2, .width = satchel.page.width, .within = satchel.page}, "items") {}

void ItemScreen::set_up() {
    Services& game = services();
    std::vector<const Item*> supplies;
    std::vector<const Item*> tools;
    for (const Item& item : items_of(game).all()) {
        if (item.id == "coin" || effects_of(game, item).unlisted) continue;
        if (is_supply(item)) {
            supplies.push_back(&item);
        } else if (state<Inventory>().has(item.id)) {
            tools.push_back(&item);
        }
    }
    const auto add_section = [&](const char* heading, const std::vector<const Item*>& items) {
        if (!items.empty()) menu().add(GroupHeading(heading));
        for (const Item* item : items) {
            const ItemCard& card = menu().add(ItemCard(game, *item));
            if (item->id == state<Gear>().in_hand) menu().select(card);
        }
    };
    add_section("items.supplies", supplies);
    add_section("items.tools", tools);
}

}  // namespace isle
