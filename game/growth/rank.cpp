#include "growth/rank.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>

namespace isle {

namespace {
constexpr int salt_for_rank[top_rank] = {0, 12, 50, 105, 185, 290, 420, 580, 800, 1000};
constexpr int rank_of_the_clasp = 6;
}  // namespace

int rank_of(const Services& game) { return std::min(1 + game.state<Inventory>().count("stripe"), top_rank); }

int salt_for(int rank) { return salt_for_rank[std::clamp(rank, 1, top_rank) - 1]; }

RankPay pay_for(const Services& game, int rank) {
    return {.scrap = rank < 4 ? 1 : 2,
            .coins = 5 * rank,
            .heart = (rank - 1) % effects_of(game, items_of(game).at("stripe")).pieces == 0,
            .charm_slot = rank == rank_of_the_clasp};
}

float rank_progress(const Services& game) {
    const int rank = rank_of(game);
    if (rank == top_rank) return 1;
    const auto earned = static_cast<float>(game.state<Inventory>().count("salt") - salt_for(rank));
    return std::clamp(earned / static_cast<float>(salt_for(rank + 1) - salt_for(rank)), 0.0F, 1.0F);
}

void earn_salt(Services& game, int salt) { game.state<Inventory>().add(items_of(game).at("salt"), salt); }

bool promote(Services& game) {
    auto& bag = game.state<Inventory>();
    const int next = rank_of(game) + 1;
    if (next > top_rank || bag.count("salt") < salt_for(next)) return false;
    const ItemTable& items = items_of(game);
    const RankPay pay = pay_for(game, next);
    bag.grant(items.at("stripe"));
    bag.grant(items.at("scrap"), pay.scrap);
    bag.add(items.at("coin"), pay.coins);
    if (pay.charm_slot) bag.add(items.at("clasp"));
    return true;
}

}  // namespace isle
