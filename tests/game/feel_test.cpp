// What keeps the controls from feeling unfair.
#include <butai/dialogue/variables.hpp>
#include <butai/rpg/door.hpp>
#include <butai/scene/wall.hpp>

#include "cave_room.hpp"
#include "enemies/goblin.hpp"
#include "enemies/limpet.hpp"
#include "enemies/snatcher.hpp"
#include "enemies/urchin.hpp"
#include "things/pot.hpp"
#include "things/rock.hpp"
#include "tide/tide.hpp"
#include "village/beach.hpp"
#include "visitor.hpp"
#include "waking/waymarks.hpp"

namespace isle {
namespace {

class Feel : public Field, public testing::Test {
protected:
    template <class T>
    T& lift() {
        T& load = scene().spawn<T>(middle + Vec2{72, 0});
        step();
        tap("anchor");
        step_until("it is on the chain", [&] { return anchor.held() == &load; }, 20);
        return load;
    }
};

TEST_F(Feel, AThrowStrikesALimpetThatTouchesHer) {
    const auto& limpet = scene().spawn<Limpet>(middle + Vec2{26, 20});
    step(2);
    EXPECT_EQ(anchor.mark(), &limpet);
    tap("anchor");
    step(2);
    EXPECT_EQ(heard(*this, "anchor_strike"), 1);
    EXPECT_FALSE(hero.flying());
}

TEST_F(Feel, AFlippedUrchinIsHookedThoughItHasJustGotOffTheChain) {
    auto& urchin = lift<Urchin>();
    step_until("it is free", [&] { return anchor.held() == nullptr; });
    step(15);
    ASSERT_EQ(urchin.answer(-urchin.facing()), Answer::guarded);
    deal(urchin, {Blow::Kind::pound});
    EXPECT_EQ(urchin.answer(-urchin.facing()), Answer::light);
}

TEST_F(Feel, AFoeThatWasOpenWhenSheThrewIsHooked) {
    auto& goblin = scene().spawn<Goblin>(middle + Vec2{180, 0});
    step(10);
    goblin.daze(4);
    tap("anchor");
    step(16);
    EXPECT_EQ(anchor.held(), &goblin);
}

TEST_F(Feel, ALightWoundCostsNoChargeAndAHeavyOneHalf) {
    const Rock& rock = lift<Rock>();
    anchor.set_charge(1);
    ASSERT_TRUE(hero.hurt(1, anchor));
    EXPECT_EQ(anchor.held(), &rock);
    EXPECT_EQ(anchor.charge(), 1);
    step(70);
    anchor.set_charge(1);
    ASSERT_TRUE(hero.hurt(2, anchor));
    EXPECT_EQ(anchor.held(), nullptr);
    EXPECT_EQ(anchor.charge(), 0.5F);
}

TEST_F(Feel, ATossBreaksOffAnAttack) {
    auto& goblin = scene().spawn<Goblin>(middle + Vec2{100, 0});
    step_until("it winds up", [&] { return goblin.winding_up(); });
    deal(goblin, {Blow::Kind::toss, 0, {1, 0}});
    EXPECT_TRUE(goblin.dazed());
    EXPECT_EQ(goblin.life().value(), goblin.life().maximum());
}

TEST_F(Feel, AStaggeredFoeShrugsOffTossesUntilTheyHaveStoppedForAWhile) {
    auto& goblin = scene().spawn<Goblin>(middle + Vec2{100, 0});
    const auto staggers_after = [&](int steps) {
        for (int i = 0; i < steps; ++i) {
            hero.heal(hero.life().maximum());
            step();
        }
        step_until("it is on its feet", [&] { return !goblin.dazed(); });
        deal(goblin, {Blow::Kind::toss, 0, {1, 0}});
        return goblin.dazed();
    };
    EXPECT_TRUE(staggers_after(1));
    for (int toss = 0; toss < 4; ++toss) EXPECT_FALSE(staggers_after(100));
    EXPECT_TRUE(staggers_after(360));
}

TEST_F(Feel, NeitherTheBareAnchorNorATossStopsALimpetThatRears) {
    auto& limpet = scene().spawn<Limpet>(middle + Vec2{40, 0});
    step_until("it rears", [&] { return limpet.winding_up(); });
    EXPECT_EQ(deal(limpet, {Blow::Kind::strike, 1, {1, 0}}), Outcome::blocked);
    EXPECT_EQ(deal(limpet, {Blow::Kind::toss, 0, {1, 0}}), Outcome::blocked);
    EXPECT_TRUE(limpet.winding_up());
    EXPECT_EQ(deal(limpet, {Blow::Kind::hurl, 2, {1, 0}}), Outcome::landed);
}

TEST_F(Feel, AShortTapAimsAHurlStraightAfterCircling) {
    lift<Rock>();
    swing();
    hold("right");
    hold("down");
    step(3);
    let_go("down");
    step(3);
    let_go("right");
    step();
    EXPECT_EQ(hero.facing(), Vec2(1, 0));
}

TEST_F(Feel, ALoneGullAttacksAtOnce) {
    const auto& gull = scene().spawn<Snatcher>(middle + Vec2{120, 0});
    EXPECT_LT(step_until("it stoops", [&] { return gull.winding_up(); }), 40);
}

TEST_F(Feel, SheUsesWhatIsBesideHerButNotWhatIsBehind) {
    int uses = 0;
    scene().spawn<Actor>(middle + Vec2{-12, 14}, Rect{0, 0, 24, 16}).on<Interact>([&] { ++uses; });
    hero.face({0, -1});
    tap("action");
    step();
    EXPECT_EQ(uses, 0);
    hero.face({1, 0});
    tap("action");
    EXPECT_EQ(uses, 1);
}

TEST_F(Feel, SheSlipsRoundABenchButNotAlongAWall) {
    scene().spawn<Wall>(Rect{middle + Vec2{-36, -40}, Size{72, 16}});
    scene().spawn<Wall>(Rect{middle + Vec2{-100, -100}, Size{200, 16}});
    hold("up");
    step(120);
    EXPECT_LT(hero.center().y, middle.y - 60);
    EXPECT_LT(std::abs(hero.center().x - middle.x), 56);
}

TEST(FirstLoad, IsCoachedFarFromTheBeach) {
    Visitor play("village");
    play.read_on();
    play.game().state<Variables>().set("crabs_cleared", false);
    play.step(2);
    play.put_hero(play.place().object("from_wood").position());
    play.hero().face({0, 1});
    play.place().spawn<Pot>(play.hero().center() + Vec2{0, 30});
    const Coach& coach = play.place().spawn<Coach>(play.place().object("coach"));
    play.step();
    EXPECT_EQ(coach.advice(), "");
    play.tap("anchor");
    play.step(10);
    ASSERT_NE(play.anchor().held(), nullptr);
    EXPECT_EQ(coach.advice(), "coach.swing");
}

TEST(Vents, AreHurledAtByAPressWithAPot) {
    Room room("cave_1");
    room.stand(room.at("blow_rock") + Vec2{0, 30});
    room.the("blow_rock").release();
    const Pot& pot = room.place().spawn<Pot>(room.at("blow_rock"));
    room.click(pot.center());
    ASSERT_EQ(room.anchor().held(), &pot);
    const Vec2 stood = room.hero().center();
    room.click(room.at("blow_hole"));
    EXPECT_EQ(room.anchor().held(), nullptr);
    EXPECT_LT(distance(room.hero().center(), stood), 16);
}

TEST(RisingTide, NudgesHerOffAnIslandsLip) {
    Room room("cave_2");
    Tide& tide = Tide::of(room.place());
    Vec2 lip = room.at("island");
    while (ground_at(room.place(), lip) == Ground::firm) lip.x -= 2;
    tide.turn(room.at("dock_sluice"));
    room.step(70);
    room.stand(lip - Vec2{4, 0});
    tide.turn(room.at("dock_sluice"));
    room.step(120);
    EXPECT_LT(distance(room.hero().center(), lip), 48);
    EXPECT_EQ(ground_at(room.place(), room.hero().center()), Ground::firm);
}

TEST(LeakingSluice, WaitsWhileSheIsOnAPileAndHurriesWhileSheWaitsForIt) {
    Room room("cave_6");
    const Tide& tide = Tide::of(room.place());
    ASSERT_FALSE(tide.in());
    room.stand(room.at("east_post_2") + Vec2{0, 24});
    room.step(11 * steps_per_second);
    EXPECT_FALSE(tide.in());
    room.stand(room.at("east_post_3") + Vec2{30, 0});
    EXPECT_TRUE(room.until([&] { return tide.in(); }, 3 * steps_per_second));
}

TEST(Portcullis, LeavesNoWayBehindItAlongTheWrecksHull) {
    Visitor play("cliffs_cove");
    play.read_on();
    for (Actor& enemy : play.place().all("enemy")) enemy.release();
    const Vec2 gate = play.place().object("wreck_gate").position();
    play.put_hero(gate + Vec2{52, 10});
    for (const auto& [way, steps] : {std::pair{"up", 20}, std::pair{"left", 20}, std::pair{"up", 10}}) {
        play.hold(way);
        play.step(steps);
        play.let_go(way);
    }
    EXPECT_GT(play.hero().center().y, gate.y - 16);
    EXPECT_FALSE(std::abs(play.hero().center().x - gate.x) < 40 && play.hero().center().y < gate.y);
}

TEST(Waking, IsAtTheLastCalmSpotFromWhichThereIsAWayBack) {
    Visitor play("village");
    play.read_on();
    play.put_hero(play.place().object("from_wood").position() + Vec2{0, 20});
    play.step(120);
    ASSERT_FALSE(play.place().first<Waymarks>()->calm_spots().empty());
    const Vec2 spot = play.place().first<Waymarks>()->calm_spots().back();
    ASSERT_LT(distance(spot, play.hero().center()), 64);
    play.wound(play.hero().life().value());
    ASSERT_TRUE(play.comes_to("defeat"));
    ASSERT_TRUE(play.comes_to_a_place());
    play.step(2);
    EXPECT_LT(distance(play.hero().center(), spot), 1);
}

TEST(Waking, IsNeverBehindAGateThatIsShutAgain) {
    Room room("cave_4");
    const Vec2 door = room.hero().center();
    ASSERT_FALSE(room.open("hearth_gate"));
    for (Actor& way_on : room.place().all<Door>()) way_on.release();
    room.place().first<Waymarks>()->retrace({room.at("hearth_gate") - Vec2{0, 56}});
    EXPECT_AT(room.hero().center(), door);
}

}  // namespace
}  // namespace isle
