#include "interface/tally.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <iterator>

#include "growth/works.hpp"

namespace isle {

std::vector<std::string> all_charms(const Services& game) {
    std::vector<std::string> charms;
    for (const Item& item : items_of(game).all()) {
        if (effects_of(game, item).slot == charm_slot) charms.push_back(item.id);
    }
    return charms;
}

std::vector<Collection> tally_of(const Services& game) {
    const auto& bag = game.state<Inventory>();
    const auto many_of = [&](const char* item) {
        return Collection{item, item, bag.count(item), prize_total(game, item)};
    };
    const auto one_of_each = [&](const char* id, const auto& items) {
        const auto owned = std::ranges::count_if(items, [&](const auto& item) { return bag.has(item); });
        return Collection{id, items[0], static_cast<int>(owned), static_cast<int>(std::size(items))};
    };
    Collection works{"smith", "bell_bronze", 0, part_count * top_grade};
    for (const Fitting& fitting : fittings_of(game)) works.found += fitting.grade;
    return {many_of("heart_piece"), one_of_each("charms", all_charms(game)), many_of("bottle"), works};
}

Collection treasures_in(const Services& game, const std::string& map) {
    Collection here{"here"};
    for (const Prize& prize : prizes_of(game)) {
        if (prize.map != map || !effects_of(game, items_of(game).at(prize.item)).unlisted) continue;
        ++here.total;
        if (is_claimed(game, prize) || (!prize.flag.empty() && game.state<Variables>().flag(prize.flag))) ++here.found;
    }
    return here;
}

int heart_frame(const Services& game, int quarters) {
    return game.assets().get<Sheet>("ui/items.json").tag("heart_0").from + quarters;
}

int spare_heart_pieces(const Services& game) {
    return game.state<Inventory>().count("heart_piece") % effects_of(game, items_of(game).at("heart_piece")).pieces;
}

}  // namespace isle
