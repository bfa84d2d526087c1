#include "butai/kit/equipment_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "butai/kit/content.hpp"
#include "butai/kit/place.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/ui/theme.hpp"
#include "kit/gear/parts.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    float width = 470;
    float list_width = 280;
    float height = 216;
    float line = 24;    ///< From one stat to the next.
    float margin = 10;  ///< Inside the stats' well.
} wardrobe;

/// An item that can be put on and taken off.
class WearRow : public ui::Button {
public:
    WearRow(Services& game, const Item& worn)
        : Button([&game, worn](const Strings&) { return StyledText(item_name(game, worn)); },
                 [&game, worn] { butai::detail::toggle_equipped(game, worn); }),
          item(worn) {
        icon = item_icon(game, worn);
        hint = [&game, worn](const Strings&) { return StyledText(butai::detail::item_details(game, worn)); };
        detail = [&game, worn](const Strings&) {
            return StyledText(is_equipped(game, worn) ? butai::detail::built_in_text(game, "butai.equipment.on") : "");
        };
    }

    Item item;
};

// What the hero's stats would be once `item` was chosen.
Stats stats_after(const Services& game, const Item& item) {
    const ItemEffects& effects = effects_of(game, item);
    Stats change;
    if (!is_equipped(game, item)) change = effects.bonus;
    if (const auto worn = worn_in(game, effects.slot); std::ssize(worn) == slot_size(game, effects.slot)) {
        change.add(effects_of(game, *worn.front()).bonus, -1);
    }
    return Place::current(game).hero().stats(change);
}

/// The hero's stats, and what the selected item would make of them.
class StatsPanel : public ui::Widget {
public:
    explicit StatsPanel(const Menu& menu) : menu_(&menu) {}

    bool selectable() const override { return false; }
    Size measure(const Services& /*game*/, float /*width*/) const override {
        return {0, 4 * wardrobe.line + 2 * wardrobe.margin};
    }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const override {
        const auto& theme = game.service<Theme>();
        const Stats now = Place::current(game).hero().stats();
        const int index = menu_->selected();
        const auto* row = index < 0 ? nullptr : dynamic_cast<const WearRow*>(&menu_->widget(index));
        const Stats then = row != nullptr && !is_equipped(game, row->item) ? stats_after(game, row->item) : now;
        canvas.fill(area, theme.well);
        float y = area.y + wardrobe.margin + 4;
        const auto line = [&](const std::string& stat, double before, double after) {
            TextStyle style = theme.text;
            canvas.text(butai::detail::built_in_text(game, "butai.stat." + stat), {area.x + wardrobe.margin, y}, style);
            const std::string old_value = fmt::format("{:.4g}", before);
            const std::string new_value = fmt::format("{:.4g}", after);
            const bool same = old_value == new_value;
            style.align = Align::right;
            if (!same) style.color = after > before ? theme.accent : theme.warning;
            canvas.text(same ? old_value : old_value + " → " + new_value, {area.right() - wardrobe.margin, y}, style);
            y += wardrobe.line;
        };
        line("life", now.life / 2.0, then.life / 2.0);
        line("attack", now.attack, then.attack);
        line("defense", now.defense, then.defense);
        line("speed", now.speed, then.speed);
    }

private:
    const Menu* menu_;
};

Phrase slot_heading(const Services& game, const std::string& slot, bool empty) {
    return [&game, slot, empty](const Strings& strings) {
        std::string words = detail::slot_name(game, slot);
        if (empty) words = Phrase("butai.equipment.none", {words}).in(strings).text;
        return StyledText{words, {{.end = words.size(), .color = game.service<Theme>().dim}}};
    };
}

}  // namespace

EquipmentScreen::EquipmentScreen()
    : MenuScreen({.title = "butai.equipment", .width = wardrobe.width, .anchor = {0.5F, 0.25F}}, "equipment") {}

void EquipmentScreen::set_up() {
    Services& game = services();
    Place::current(game);  // Throws now, and not when it is drawn.
    std::vector<std::string> slots;
    std::map<std::string, std::vector<const Item*>> owned;
    for (const Item& item : items_of(game).all()) {
        const std::string& slot = effects_of(game, item).slot;
        if (slot.empty()) continue;
        if (std::ranges::count(slots, slot) == 0) slots.push_back(slot);
        if (state<Inventory>().has(item.id)) owned[slot].push_back(&item);
    }

    auto& halves = menu().add(ui::Row());
    auto& list = halves.add(ui::Column({.width = wardrobe.list_width, .height = wardrobe.height}));
    for (const std::string& slot : slots) {
        list.add(ui::Label(slot_heading(game, slot, owned[slot].empty())));
        for (const Item* item : owned[slot]) list.add(WearRow(game, *item));
    }
    halves.add(ui::Column()).add(StatsPanel(menu()));
}

}  // namespace butai::kit
