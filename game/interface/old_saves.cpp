#include "interface/old_saves.hpp"

#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/hero.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <utility>

#include "growth/rank.hpp"
#include "interface/bells.hpp"

namespace isle {

namespace {

void move_member(Value& from, const std::string& name, Value& to, std::string_view new_name) {
    if (auto member = from.as_map().extract(name)) to[new_name] = std::move(member.mapped());
}

// Version 1 kept her life and her journey under keys of the game's own, and what she had in hand with the journey.
void move_to_the_kit(Value& state) {
    move_member(state, "hero", state, HeroState::key);
    move_member(state, "journey", state, Journey::key);
    if (state.find(Journey::key) == nullptr) return;
    Value& journey = state[Journey::key];
    Value gear = Value::Map{};
    move_member(journey, "item", gear, "in_hand");
    move_member(journey, "tea", gear, "mending");
    state[Gear::key] = std::move(gear);

    Variables flags;
    if (const Value* kept = state.find(Variables::key)) from_value(*kept, flags);
    journey["ended"] = flags.flag("lamp_lit");
}

/// What an old save gains.
struct Gain {
    const char* item = nullptr;
    const char* flag = nullptr;
    const char* map = nullptr;
    const char* bell = nullptr;
};

constexpr Gain gives(const char* item) { return {.item = item}; }
constexpr Gain raises(const char* flag) { return {.flag = flag}; }
constexpr Gain knows_bell(const char* map, const char* bell) { return {.map = map, .bell = bell}; }

/// What version 3 added to the parts of the story that a save has left behind.
struct CatchUp {
    /// A condition on the old save: its flags, `stage_NAME` once the story has come to that stage, and `been_MAP`.
    const char* past;
    Gain gain;
};

constexpr CatchUp catch_ups[] = {
    {"met_nib", gives("drop")},
    {"den_1", gives("drop")},
    {"den_2", gives("drop")},
    {"den_3", gives("drop")},
    {"stage_cliffs", gives("drop")},
    {"stage_cliffs", raises("met_nib")},
    {"stage_cliffs", raises("meadow_cleared")},
    {"stage_cliffs", raises("gurt_beaten")},
    {"hollow_slimes", raises("first_lily")},
    {"hollow_slimes", raises("brook_lily")},
    {"pond_lit", raises("mere_lily")},
    {"pond_lit", raises("chord_played")},
    {"pond_lit", raises("night_watch")},
    {"pond_lit", knows_bell("wood_hollow", "hollow_save")},
    {"stage_cliffs", knows_bell("wood", "wood_save")},

    {"mailbag_3", gives("winch")},
    {"mail_delivered", gives("winch")},
    {"mail_delivered", knows_bell("cliffs_cove", "cove_save")},
    {"stage_cave", knows_bell("cliffs", "cliffs_save")},

    {"been_cave_2", gives("dredge")},
    {"stage_bellback", gives("dredge")},
};

constexpr std::string_view story_stages[] = {"see_keeper", "crabs",    "dens",       "cliffs",
                                             "cave",       "bellback", "light_lamp", "done"};

template <class State>
State part_of(const Value& state) {
    State part;
    if (const Value* kept = state.find(State::key)) from_value(*kept, part);
    return part;
}

// The save's flags, and one more for each stage and each map that it has come to.
Variables milestones_of(const Value& state) {
    auto past = part_of<Variables>(state);
    const auto* stage = std::ranges::find(story_stages, part_of<Quests>(state).stage("oil"));
    if (stage != std::end(story_stages)) {
        for (const auto* it = story_stages; it <= stage; ++it) past.set("stage_" + std::string(*it), true);
    }
    past.set("been_" + part_of<Journey>(state).place(), true);
    for (const char* key : {"butai.maps", "butai.explored"}) {
        const Value* part = state.find(key);
        if (part == nullptr || part->find("maps") == nullptr) continue;
        for (const auto& [map, memory] : part->at("maps").as_map()) past.set("been_" + files::stem_of(map), true);
    }
    return past;
}

/// What a migration cannot do, as it needs the maps.
struct Arrears {
    static constexpr auto key = "isle.arrears";
    bool new_prizes = false;     ///< The chests that she has opened may hold something else now.
    bool moved_charms = false;   ///< She may be past the places where some charms are now given.
    bool better_prizes = false;  ///< She may have solved puzzles that pay more now.

    void fields(Fields& field) {
        field("new_prizes", new_prizes);
        field("moved_charms", moved_charms);
        field("better_prizes", better_prizes);
    }
};

void catch_up(Value& state) {
    const Variables past = milestones_of(state);
    auto flags = part_of<Variables>(state);
    auto bag = part_of<Inventory>(state);
    KnownBells bells;
    const auto holds = [&past](const Condition::Term& term) { return past.flag(term.name) == term.wanted; };
    for (const auto& [condition, gain] : catch_ups) {
        if (!std::ranges::all_of(Condition(condition).terms(), holds)) continue;
        if (gain.item != nullptr && !bag.has(gain.item)) bag.grant({.id = gain.item});
        if (gain.flag != nullptr) flags.set(gain.flag, true);
        if (gain.bell != nullptr) bells.all.push_back({gain.map, gain.bell});
    }
    state[Variables::key] = to_value(flags);
    state[Inventory::key] = to_value(bag);
    state[KnownBells::key] = to_value(bells);
    state[Arrears::key] = to_value(Arrears{.new_prizes = true});
}

/// The rank that the main path has earned her by each stage of the story.
constexpr std::pair<const char*, int> ranks_earned[] = {
    {"stage_dens", 2}, {"stage_cliffs", 5}, {"stage_cave", 7}, {"stage_bellback", 9}};

// Version 3 had no ranks, so she is owed them; the smith took her pearl, which is now a charm; and two charms have
// moved to the start of the wood.
void pay_for_the_past(Value& state) {
    const Variables past = milestones_of(state);
    auto bag = part_of<Inventory>(state);
    int salt = 0;
    for (const auto& [milestone, rank] : ranks_earned) {
        if (past.flag(milestone)) salt = salt_for(rank);
    }
    if (salt > 0) bag.grant({.id = "salt"}, salt);
    state[Inventory::key] = to_value(bag);
    auto arrears = part_of<Arrears>(state);
    arrears.moved_charms = true;
    arrears.better_prizes = true;
    state[Arrears::key] = to_value(arrears);
}

void give_moved_charms(kit::Place& place) {
    if (!std::exchange(place.state<Arrears>().moved_charms, false)) return;
    const Services& game = place.services();
    const auto give = [&](const char* charm) { place.state<Inventory>().add(items_of(game).at(charm)); };
    const auto& flags = place.state<Variables>();
    if (flags.flag("met_nib") || flags.flag("den_1") || flags.flag("den_2") || flags.flag("den_3")) give("ember_charm");
    if (flags.flag("den_1") || flags.flag("den_2") || flags.flag("den_3")) give("dew_charm");
    for (const Prize& prize : prizes_of(game)) {
        if (prize.item == "pearl" && is_claimed(game, prize)) give("pearl");
    }
}

// The chests that held a provision or scrap up to version 3.
constexpr std::string_view bettered_chests[] = {"turnip_chest", "pond_chest", "gunner_chest",  "yard_chest",
                                                "pen_chest",    "blow_chest", "gallery_chest", "last_chest"};

void give_better_prizes(kit::Place& place) {
    if (!std::exchange(place.state<Arrears>().better_prizes, false)) return;
    const Services& game = place.services();
    const auto give = [&](std::string_view item) { place.state<Inventory>().add(items_of(game).at(item)); };
    if (place.state<Quests>().finished("mill")) give("spare_cog");
    if (place.state<Quests>().finished("pie")) give("pie_dish");
    if (place.state<Arrears>().new_prizes) return;  // `pay_arrears` gives an older save the prizes of all its chests.
    for (const Prize& prize : prizes_of(game)) {
        if (std::ranges::count(bettered_chests, prize.object) > 0 && is_claimed(game, prize)) give(prize.item);
    }
}

// All that lay in chests up to version 2. Any other item is a prize that the save has not had.
constexpr std::string_view old_prizes[] = {"coin",  "grilled_fish", "kelp_tea", "tonic",     "firecracker",
                                           "pearl", "spyglass",     "toy_boat", "small_key", "glow_mushroom"};

void pay_arrears(kit::Place& place) {
    const Services& game = place.services();
    if (!game.state<Arrears>().new_prizes) return;
    place.state<Arrears>().new_prizes = false;
    int paid = 0;
    for (const Prize& prize : prizes_of(game)) {
        if (std::ranges::count(old_prizes, prize.item) > 0 || !is_claimed(game, prize)) continue;
        place.state<Inventory>().grant(items_of(game).at(prize.item), prize.count);
        if (!prize.flag.empty()) place.state<Variables>().set(prize.flag, true);
        ++paid;
    }
    if (paid > 0) Notices::of(place).think("arrears.paid");
}

}  // namespace

void add_migrations(Game& game) {
    game.service<Saves>().add_migration(1, move_to_the_kit);
    game.service<Saves>().add_migration(2, catch_up);
    game.service<Saves>().add_migration(3, pay_for_the_past);
    on_each_place(game, "better prizes", give_better_prizes);
    on_each_place(game, "arrears", pay_arrears);
    on_each_place(game, "moved charms", give_moved_charms);
}

}  // namespace isle
