#include "growth/build.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>

#include "anchor/tuning.hpp"
#include "combat/load.hpp"
#include "hero/tuning.hpp"

namespace isle {

namespace {

constexpr CharmPair charm_pairs[] = {
    {"wildfire", "whirl_charm", "ember_charm"},    {"steam", "ember_charm", "dew_charm"},
    {"sapling", "dew_charm", "acorn_charm"},       {"sycamore", "acorn_charm", "whirl_charm"},
    {"carillon", "gong_charm", "skip_charm"},      {"rain", "skip_charm", "dew_charm"},
    {"phoenix", "feather_charm", "ember_charm"},   {"bedrock", "quake_charm", "barnacle_charm"},
    {"beachcomber", "cork_charm", "magnet_charm"}, {"waning", "moon_charm", "feather_charm"},
    {"mine", "powder_charm", "quake_charm"},       {"nettle", "thistle_charm", "gong_charm"},
    {"dynamo", "eel_charm", "magnet_charm"},
};

constexpr std::string_view keepsakes_that_count[] = {"tallow", "whetstone", "sounding_lead", "glass_float", "hatpin"};

constexpr int halves_a_heart = 2;

}  // namespace

std::span<const CharmPair> all_pairs() { return charm_pairs; }

Build Build::of(const Services& game) {
    Build build{.fittings = fittings_of(game)};
    for (const auto& [slot, id] : game.state<Gear>().slots) {
        if (const Item* charm = items_of(game).find(id)) build.charms.emplace_back(charm->id);
    }
    for (const std::string_view id : keepsakes_that_count) {
        if (game.state<Inventory>().has(id)) build.keepsakes.push_back(id);
    }
    build.bare_life = story_life.maximum + owned_bonus(game).life - halves_a_heart * build.grade("lifebuoy");
    return build;
}

Build Build::owning(const Services& game, const Item& item) const {
    Build build = *this;
    const ItemEffects& effects = effects_of(game, item);
    if (game.state<Inventory>().has(item.id) || !effects.slot.empty()) return build;
    if (std::ranges::count(keepsakes_that_count, item.id) > 0) build.keepsakes.emplace_back(item.id);
    build.bare_life += effects.bonus.life;
    return build;
}

int Build::grade(std::string_view work) const {
    for (const Fitting& fitting : fittings) {
        if (fitting.work != nullptr && fitting.work->id == work) return fitting.grade;
    }
    return 0;
}

bool Build::wears(std::string_view charm) const { return std::ranges::find(charms, charm) != charms.end(); }

bool Build::has_pair(std::string_view pair) const {
    const CharmPair& it = *std::ranges::find(charm_pairs, pair, &CharmPair::id);
    return wears("pearl") ? wears(it.first) || wears(it.second) : wears(it.first) && wears(it.second);
}

std::optional<Branch> Build::full_set() const {
    const Work* first = fittings[0].work;
    const auto alike = [&](const Fitting& it) { return it.work != nullptr && it.work->branch == first->branch; };
    return std::ranges::all_of(fittings, alike) ? std::optional(first->branch) : std::nullopt;
}

Figures Build::figures() const {
    const auto when = [](bool holds, int amount) { return holds ? amount : 0; };
    const auto with = [&](std::string_view id, int amount) {
        return when(std::ranges::count(keepsakes, id) > 0, amount);
    };
    const std::optional<Branch> set = full_set();
    const int overswing = 2 * grade("maul_flukes");
    const int long_reach = static_cast<int>(100 * AnchorTuning{}.long_chain / AnchorTuning{}.chain);
    return {
        .life = bare_life + halves_a_heart * (grade("lifebuoy") + when(wears("acorn_charm"), 1)),
        .guard = grade("fender") + when(set == Branch::ward, 1) + when(has_pair("bedrock"), 1) + with("glass_float", 1),
        .hurl = LoadTuning{}.full_damage + grade("bell_bronze") + overswing + with("sounding_lead", 1),
        .overswing = overswing,
        .blast = grade("lead_shank") + when(set == Branch::weight, 1) + when(has_pair("mine"), 1),
        .swing = LoadTuning{}.swing_damage + grade("keen_flukes") + with("whetstone", 1) + when(has_pair("nettle"), 1),
        .burn = when(wears("ember_charm"), 2) + when(has_pair("wildfire"), 1),
        .riposte = 2 * grade("barbed_flukes") + when(has_pair("phoenix"), 2) + with("hatpin", 2),
        .reach = grade("long_chain") > 0 ? long_reach : 100,
        .wind_up = 100 + when(wears("whirl_charm"), 80) + when(grade("long_chain") == top_grade, 40) +
                   when(set == Branch::chain, 60) + with("tallow", 30),
        .daze = wears("gong_charm") ? 200 : 100,
    };
}

}  // namespace isle
