// Each test plants one fault in a small game, which must be found, and must show in its replay.
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/crate.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>

#include "small_quest.hpp"

namespace butai {
namespace {

using namespace test;

TEST(Explore, FinishesASoundGameAndFindsNoFault) {
    const SmallQuest quest;
    const playtest::Report report = quest.explore(60'000);
    EXPECT_EQ(texts_of(report), "");
    ASSERT_TRUE(report.goals.at(0).reached());
    EXPECT_TRUE(quest.replay("goal-1").game().state<Variables>().flag("won"));
    EXPECT_EQ(report.missed_objects, std::vector<std::string>{});
    EXPECT_EQ(report.missed_items, std::vector<std::string>{"crown"});
}

TEST(Explore, FindsAnErrorInARareBranch) {
    SmallQuest quest;
    quest.node("Merchant",
               "-> Wares\n-> News\n    -> Weather\n    -> Lamps <<if has(\"lamp\")>>\n        <<polish>>\n-> Bye");
    quest.shorten();
    const playtest::Report report = quest.explore(15'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"error-1 in maps/yard.tmx: dialogue/Merchant.yarn:7:", "<<polish>>"}));
    EXPECT_LT(report.faults[0].steps, 300);
    EXPECT_ERROR(quest.replay("error-1"), "<<polish>>");
}

TEST(Explore, FindsAKeyBehindItsOwnDoor) {
    SmallQuest quest;
    quest.shorten();
    std::swap(quest.yard[2][11], quest.yard[8][2]);
    const playtest::Report report = quest.explore(50'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"unreachable-1", "\"the shrine\" was never reached", "Chest \"key\""}));
}

TEST(Explore, CallsAGoalThatItHasHadNoTimeForNoFault) {
    const playtest::Report report = SmallQuest().explore(500);
    EXPECT_FALSE(report.goals.at(0).reached());
    EXPECT_EQ(texts_of(report), "");
}

TEST(Explore, FindsAThingThatIsLockedAwayUnlessItIsExempt) {
    SmallQuest quest;
    quest.shorten();
    quest.yard.insert(quest.yard.end(), {"#..............#", "################"});
    quest.more_in_the_yard = thing("Chest", "lost", {80, 344}, {{"item", "crown"}}) +
                             thing("Chest", "for_show", {160, 344}, {{"item", "crown"}});
    quest.more_set_up = [](Game& game) {
        game.service<Checks>().exempt([](const MapObject& object) { return object.name() == "for_show"; });
    };
    EXPECT_EQ(texts_of(quest.explore(70'000)),
              "unreachable-1 in maps/yard.tmx: nothing is left to try, and no way was found to Chest \"lost\" at (80, "
              "344)\n");
}

TEST(Explore, FindsAPitWithNoWayOut) {
    SmallQuest quest;
    quest.shorten();
    quest.yard[6] = "#..###L.########";
    quest.yard[7] = "#..#...........#";
    quest.yard[8] = "#..#......A....#";
    quest.more_in_the_yard = "<object type='Ledge' x='32' y='200'><polyline points='0,0 64,0'/></object>";
    const playtest::Report report = quest.explore(30'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"dead-end-1", "the hero is trapped"}));
    EXPECT_TRUE(Rect(32, 200, 64, 88).contains(quest.replay("dead-end-1").actor<Player>().center()));
}

TEST(Explore, FindsThatANeededItemCanBeSold) {
    SmallQuest quest;
    quest.write("items.csv", "id,price\ncoin\nherb,4\nlamp,10\nsmall_key\n");
    quest.shorten();
    const playtest::Report report = quest.explore(80'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"dead-end-1", "\"the shrine\" can no longer be reached", "lamp"}));
    Rehearsal play = quest.replay("dead-end-1");
    EXPECT_TRUE(play.game().state<Variables>().flag("asked"));
    EXPECT_FALSE(play.game().state<Inventory>().has("lamp"));
}

TEST(Explore, FindsACrateThatCanBeWedgedWhereNoDoorResetsIt) {
    SmallQuest quest;
    quest.yard = quest.cave;
    quest.yard[3][0] = '#';
    quest.yard[8][2] = 'A';
    quest.node("Altar", "<<set $won to true>>");
    EXPECT_TRUE(says(texts_of(quest.explore(80'000)), {"dead-end-1", "can no longer be reached", "Crate \"crate\""}));
    EXPECT_GT(distance(quest.replay("dead-end-1").actor<kit::Crate>().center(), Vec2{176, 112}), 64);
}

TEST(Explore, FindsADoorToAMissingMap) {
    SmallQuest quest;
    quest.shorten();
    quest.more_in_the_yard = thing("Door", "stairs", {80, 112}, {{"map", "depths.tmx"}});
    const playtest::Report report = quest.explore(3'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"content-1", "yard.tmx", "no map", "depths.tmx"}));
    EXPECT_EQ(quest.replay("content-1").game().assets().warnings().all().size(), 1);
}

TEST(Explore, FindsADoorThatLeadsIntoAWall) {
    SmallQuest quest;
    quest.yard[3][13] = '.';
    quest.more_in_the_yard = thing("Spot", "back", {400, 208});
    const playtest::Report report = quest.explore(15'000);
    EXPECT_TRUE(says(texts_of(report), {"in-wall-1 in maps/yard.tmx: the hero is inside a wall"}));
    EXPECT_EQ(quest.replay("in-wall-1").actor<Player>().center(), Vec2(400, 208));
}

TEST(Explore, FindsAGapInTheOuterWall) {
    SmallQuest quest;
    quest.yard[0][8] = '.';
    EXPECT_TRUE(says(texts_of(quest.explore(15'000)), {"gap-1 in maps/yard.tmx", "outer wall"}));
    EXPECT_LT(quest.replay("gap-1").actor<Player>().center().y, 32);
}

TEST(Explore, FindsAGapBesideALockedDoor) {
    SmallQuest quest;
    quest.yard[6][11] = '.';
    EXPECT_TRUE(says(texts_of(quest.explore(15'000)), {"gap-1", "walk round the shut LockedDoor \"shrine\""}));
}

TEST(Explore, FindsAWayOffTheFloor) {
    SmallQuest quest;
    for (std::string& row : quest.yard) row.insert(0, "   ");
    quest.yard[4][3] = '.';
    EXPECT_TRUE(says(texts_of(quest.explore(15'000)), {"outside-1", "off the floor"}));
}

TEST(Explore, FindsASceneThatNeverGivesControlBack) {
    SmallQuest quest;
    quest.node("Merchant", "-> Wares\n-> A show\n    <<show>>");
    quest.more_set_up = [](Game& game) {
        game.service<Vocabulary>().command("show", [&game] { game.scene().first<Player>()->set_active(false); });
    };
    const playtest::Report report = quest.explore(15'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"no-control-1", "has not given the controls back"}));
    EXPECT_FALSE(quest.replay("no-control-1").actor<Player>().active());
}

TEST(Explore, FindsAConversationWhoseOptionsAllLeadBack) {
    SmallQuest quest;
    quest.node("Merchant", "Buy something.\n-> No\n-> Never\n<<jump Merchant>>");
    const playtest::Report report = quest.explore(15'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_TRUE(says(texts_of(report), {"no-control-1", "has not ended", "dialogue/Merchant.yarn:3"}));
    EXPECT_NE(DialogueBox::in(quest.replay("no-control-1").scene()), nullptr);
}

TEST(Explore, FindsAMenuThatOffersNothingAndCannotBeClosed) {
    SmallQuest quest;
    quest.node("Merchant", "<<notice>>");
    quest.more_set_up = [](Game& game) {
        game.service<Vocabulary>().command(
            "notice", [&game] { open_menu(game, {.closable = false}).add(ui::Label("butai.no")); });
    };
    const playtest::Report report = quest.explore(15'000);
    ASSERT_EQ(report.faults.size(), 1) << texts_of(report);
    EXPECT_EQ(report.faults[0].kind, playtest::Fault::Kind::no_control);
}

TEST(Explore, HoldsTheGameToItsInvariants) {
    SmallQuest quest;
    quest.more_set_up = [](Game& game) {
        game.service<playtest::Guide>().invariant(
            "one herb at most", [](const Game& it) { return it.state<Inventory>().count("herb") < 2; });
    };
    EXPECT_TRUE(says(texts_of(quest.explore(30'000)), {"invariant-1", "\"one herb at most\""}));
    EXPECT_EQ(quest.replay("invariant-1").game().state<Inventory>().count("herb"), 2);
}

}  // namespace
}  // namespace butai
