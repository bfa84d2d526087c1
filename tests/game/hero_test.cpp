#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/wall.hpp>

#include "enemies/crab.hpp"
#include "playing.hpp"

namespace isle {
namespace {

TEST(Hero, HasFiveHeartsAndIsSafeForSixtyStepsAfterAHit) {
    Field field;
    auto& enemy = field.scene().spawn<Actor>(Field::middle + Vec2{-300, 0});
    EXPECT_EQ(field.hero.life().value(), 10);
    Effects::of(field.scene()).tuning.hit_stop = 0;
    EXPECT_TRUE(field.hero.hurt(1, enemy));
    field.step(59);
    EXPECT_FALSE(field.hero.hurt(1, enemy));
    EXPECT_GT(field.hero.center().x, Field::middle.x + 31);
    EXPECT_LE(field.hero.center().x, Field::middle.x + 32);
    field.step();
    EXPECT_TRUE(field.hero.hurt(1, enemy));
    EXPECT_EQ(field.game().state<HeroState>().life, 8);
}

TEST(Hero, TeetersFallsOnceHoweverLongTheKeyIsHeldAndComesBackWellAwayFromTheEdge) {
    Field field;
    field.scene().spawn<Wall>(Rect{1060, 900, 100, 200}, Tags{"gap"});
    field.hold("right");
    field.step_until("she teeters", [&] { return field.hero.teetering(); });
    EXPECT_GE(field.step_until("she falls", [&] { return !field.hero.standing(); }), 20);
    field.step_until("she is back", [&] { return field.hero.standing(); });
    EXPECT_LT(field.hero.center().x, 1060 - 48);
    EXPECT_FALSE(field.hero.hurt(1, field.anchor));
    field.step(600);
    EXPECT_EQ(field.hero.life().value(), 9);
    EXPECT_EQ(heard(field, "fall"), 1);

    field.let_go("right");
    field.step(2);
    field.hold("right");
    field.step(40);
    EXPECT_EQ(heard(field, "fall"), 2);
}

TEST(Hero, StepsBackFromATeeterAndWalksAlongAnEdgeThatSheLeansOn) {
    Field field;
    field.scene().spawn<Wall>(Rect{1060, 700, 100, 600}, Tags{"gap"});
    field.hold("right");
    field.step_until("she teeters", [&] { return field.hero.teetering(); });
    field.step(15);
    field.hold("down");
    field.step(90);
    EXPECT_GT(field.hero.center().y, Field::middle.y + 100);
    EXPECT_EQ(heard(field, "fall"), 0);
}

TEST(Hero, IsNeverLedIntoAGapByThePointer) {
    Field field;
    field.scene().spawn<Wall>(Rect{1060, 960, 60, 80}, Tags{"gap"});
    field.point_at({1180, 1000});
    field.tap_button("mouse:left");
    field.step(200);
    EXPECT_LT(distance(field.hero.center(), {1180, 1000}), 4);
    EXPECT_EQ(field.hero.life().value(), 10);
}

TEST(Hero, HopsDownALedge) {
    Field field;
    field.scene().spawn<Ledge>(Segment{900, 1030, 1100, 1030});
    field.hold("down");
    field.step(40);
    EXPECT_GT(field.hero.bounds().y, 1030);
    EXPECT_EQ(heard(field, "ledge_drop"), 1);
}

TEST(Hero, SlidesOnOnlyOnSlipperyTiles) {
    for (const bool wet : {false, true}) {
        Playing play("home");
        play.read_on();
        play.put_hero({260, 280});
        for (int x = 6; x < 14; ++x) play.place().tiles().set_property("floor", {x, 8}, "slippery", wet);
        play.hold("right");
        play.step(30);
        play.let_go("right");
        const float x = play.hero().center().x;
        play.step(30);
        EXPECT_EQ(play.hero().center().x - x > 10, wet);
    }
}

TEST(Hero, KeepsHerLifeAndCharmsFromPlaceToPlace) {
    Playing play("village");
    play.game().state<Inventory>().add(items_of(play.game()).at("heart_charm"));
    play.read_on();
    EXPECT_EQ(play.hero().life().value(), 12);
    EXPECT_TRUE(play.hero().hurt(1, play.anchor()));
    play.put_hero(play.place().object("to_shop").bounds().center());
    ASSERT_TRUE(play.until([&] { return play.place().entrance().map == "maps/shop.tmx"; }));
    EXPECT_EQ(play.hero().life().value(), 11);
    EXPECT_EQ(play.hero().life().maximum(), 12);
}

TEST(Crab, WindsUpForAtLeastTwentyFourStepsAndThenPinches) {
    Field field;
    auto& crab = field.scene().spawn<Crab>(Field::middle + Vec2{-90, 0});
    int winding = 0;
    for (int i = 0; i < 600 && heard(field, "crab_snap") == 0; ++i) {
        winding += crab.pose() == Name("wind_up") ? 1 : 0;
        field.step();
    }
    EXPECT_GE(winding, 24);
    EXPECT_EQ(field.hero.life().value(), 10);
    field.step(20);
    EXPECT_EQ(field.hero.life().value(), 9);
}

TEST(Crab, NeverAttacksFromOffScreen) {
    Field field;
    field.scene().spawn<Crab>(Field::middle + Vec2{-50, 0});
    field.scene().scroller().pan_to({400, 400}, 1);
    field.step(600);
    EXPECT_EQ(heard(field, "crab_snap"), 0);
}

}  // namespace
}  // namespace isle
