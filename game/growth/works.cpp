#include "growth/works.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/services.hpp>

namespace isle {

namespace {

constexpr Work works[] = {
    {"lead_shank", 0, Branch::weight},  {"long_chain", 0, Branch::chain},  {"fender", 0, Branch::ward},
    {"maul_flukes", 1, Branch::weight}, {"keen_flukes", 1, Branch::chain}, {"barbed_flukes", 1, Branch::ward},
    {"bell_bronze", 2, Branch::weight}, {"swivel", 2, Branch::chain},      {"lifebuoy", 2, Branch::ward},
};

constexpr struct {
    int forge_scrap;
    int hone_scrap;
    int hone_coins;
} part_prices[part_count] = {{1, 2, 25}, {3, 5, 60}, {6, 8, 100}};

constexpr int reforge_coins = 10;

}  // namespace

std::span<const Work> all_works() { return works; }

Fittings fittings_of(const Services& game) {
    Fittings fittings;
    const auto& bag = game.state<Inventory>();
    for (const Work& work : works) {
        const int grade = std::min(bag.count(work.id), top_grade);
        if (grade > 0) fittings[work.part] = {&work, grade};
    }
    return fittings;
}

Offer offer_for(const Services& game, const Work& work) {
    const Fittings fittings = fittings_of(game);
    const Fitting& now = fittings[work.part];
    const auto& price = part_prices[work.part];
    if (now.work == &work && now.grade == top_grade) return {Offer::Kind::done, top_grade};
    if (now.work == &work) return {Offer::Kind::hone, now.grade + 1, price.hone_scrap, price.hone_coins};
    if (now.work != nullptr) return {Offer::Kind::reforge, now.grade, 0, reforge_coins};
    const bool locked = work.part > 0 && fittings[work.part - 1].work == nullptr;
    return {locked ? Offer::Kind::locked : Offer::Kind::forge, 1, price.forge_scrap};
}

bool can_take(const Services& game, const Offer& offer) {
    const auto& bag = game.state<Inventory>();
    const bool open = offer.kind != Offer::Kind::locked && offer.kind != Offer::Kind::done;
    return open && bag.count("scrap") >= offer.scrap && bag.count("coin") >= offer.coins;
}

bool forge(Services& game, const Work& work) {
    const Offer offer = offer_for(game, work);
    if (!can_take(game, offer)) return false;
    auto& bag = game.state<Inventory>();
    bag.remove("scrap", offer.scrap);
    bag.remove("coin", offer.coins);
    for (const Work& other : works) {
        if (other.part == work.part) bag.remove(other.id, bag.count(other.id));
    }
    bag.grant(items_of(game).at(work.id), offer.grade);
    return true;
}

bool can_improve(const Services& game) {
    return std::ranges::any_of(works, [&](const Work& work) {
        const Offer offer = offer_for(game, work);
        return offer.kind != Offer::Kind::reforge && can_take(game, offer);
    });
}

}  // namespace isle
