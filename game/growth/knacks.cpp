#include "growth/knacks.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/services.hpp>

#include "growth/rank.hpp"

namespace isle {

bool knows(const Services& game, std::string_view knack) { return game.state<Inventory>().has(knack); }

int knacks_owed(const Services& game) {
    int owed = rank_of(game) - 1;
    for (const School& school : schools) {
        for (const std::string_view knack : school.knacks) owed -= knows(game, knack) ? 1 : 0;
    }
    return std::max(owed, 0);
}

std::string_view next_knack(const Services& game, const School& school) {
    for (const std::string_view knack : school.knacks) {
        if (!knows(game, knack)) return knack;
    }
    return {};
}

bool learn_next(Services& game, const School& school) {
    const std::string_view knack = next_knack(game, school);
    if (knack.empty() || knacks_owed(game) == 0) return false;
    game.state<Inventory>().grant(items_of(game).at(knack));
    return true;
}

}  // namespace isle
