// Slots that hold several items. `Gear::slots` has the first under the slot's name, the second under `NAME#2`.
#include <algorithm>
#include <charconv>
#include <sstream>

#include "butai/core/utf8.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/gear.hpp"
#include "butai/rpg/inventory.hpp"
#include "formats/trim.hpp"
#include "kit/gear/cells.hpp"
#include "kit/gear/parts.hpp"

namespace butai {

namespace {
constexpr int largest_slot = 9;
}

std::map<std::string, int, std::less<>> detail::slot_sizes(const Services& game) {
    auto& config = game.service<kit::Config>();
    config.define("slots", "");
    std::map<std::string, int, std::less<>> sizes;
    std::istringstream list(config.text("slots"));
    for (std::string whole; std::getline(list, whole, ',');) {
        const std::string_view part = trim_wide(whole);
        const std::size_t gap = part.rfind(' ');
        const char* end = part.data() + part.size();
        int size = 0;
        if (gap == std::string_view::npos || std::from_chars(part.data() + gap + 1, end, size).ptr != end || size < 1 ||
            size > largest_slot) {
            config.fail("slots", "has \"" + std::string(part) + R"(", and needs a slot and 1 to 9, as in "ring 2")");
        }
        sizes[utf8::lower(std::string(trim_wide(part.substr(0, gap))))] = size;
    }
    return sizes;
}

int kit::slot_size(const Services& game, std::string_view slot) {
    const auto sizes = detail::slot_sizes(game);
    const auto found = sizes.find(slot);
    int size = found != sizes.end() ? found->second : 1;
    for (const ItemStack& stack : game.state<Inventory>().all()) {
        const Item* item = items_of(game).find(stack.id);
        if (item != nullptr && utf8::lower(detail::cell_of(*item, "adds_slot")) == slot)
            size += std::min(stack.count, largest_slot);
    }
    return std::min(size, largest_slot);
}

std::string detail::slot_key(const std::string& slot, int index) {
    return index == 0 ? slot : slot + '#' + std::to_string(index + 1);
}

bool detail::is_worn_at(const Services& game, const std::string& key, const Item& item) {
    const std::string& slot = kit::effects_of(game, item).slot;
    if (slot.empty() || !game.state<Inventory>().has(item.id)) return false;
    if (key == slot) return true;
    if (!key.starts_with(slot + '#')) return false;
    for (int index = kit::slot_size(game, slot) - 1; index > 0; --index) {
        if (key == slot_key(slot, index)) return true;
    }
    return false;
}

}  // namespace butai
