// The wood and the hollow, played by themselves.
#include <gtest/gtest.h>

#include <butai/core/math.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>

#include "isle.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

GameOptions at_the_wood_gate() {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = "wood";
    return chosen;
}

void play_out_of_the_wood(Adventurer& mina, const Habits& habits) {
    const Plans plans = plans_in_the_wood(mina, habits);
    mina.come_to();
    for (int visits = 0; visits < 12 && plans.contains(mina.whereabouts()); ++visits) {
        try {
            plans.at(mina.whereabouts())();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
}

class ThroughTheWood : public testing::TestWithParam<Device> {};

TEST_P(ThroughTheWood, SheWinsTheDropAndComesOutAtTheCove) {
    Adventurer mina(at_the_wood_gate(), {}, GetParam());
    play_out_of_the_wood(mina, {});
    EXPECT_EQ(mina.whereabouts(), "cliffs_cove");
    EXPECT_EQ(mina.count("drop"), 1);
    EXPECT_TRUE(mina.holds("den_1 den_2 den_3 gurt_beaten pond_lit"));
    EXPECT_EQ(mina.defeats(), 0);
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

INSTANTIATE_TEST_SUITE_P(By, ThroughTheWood, testing::Values(Device::keyboard, Device::gamepad, Device::mouse),
                         [](const auto& it) {
                             return it.param == Device::keyboard ? "Keys" : it.param == Device::mouse ? "Mouse" : "Pad";
                         });

TEST(WoodFights, AreWonInFewTriesWithAPersonsReactions) {
    Adventurer mina(at_the_wood_gate(), {});
    mina.reactions = {.late = 15, .aim_error = math::radians(12)};
    play_out_of_the_wood(mina, {});
    EXPECT_EQ(mina.whereabouts(), "cliffs_cove");
    EXPECT_LT(mina.defeats(), 5);
}

TEST(WoodFinds, AreAllHadByOneWhoComesBackWithTheWinchAndTheDredge) {
    Adventurer mina(at_the_wood_gate(), {});
    const Habits thorough{.thorough = true};
    play_out_of_the_wood(mina, thorough);
    ASSERT_EQ(mina.whereabouts(), "cliffs_cove");

    Game& game = mina.game();
    for (const char* verb : {"winch", "dredge"}) game.state<Inventory>().add(items_of(game).at(verb));
    game.service<Travel>().start({.map = "wood"});
    mina.play().step(120);
    play_out_of_the_wood(mina, thorough);
    EXPECT_EQ(mina.whereabouts(), "village");
    int finds = 0;
    for (const Prize& prize : prizes_of(game)) {
        if (prize.map.find("wood") == std::string::npos) continue;
        EXPECT_TRUE(is_claimed(game, prize)) << prize.item << " in " << prize.map;
        ++finds;
    }
    EXPECT_GE(finds, 12);
}

}  // namespace
}  // namespace isle
