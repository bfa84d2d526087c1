#include "butai/kit/gear.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "butai/core/utf8.hpp"
#include "butai/kit/content.hpp"
#include "butai/rpg/inventory.hpp"
#include "kit/gear/cells.hpp"
#include "kit/gear/parts.hpp"

namespace butai {

kit::ItemEffects detail::read_effects(const Item& item) {
    constexpr int most_points = 9999;
    constexpr int most_speed = 16;
    kit::ItemEffects effects{.slot = utf8::lower(cell_of(item, "slot")), .node = cell_of(item, "node")};
    read_cell(item, "life", -most_points, most_points, effects.bonus.life);
    read_cell(item, "attack", -most_points, most_points, effects.bonus.attack);
    read_cell(item, "defense", -most_points, most_points, effects.bonus.defense);
    read_cell(item, "speed", -most_speed, most_speed, effects.bonus.speed);
    read_cell(item, "dash", -most_speed, most_speed, effects.bonus.dash);
    read_cell(item, "heals", 0, most_points, effects.heals);
    read_cell(item, "mends", 0, most_points, effects.mends);
    read_cell(item, "pieces", 1, most_points, effects.pieces);
    effects.unlisted = !cell_of(item, "unlisted").empty() && item.flag("unlisted");
    return effects;
}

void detail::require_slot(const Services& game, const Item& item) {
    if (kit::effects_of(game, item).slot.empty()) {
        throw Error('"' + item.id + "\" cannot be equipped, as items.csv gives it no slot");
    }
}

void detail::toggle_equipped(Services& game, const Item& item) {
    kit::is_equipped(game, item) ? kit::unequip(game, item) : kit::equip(game, item);
}

namespace kit {

namespace {

/// A service. The hero asks in every step, so rows are read only once, and again when `--watch` replaces the table.
struct EffectsCache {
    const Item* rows = nullptr;
    std::map<std::string, ItemEffects, std::less<>> by_id;
};

const auto& all_effects(const Services& game) {
    const std::vector<Item>& rows = items_of(game).all();
    auto& cache = game.service<EffectsCache>();
    if (cache.rows != rows.data()) {
        for (const Item& item : rows) cache.by_id[item.id] = detail::read_effects(item);
        std::erase_if(cache.by_id, [&](const auto& entry) { return items_of(game).find(entry.first) == nullptr; });
        cache.rows = rows.data();
    }
    return cache.by_id;
}

void add_points(int& sum, int more, int times) {
    constexpr std::int64_t most = 1'000'000;
    sum = static_cast<int>(std::clamp(sum + std::int64_t{more} * times, -most, most));
}

}  // namespace

void Gear::fields(Fields& field) {
    field("in_hand", in_hand);
    field("mending", mending);
    field("slots", slots);
    if (field.reading()) mending = std::clamp(mending, 0, 9999);
}

void Stats::add(const Stats& more, int times) {
    add_points(life, more.life, times);
    add_points(attack, more.attack, times);
    add_points(defense, more.defense, times);
    speed += more.speed * static_cast<float>(times);
    dash += more.dash * static_cast<float>(times);
}

int damage_of(int attack, int defense) { return attack == 0 ? 0 : std::max(1, attack - defense); }

const ItemEffects& effects_of(const Services& game, const Item& item) {
    return all_effects(game).at(items_of(game).at(item.id).id);
}

bool has_equipment(const Services& game) {
    return std::ranges::any_of(all_effects(game), [](const auto& entry) { return !entry.second.slot.empty(); });
}

std::vector<const Item*> worn_in(const Services& game, const std::string& slot) {
    std::vector<const Item*> worn;
    for (const auto& [key, id] : game.state<Gear>().slots) {
        const Item* item = items_of(game).find(id);
        if (item != nullptr && effects_of(game, *item).slot == slot && detail::is_worn_at(game, key, *item))
            worn.push_back(item);
    }
    return worn;
}

void equip(Services& game, const Item& item) {
    detail::require_slot(game, item);
    if (!game.state<Inventory>().has(item.id)) {
        throw Error("cannot equip \"" + item.id + "\", as the player has none; give it first");
    }
    if (is_equipped(game, item)) return;
    const std::string& slot = effects_of(game, item).slot;
    std::vector<const Item*> worn = worn_in(game, slot);
    for (const Item* other : worn) unequip(game, *other);
    if (std::ssize(worn) == slot_size(game, slot)) worn.erase(worn.begin());
    worn.push_back(&item);
    int index = 0;
    for (const Item* kept : worn) game.state<Gear>().slots[detail::slot_key(slot, index++)] = kept->id;
}

void unequip(Services& game, const Item& item) {
    std::erase_if(game.state<Gear>().slots, [&](const auto& slot) { return slot.second == item.id; });
}

bool is_equipped(const Services& game, const Item& item) {
    effects_of(game, item);  // Throws for an item that is not of this game.
    return std::ranges::any_of(game.state<Gear>().slots, [&](const auto& slot) {
        return slot.second == item.id && detail::is_worn_at(game, slot.first, item);
    });
}

Stats worn_bonus(const Services& game) {
    Stats sum;
    for (const auto& [slot, id] : game.state<Gear>().slots) {
        const Item* item = items_of(game).find(id);
        if (item != nullptr && detail::is_worn_at(game, slot, *item)) sum.add(effects_of(game, *item).bonus);
    }
    return sum;
}

Stats owned_bonus(const Services& game) {
    Stats sum;
    const auto& stacks = game.state<Inventory>().all();
    if (stacks.empty()) return sum;
    const auto& effects = all_effects(game);
    for (const ItemStack& stack : stacks) {
        const auto found = effects.find(stack.id);
        if (found == effects.end() || !found->second.slot.empty()) continue;
        sum.add(found->second.bonus, stack.count / found->second.pieces);
    }
    return sum;
}

}  // namespace kit

}  // namespace butai
