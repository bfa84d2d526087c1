// No puzzle of the sea cave is made unsolvable by a defeat or a restart in the middle of it.
#include <gtest/gtest.h>

#include <butai/kit/journey.hpp>
#include <set>

#include "isle.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

// Once after each goal she is back at her checkpoint: crates, blocks, enemies and goblins go home, and the tide stays.
TEST(CaveLeftHalfDone, AfterAnyStepOfAnyPuzzleSheStillReachesTheLair) {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = "cave_1";
    Adventurer mina(chosen, {});
    std::set<std::string> left_after;
    mina.on_reaching = [&](const std::string& goal) {
        if (!left_after.insert(mina.whereabouts() + ": " + goal).second) return;
        mina.hero().heal(mina.hero().life().maximum());
        return_to_checkpoint(mina.game());
        mina.play().step(2);
        throw Adventurer::Elsewhere{};
    };
    const Habits habits;
    const Plans plans = plans_of_the_story(mina, habits);
    mina.come_to();
    for (int visits = 0; visits < 300 && mina.whereabouts() != "lair"; ++visits) {
        try {
            plans.at(mina.whereabouts())();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
    EXPECT_EQ(mina.whereabouts(), "lair");
    for (const char* goal : {"cave_2: tow store_crate", "cave_4: make a wave for basin_crate_1", "cave_5: use gallery_door",
                             "cave_6: race to the west wing", "cave_8: flood by drip_sluice"}) {
        EXPECT_TRUE(left_after.contains(goal)) << goal;
    }
}

}  // namespace
}  // namespace isle
