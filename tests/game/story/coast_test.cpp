// The cove and the cliffs, played from the edge of the wood to the mouth of the cave.
#include <gtest/gtest.h>

#include <butai/kit/content.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>

#include "isle.hpp"
#include "pacing.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

GameOptions starting_in(const std::string& map) {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = map;
    chosen.seed = 1;
    return chosen;
}

void play_to_the_cave(Adventurer& mina, const Habits& habits = {}) {
    const Plans plans = plans_on_the_coast(mina, habits);
    mina.come_to();
    for (int visits = 0; visits < 30 && plans.contains(mina.whereabouts()); ++visits) {
        try {
            plans.at(mina.whereabouts())();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
    ASSERT_EQ(mina.whereabouts(), "cave_1");
}

class Coast : public testing::TestWithParam<Device> {};

TEST_P(Coast, IsCrossedWithNoLull) {
    Adventurer mina(starting_in("cliffs_cove"), {}, GetParam());
    Pacing pacing;
    pacing.watch(mina);
    play_to_the_cave(mina);
    EXPECT_TRUE(mina.game().state<Quests>().finished("mail"));
    EXPECT_EQ(mina.count("winch"), 1);
    EXPECT_EQ(mina.count("skip_charm"), 1);
    EXPECT_GE(mina.game().steps(), 5 * 60 * steps_per_second) << pacing.table();
    for (const Pacing::Lull& lull : pacing.lulls_over(90 * steps_per_second)) {
        ADD_FAILURE() << "she only walks or repeats herself from " << lull.after << " to " << lull.until;
    }
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

INSTANTIATE_TEST_SUITE_P(By, Coast, testing::Values(Device::keyboard, Device::gamepad, Device::mouse),
                         [](const auto& it) {
                             return it.param == Device::keyboard ? "Keys" : it.param == Device::mouse ? "Mouse" : "Pad";
                         });

TEST(CoastFinds, AreAllHadByOneWhoComesBackWithTheDredge) {
    Adventurer mina(starting_in("cliffs_cove"), {});
    const Habits habits{.thorough = true};
    play_to_the_cave(mina, habits);
    mina.game().state<Inventory>().add(items_of(mina.game()).at("dredge"), 1);
    for (const auto& [map, bell] : {std::pair{"cliffs", "shelf_save"}, std::pair{"cliffs_cove", "cove_save"}}) {
        mina.game().service<Travel>().start({.map = map, .spot = bell});
        mina.play().step(2);
        mina.come_to();
        plans_on_the_coast(mina, habits).at(std::string(map) + " again")();
    }
    int finds = 0;
    for (const Prize& prize : prizes_of(mina.game())) {
        if (!prize.map.starts_with("cliffs")) continue;
        EXPECT_TRUE(is_claimed(mina.game(), prize)) << prize.object;
        ++finds;
    }
    EXPECT_GE(finds, 10);
}

}  // namespace
}  // namespace isle
