// No puzzle is made unsolvable by walking away from it. cave_route_test.cpp has those of the sea cave.
#include <gtest/gtest.h>

#include <butai/rpg/travel.hpp>
#include <set>

#include "isle.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

struct Crossing {
    std::string map;
    std::string next;
    std::set<std::string> among_its_goals;
};

void PrintTo(const Crossing& crossing, std::ostream* out) { *out << crossing.map; }

class LeftHalfDone : public testing::TestWithParam<Crossing> {};

TEST_P(LeftHalfDone, AfterEachStepOfEachPuzzleAPlaceCanStillBeCrossed) {
    const std::string& map = GetParam().map;
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = map;
    Adventurer mina(chosen, {});
    std::set<std::string> left_after;
    mina.on_reaching = [&](const std::string& goal) {
        if (goal.starts_with("get to") || goal.starts_with("pull") || !left_after.insert(goal).second) return;
        mina.game().service<Travel>().start({.map = map});
        mina.play().step(2);
        throw Adventurer::Elsewhere{};
    };
    const Habits habits;
    const auto plan = plans_of_the_story(mina, habits).at(map);
    mina.come_to();
    for (int visits = 0; visits < 40 && mina.whereabouts() == map; ++visits) {
        try {
            plan();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
    EXPECT_EQ(mina.whereabouts(), GetParam().next);
    EXPECT_FALSE(left_after.empty());
    for (const std::string& goal : GetParam().among_its_goals) EXPECT_TRUE(left_after.contains(goal)) << goal;
}

INSTANTIATE_TEST_SUITE_P(
    Outdoors, LeftHalfDone,
    testing::Values(
        Crossing{"wood", "wood_hollow", {"tear den_1", "roll porter_turnip", "unseat gurt"}},
        Crossing{"wood_hollow", "cliffs_cove", {"drum on first_cap", "relay a beat by pond_cap"}},
        Crossing{"cliffs_cove", "cliffs_wreck", {"see to cove_crabs"}},
        Crossing{"cliffs_wreck", "cliffs_cove", {"drag ballast", "roll galley_gun", "roll far_gun", "lower gangway"}},
        Crossing{"cliffs_race", "cliffs_reef", {"shell skiff"}},
        Crossing{"cliffs_reef", "cliffs_cove", {"beach captain", "sink captain"}},
        Crossing{"cliffs_ridge", "cliffs", {"drag lee_block", "tip lee_stake", "see to ridge_won"}},
        Crossing{"cliffs", "cave_1", {"smash sky_den", "drag sky_block", "feed nest_gull"}}),
    testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(
    Indoors, LeftHalfDone,
    testing::Values(Crossing{"village_granny", "village", {}}, Crossing{"village_smithy", "village", {}},
                    Crossing{"village_mill", "village", {}}, Crossing{"village_inn", "village", {}},
                    Crossing{"village_cellar", "village", {}}, Crossing{"village_vault", "village", {}},
                    Crossing{"village_boathouse", "village", {}}, Crossing{"village_well", "village", {}},
                    Crossing{"wood_cellar", "wood", {}}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace isle
