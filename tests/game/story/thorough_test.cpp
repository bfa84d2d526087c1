// The story as a player who leaves nothing behind plays it, with a save and a restart in every place.
#include <gtest/gtest.h>

#include <butai/dialogue/variables.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <set>

#include "game/isle_options.hpp"
#include "hero/hero.hpp"
#include "interface/tally.hpp"
#include "route.hpp"

namespace isle {
namespace {

/// A thing that only a verb opens, and a find in the place behind it.
struct Lock {
    const char* verb;
    const char* map;
    const char* thing;
    const char* found;  ///< A flag.
};

constexpr Lock locks[] = {
    {"drop", "village", "cellar_floor", "cellar_found"},
    {"drop", "village", "vault_floor", "vault_found"},
    {"drop", "wood", "cellar_floor", "bottle_4"},
    {"winch", "village", "boathouse_block", "boathouse_found"},
    {"winch", "village", "raft", "reef_found"},
    {"winch", "wood", "gully_block", "gully_cleared"},
    {"dredge", "village", "well_ripple", "bottle_3"},
    {"dredge", "wood_hollow", "slip_ripple", "slip_cleared"},
    {"dredge", "cliffs_cove", "islet_ripple", "islet_gull"},
    {"dredge", "cliffs", "tarn_ripple", "run_cleared"},
};

/// Notes the locks that come into view while she lacks their verb.
class LockSpotter {
public:
    void look(Adventurer& mina) {
        auto* place = dynamic_cast<Place*>(&mina.game().scene());
        if (place == nullptr || place->steps() % 10 != 0) return;
        for (const Lock& lock : locks) {
            if (mina.count(lock.verb) > 0 || mina.whereabouts() != lock.map) continue;
            const Actor* thing = place->actor_named(lock.thing);
            if (thing != nullptr && place->scroller().view().contains(thing->center())) seen_.insert(&lock);
            EXPECT_FALSE(mina.game().state<Variables>().flag(lock.found)) << lock.found << " needs no " << lock.verb;
        }
    }

    void expect_each_seen_and_opened(const Game& game) const {
        for (const Lock& lock : locks) {
            EXPECT_TRUE(seen_.contains(&lock)) << lock.thing << " in " << lock.map << " is not seen before its verb";
            EXPECT_TRUE(game.state<Variables>().flag(lock.found)) << lock.found;
        }
    }

private:
    std::set<const Lock*> seen_;
};

void restart_here(Adventurer& mina) {
    const std::string place = mina.whereabouts();
    mina.regain_control();
    const std::vector<Quest> quests = mina.game().state<Quests>().all();
    const std::vector<ItemStack> bag = mina.save_quit_and_continue();
    EXPECT_EQ(mina.whereabouts(), place);
    EXPECT_EQ(mina.game().state<Inventory>().all(), bag) << place;
    EXPECT_EQ(mina.game().state<Quests>().all(), quests) << place;
    EXPECT_TRUE(mina.hero().fits_at(mina.hero().position())) << place;
    // Her plan for a place begins at its door, and not where she stood.
    return_to_checkpoint(mina.game());
    mina.play().step();
    throw Adventurer::Elsewhere{};
}

void expect_everything_found(const Game& game) {
    for (const Collection& kind : tally_of(game)) EXPECT_EQ(kind.found, kind.total) << kind.id;
    for (const Prize& prize : prizes_of(game)) {
        if (prize.map.empty()) continue;
        const Collection here = treasures_in(game, prize.map);
        EXPECT_EQ(here.found, here.total) << prize.map;
    }
    for (int number = 1; number <= prize_total(game, "bottle"); ++number) {
        EXPECT_TRUE(game.state<Variables>().flag("bottle_" + std::to_string(number))) << number;
    }
    EXPECT_EQ(spare_heart_pieces(game), 0) << "a piece of heart is left over";
}

TEST(ThoroughStory, FindsEverythingAndOpensEachVerbsLocksThoughSheRestartsInEveryPlace) {
    const butai::test::TempFolder saves;
    Adventurer mina(options_for("", 3), {.save_dir = saves.path()});
    LockSpotter spotter;
    std::set<std::string> saved_in;
    mina.begin_new_game();
    mina.on_step = [&] { spotter.look(mina); };
    play_to_the_credits(mina, {.thorough = true, .before_leaving = [&] {
                                   if (saved_in.insert(mina.whereabouts()).second) restart_here(mina);
                               }});

    expect_everything_found(mina.game());
    spotter.expect_each_seen_and_opened(mina.game());
    for (const std::string& map : story_maps()) EXPECT_TRUE(saved_in.contains(map)) << map;
    EXPECT_GE(mina.defeats(), 1) << "she loses one fight on purpose";
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

}  // namespace
}  // namespace isle
