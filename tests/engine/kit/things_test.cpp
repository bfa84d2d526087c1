#include <gtest/gtest.h>

#include "butai/dialogue/variables.hpp"
#include "butai/kit/chest.hpp"
#include "butai/kit/crate.hpp"
#include "butai/kit/gate.hpp"
#include "butai/kit/locked_door.hpp"
#include "butai/kit/plate.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/rpg/travel.hpp"
#include "support/errors.hpp"
#include "support/kit_content.hpp"

namespace butai::test {
namespace {

using Lines = std::vector<std::string>;

int carried(Rehearsal& play, const char* item) { return play.game().state<Inventory>().count(item); }
bool raised(Rehearsal& play, const char* flag) { return play.game().state<Variables>().flag(flag); }
void come_again(Rehearsal& play) { play.game().service<Travel>().start({.map = "room"}); }

TEST(KitChest, WithNoPropertiesAndNoOtherFileGivesOneCoinOnce) {
    const KitContent content;
    content.map("room", thing("Chest", "box", {200, 100}));
    Rehearsal play = content.play();
    use(play, "box");
    play.tap("action");
    come_again(play);
    use(play, "box");
    EXPECT_EQ(carried(play, "coin"), 1);
    EXPECT_EQ(play.game().assets().warnings().all(), Lines{});
    EXPECT_EQ(content.faults(), "");
}

TEST(KitChest, HasTheGamesNodeSayWhatItHeldAndRaisesItsFlag) {
    const KitContent content;
    content.map("room",
                thing("Chest", "box", {200, 100}, {{"item", "small_key"}, {"count:int", "2"}, {"flag", "rich"}}));
    content.node("Find", "<<declare $find = \"\">>\n<<declare $find_count = 0>>\n{$find_count} of {item_name($find)}");
    content.node("Flag_rich", "At last.");
    Rehearsal play = content.play();
    use(play, "box");
    EXPECT_EQ(play.read_dialogue(), (Lines{"2 of Small key", "At last."}));
}

TEST(KitPlate, HoldsACrateInItsMiddleUntilThePushEndsAndAnotherBegins) {
    const KitContent content;
    content.map("room", thing("Crate", "crate", {150, 100}) + thing("Plate", "plate", {220, 106}));
    Rehearsal play = content.play();
    play.hold("right");
    play.step(240);
    EXPECT_LT(distance(play.actor<kit::Crate>().center(), play.actor<kit::Plate>().center()), 0.5F);
    play.let_go("right");
    play.step(4);
    play.hold("right");
    play.step(60);
    EXPECT_GT(play.actor<kit::Crate>().center().x, 260);
}

TEST(KitChest, StaysShutWhileTheBagIsFull) {
    const KitContent content;
    content.write("items.csv", "id,limit\ncoin,99\napple,1\n");
    content.map("room", thing("Pickup", "lying", {140, 100}, {{"item", "apple"}}) +
                            thing("Chest", "box", {200, 100}, {{"item", "apple"}}));
    Rehearsal play = content.play();
    use(play, "box");
    EXPECT_EQ(carried(play, "apple"), 1);
    EXPECT_EQ(place_of(play).actor_named("lying"), nullptr);
    play.game().state<Inventory>().remove("apple");
    play.tap("action");
    EXPECT_EQ(carried(play, "apple"), 1);
}

TEST(KitChest, WorksInAPlainMapSceneWithoutTheRestOfTheKit) {
    const KitContent content;
    content.map("room", thing("Chest", "box", {200, 100}));
    Rehearsal play = content.play("room", [](Game& game) { game.register_actor<kit::Chest>("Chest"); });
    play.walk_to(play.actor<kit::Chest>());
    play.tap("action");
    EXPECT_EQ(carried(play, "coin"), 1);
}

TEST(KitClasses, AGamesOwnOfTheSameNameWinsBeforeOrAfter) {
    struct Own : Actor {
        explicit Own(const MapObject& object) : Actor(object.position()) {}
    };
    const KitContent content;
    content.map("room", thing("Chest", "box", {200, 100}) + thing("Sign", "sign", {300, 100}));
    Rehearsal play = content.play("room", [](Game& game) {
        game.register_actor<Own>("Chest");
        kit::set_up(game);
        game.register_actor<Own>("Sign");
    });
    EXPECT_EQ(play.scene().all<Own>().count(), 2);
}

TEST(KitThings, StandWithTheirFeetOnAPointOrAtTheFootOfAShape) {
    const KitContent content;
    content.map("room", thing("Chest", "point", {200, 100}) + thing("Crate", "shape", {300, 100}, {}, {32, 32}));
    Rehearsal play = content.play();
    EXPECT_EQ(place_of(play).actor_named("point")->center(), Vec2(200, 100));
    EXPECT_EQ(place_of(play).actor_named("shape")->center(), Vec2(316, 122));
    EXPECT_EQ(place_of(play).hero().center(), KitContent::start);
}

TEST(KitLockedDoor, TakesItsKeyAndStaysOpen) {
    const KitContent content;
    content.map("room", thing("LockedDoor", "door", {300, 100}, {{"flag", "unlocked"}}) +
                            thing("Pickup", "key", {100, 200}, {{"item", "small_key"}}));
    Rehearsal play = content.play();
    use(play, "door");
    EXPECT_FALSE(play.actor<kit::LockedDoor>().open());
    play.walk_to(Vec2{100, 200});
    use(play, "door");
    EXPECT_EQ(carried(play, "small_key"), 0);
    EXPECT_TRUE(raised(play, "unlocked"));
    come_again(play);
    EXPECT_TRUE(play.actor<kit::LockedDoor>().open());
}

TEST(KitGate, IsOpenWhileACrateHoldsThePlateOfThatName) {
    const KitContent content;
    content.map("room", thing("Crate", "crate", {140, 100}) + thing("Plate", "east", {220, 100}) +
                            thing("Gate", "gate", {300, 300}, {{"when", "east"}, {"stays:bool", "false"}}));
    Rehearsal play = content.play();
    play.hold("right");
    play.step_until("the plate is down", [&] { return play.actor<kit::Plate>().down(); });
    play.let_go("right");
    play.step(20);
    EXPECT_TRUE(play.actor<kit::Gate>().open());
    EXPECT_NEAR(play.actor<kit::Crate>().center().x, 220, 1);
    play.actor<kit::Crate>().shove({0.2F, 1});
    play.step(30);
    EXPECT_FALSE(play.actor<kit::Gate>().open());
}

TEST(KitGate, RaisesItsFlagThoughItsConditionCameTrueElsewhere) {
    const KitContent content;
    content.map("room", thing("Gate", "gate", {300, 300}, {{"when", "lever"}, {"flag", "opened"}}));
    Rehearsal play = content.play();
    play.game().state<Variables>().set("lever", true);
    come_again(play);
    play.step();
    EXPECT_TRUE(raised(play, "opened"));
    play.game().state<Variables>().set("lever", false);
    come_again(play);
    EXPECT_TRUE(play.actor<kit::Gate>().open());
}

TEST(KitSign, RunsTheNodeOfItsNameAndATriggerOnceForEachEntry) {
    const KitContent content;
    content.node("Post", "North.");
    content.node("Creak", "Creak.");
    content.map("room", thing("Sign", "post", {200, 100}) + thing("Trigger", "creak", {80, 200}, {}, {40, 40}));
    Rehearsal play = content.play();
    use(play, "post");
    EXPECT_EQ(play.read_dialogue(), Lines{"North."});
    EXPECT_FALSE(play.walk_to(Vec2{100, 220}));
    EXPECT_EQ(play.read_dialogue(), Lines{"Creak."});
    play.step(30);
    EXPECT_EQ(DialogueBox::in(play.scene()), nullptr);
}

TEST(KitOnly, HasAThingComeAndGoWithASmartVariable) {
    const KitContent content;
    content.node("Variables", "<<declare $gold = 0>>\n<<declare $rich = $gold > 9>>\n<<declare $young = true>>");
    content.map("room", thing("Villager", "guest", {200, 100}, {{"only", "$rich and young"}}));
    Rehearsal play = content.play();
    for (const int gold : {0, 10, 3, 12}) {
        play.game().state<Variables>().set("gold", gold);
        play.step();
        EXPECT_EQ(play.scene().all("villager").count(), gold > 9 ? 1 : 0) << gold;
    }
}

TEST(KitOnly, HoldsForADoorAndLeavesAnEnemyToItsFight) {
    struct Foe : Actor {
        explicit Foe(const MapObject& object) : Actor(object.position(), Circle{0, 0, 8}, {"enemy"}) {}
    };
    const KitContent content;
    content.map("room", thing("Door", "door", {200, 100}, {{"spot", "start"}, {"only", "!over"}}, {32, 32}) +
                            thing("Foe", "foe", {300, 100}, {{"only", "not over"}}));
    Rehearsal play = content.play("room", [](Game& game) {
        kit::set_up(game);
        game.register_actor<Foe>("Foe");
    });
    ASSERT_NE(place_of(play).actor_named("door"), nullptr);
    place_of(play).switches().raise("over");
    play.step();
    EXPECT_EQ(place_of(play).actor_named("door"), nullptr);
    EXPECT_NE(place_of(play).actor_named("foe"), nullptr);
}

TEST(KitCondition, ReadsTheUsualSpellingsAndRefusesExpressions) {
    for (const char* words : {"a !b", "a,!b", " $a && ! $b ", "a and not b"}) {
        const kit::Condition condition(words);
        ASSERT_EQ(condition.terms().size(), 2) << words;
        EXPECT_TRUE(condition.terms()[0].name == "a" && condition.terms()[0].wanted) << words;
        EXPECT_TRUE(condition.terms()[1].name == "b" && !condition.terms()[1].wanted) << words;
    }
    for (const char* words : {"a or b", "a || b", "$gold > 9", "a != b", "has(\"key\")", "a !"}) {
        EXPECT_ERROR(kit::Condition(words), words, "smart variable");
    }
}

TEST(KitHero, KeepsItsLifeFromMapToMapAndIsDefeatedWithNone) {
    const KitContent content;
    content.map("room", thing("Crate", "crate", {300, 100}));
    Rehearsal play = content.play();
    EXPECT_TRUE(place_of(play).hero().hurt(3, play.actor<kit::Crate>()));
    EXPECT_FALSE(place_of(play).hero().hurt(3, play.actor<kit::Crate>()));
    come_again(play);
    EXPECT_EQ(place_of(play).hero().life().value(), 7);
    EXPECT_EQ(place_of(play).hero().heal(99), 3);
    bool defeated = false;
    play.scene().on<kit::Defeated>([&] { defeated = true; });
    place_of(play).hero().hurt(99, play.actor<kit::Crate>());
    play.step_until("the hero is defeated", [&] { return defeated; });
}

TEST(KitPlace, ReplacesAFittingByItsNameAndTakesAHeroOfTheGames) {
    struct Own : kit::Hero {};
    const KitContent content;
    content.map("room", "");
    std::string fitted;
    Rehearsal play = content.play("room", [&](Game& game) {
        kit::set_up(game);
        kit::use_hero<Own>(game);
        for (const char* name : {"a", "b", "c"}) kit::on_each_place(game, name, [&, name](auto&) { fitted += name; });
        kit::on_each_place(game, "a", [&](auto&) { fitted += "A"; });
        kit::on_each_place(game, "b", {});
    });
    EXPECT_EQ(fitted, "Ac");
    EXPECT_NE(place_of(play).hero().as<Own>(), nullptr);
}

}  // namespace
}  // namespace butai::test
