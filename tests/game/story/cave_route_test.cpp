// The scripted player in the sea cave alone, from its mouth to the lair.
#include <gtest/gtest.h>

#include <butai/kit/journey.hpp>
#include <butai/kit/prizes.hpp>
#include <set>

#include "isle.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

GameOptions at_the_cave_mouth() {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = "cave_1";
    return chosen;
}

void play_to_the_lair(Adventurer& mina, const Habits& habits) {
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
}

TEST(CaveRoute, TakesAboutSixMinutesForAPlayerWhoKnowsEveryAnswer) {
    Adventurer mina(at_the_cave_mouth(), {});
    play_to_the_lair(mina, {});
    EXPECT_GE(mina.game().steps(), 330 * steps_per_second);
    EXPECT_EQ(mina.defeats(), 0);
}

TEST(CaveRoute, AThoroughPlayerGetsEveryPrize) {
    Adventurer mina(at_the_cave_mouth(), {});
    play_to_the_lair(mina, {.thorough = true});
    int prizes = 0;
    for (const Prize& prize : prizes_of(mina.game())) {
        if (!prize.map.starts_with("cave_")) continue;
        ++prizes;
        EXPECT_TRUE(is_claimed(mina.game(), prize)) << prize.map << " " << prize.object;
    }
    EXPECT_GE(prizes, 12);
    EXPECT_EQ(mina.defeats(), 0);
}

// Once after each goal she is back at her checkpoint: crates, blocks, enemies and goblins go home, and the tide stays.
TEST(CaveLeftHalfDone, AfterAnyStepOfAnyPuzzleSheStillReachesTheLair) {
    Adventurer mina(at_the_cave_mouth(), {});
    std::set<std::string> left_after;
    mina.on_reaching = [&](const std::string& goal) {
        if (!left_after.insert(mina.whereabouts() + ": " + goal).second) return;
        mina.hero().heal(mina.hero().life().maximum());
        return_to_checkpoint(mina.game());
        mina.play().step(2);
        throw Adventurer::Elsewhere{};
    };
    play_to_the_lair(mina, {});
    for (const char* goal :
         {"cave_2: tow store_crate", "cave_4: make a wave for basin_crate_1", "cave_5: use gallery_door",
          "cave_6: race to the west wing", "cave_8: flood by drip_sluice"}) {
        EXPECT_TRUE(left_after.contains(goal)) << goal;
    }
}

}  // namespace
}  // namespace isle
