#include <algorithm>
#include <cctype>

#include "butai/check/checks.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "kit/gear/cells.hpp"
#include "kit/gear/parts.hpp"

namespace butai::detail {

namespace {

// A slot is whatever a row says, so only one that is nearly an earlier one is a slip. `ring1` and `ring2` are two.
void check_slot(const Item& item, const std::string& slot, std::vector<std::string>& slots) {
    if (slot.empty() || std::ranges::count(slots, slot) > 0) return;
    const std::string hint = did_you_mean(slot, slots);
    if (!hint.empty() && std::isdigit(static_cast<unsigned char>(slot.back())) == 0) {
        refuse_cell(item, "slot", "is \"" + slot + "\", which no earlier row has" + hint);
    }
    slots.push_back(slot);
}

}  // namespace

void check_items(Game& game, Faults& faults) {
    const ItemTable* items = nullptr;
    if (!faults.attempt([&] { items = &kit::items_of(game); })) return;
    check_columns(game.assets(), "items.csv",
                  {"name", "description", "icon", "price", "limit", "slot", "life", "attack", "defense", "speed",
                   "dash", "heals", "mends", "node", "pieces", "unlisted", "adds_slot"},
                  faults);
    std::vector<std::string> slots;
    for (const Item& item : items->all()) {
        faults.attempt([&] { measure(game.assets(), kit::item_icon(game, item)); }, item.source);
        kit::ItemEffects effects;
        if (!faults.attempt([&] { effects = read_effects(item); })) continue;
        faults.attempt([&] { check_slot(item, effects.slot, slots); });
        if (!effects.node.empty()) faults.attempt([&] { must_name::node()(game, effects.node); }, item.source);
    }
    faults.attempt([&] {
        for (const auto& [slot, size] : slot_sizes(game)) {
            if (std::ranges::count(slots, slot) > 0) continue;
            game.service<kit::Config>().fail("slots",
                                             "names \"" + slot + "\", which no item has" + did_you_mean(slot, slots));
        }
    });
}

}  // namespace butai::detail
