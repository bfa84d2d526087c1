// The adventure's rules of a fight: the charge, the guard, the roll and the warnings.
#include <array>
#include <butai/scene/wall.hpp>

#include "combat/warning.hpp"
#include "enemies/crab.hpp"
#include "enemies/den.hpp"
#include "enemies/goblin.hpp"
#include "enemies/slime.hpp"
#include "playing.hpp"
#include "things/pot.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

// It stands where it is put, and does not fight.
class Dummy : public Enemy {
public:
    explicit Dummy(Vec2 feet) : Enemy(feet, {.sheet = "sprites/goblin.json", .life = 9, .knockback = 0}) {}
    int lost() const { return life().maximum() - life().value(); }

protected:
    void think(Step& /*step*/) override {}
};

class FightRules : public Field, public testing::Test {
protected:
    template <class T>
    T& put(Vec2 offset) {
        return scene().spawn<T>(hero.center() + offset);
    }
    template <class T>
    T& lift() {
        T& load = put<T>({72, 0});
        step();
        tap("anchor");
        step_until("it is on the chain", [&] { return anchor.held() == &load; }, 20);
        return load;
    }
    void hurl_right() {
        tilt("move", {0.05F, 0});
        tap("anchor");
        tilt("move", {});
        step(50);
    }
    int wounds() const { return hero.life().maximum() - hero.life().value(); }
};

TEST_F(FightRules, RollingRoundTheArrowsChargesAHurlAtAnyEasyPace) {
    const std::array<Name, 4> keys{"right", "down", "left", "up"};
    lift<Rock>();
    for (const int steps_a_key : {4, 6, 10, 15, 24}) {
        step(240);
        ASSERT_EQ(anchor.charge(), 0);
        int steps = 0;
        for (; anchor.force() != Force::full && steps < 200; ++steps) {
            if (steps % steps_a_key == 0) hold(keys.at(steps / steps_a_key % 4));
            if (steps % steps_a_key == 2) let_go(keys.at((steps / steps_a_key + 3) % 4));
            step();
        }
        for (const Name& key : keys) let_go(key);
        EXPECT_LT(steps, 100) << "with " << steps_a_key << " steps on each key";
    }
    EXPECT_EQ(heard(*this, "charged"), 5);
}

TEST_F(FightRules, APointerThatCirclesHerChargesAHurl) {
    point_at(put<Rock>({72, 0}).center());
    step();
    tap_button("mouse:left");
    step(10);
    for (int i = 0; i < 90; ++i) {
        point_at(hero.center() + Vec2::from_angle(static_cast<float>(i) * 0.12F) * 60);
        step();
    }
    EXPECT_EQ(anchor.force(), Force::full);
}

TEST_F(FightRules, CarryingALoadChargesNothing) {
    lift<Rock>();
    hold("right");
    step(200);
    EXPECT_EQ(anchor.charge(), 0);
}

TEST_F(FightRules, AHurlDoesMoreTheLongerItWasSwung) {
    for (const auto& [charge, damage] : {std::pair{0.0F, 0}, {0.5F, 2}, {1.0F, 3}}) {
        Rock& rock = lift<Rock>();
        if (charge > 0) swing(charge);
        auto& dummy = put<Dummy>({125, 0});
        hurl_right();
        EXPECT_EQ(dummy.lost(), damage) << charge;
        EXPECT_EQ(dummy.dazed(), damage > 0);
        dummy.release();
        rock.release();
    }
    EXPECT_EQ(heard(*this, "bonk"), 1);
}

TEST_F(FightRules, AFullHurlGoesThroughARowThatStopsALesserOne) {
    for (const float charge : {0.5F, 1.0F}) {
        Rock& rock = lift<Rock>();
        anchor.set_charge(charge);
        auto& near = put<Dummy>({120, 0});
        auto& far = put<Dummy>({260, 0});
        hurl_right();
        EXPECT_EQ(far.lost() > 0, charge == 1);
        for (Actor* it : std::array<Actor*, 3>{&rock, &near, &far}) it->release();
    }
}

TEST_F(FightRules, TheAimIsHelpedByTheCharge) {
    lift<Rock>();
    const auto& dummy = put<Dummy>(Vec2::from_angle(math::radians(20)) * 130);
    step();
    EXPECT_EQ(anchor.mark(), nullptr);
    anchor.set_charge(0.5F);
    step();
    EXPECT_EQ(anchor.mark(), &dummy);
}

TEST_F(FightRules, NoEnemyIsAimedAtOffScreen) {
    hero.face({0, -1});
    const auto& dummy = put<Dummy>({0, -150});
    step();
    EXPECT_EQ(anchor.mark(), &dummy);
    scene().scroller().pan_to(middle + Vec2{0, 60}, 1);
    step(3);
    EXPECT_EQ(anchor.mark(), nullptr);
}

TEST_F(FightRules, AGoblinParriesUnlessItWindsUpIsDazedOrIsTurnedAway) {
    auto& goblin = put<Goblin>({140, 0});
    step(5);
    tap("anchor");
    step(16);
    EXPECT_EQ(anchor.held(), nullptr);
    EXPECT_EQ(heard(*this, "parry"), 1);
    EXPECT_EQ(goblin.answer(-goblin.facing()), Answer::guarded);
    EXPECT_EQ(goblin.answer(goblin.facing()), Answer::light);
    step_until("it winds up", [&] { return goblin.winding_up(); });
    EXPECT_EQ(goblin.answer(-goblin.facing()), Answer::light);
    goblin.daze(30);
    step(2);
    EXPECT_EQ(scene().first<Warning>(), nullptr);
    EXPECT_EQ(goblin.answer(-goblin.facing()), Answer::light);
    step(40);
    EXPECT_FALSE(goblin.dazed());
}

TEST_F(FightRules, ALungeThatMissesLeavesAGoblinDazed) {
    const auto& goblin = put<Goblin>({0, -100});
    step_until("it winds up", [&] { return goblin.winding_up(); });
    hold("right");
    step_until("it stumbles", [&] { return goblin.dazed(); }, 60);
    EXPECT_EQ(wounds(), 0);
}

TEST_F(FightRules, AnEnemyWrigglesFreeUnharmedAndIsThenWary) {
    const auto& foe = lift<Dummy>();
    EXPECT_GT(step_until("it is free", [&] { return anchor.held() == nullptr; }), 150);
    step(15);
    EXPECT_EQ(foe.lost(), 0);
    EXPECT_EQ(foe.answer(-foe.facing()), Answer::guarded);
}

TEST_F(FightRules, ATossedEnemyKeepsOutOfTheWaterAndASwungOneDoesNot) {
    for (const float charge : {0.0F, 0.5F}) {
        auto& dummy = lift<Dummy>();
        auto& sea = scene().spawn<Wall>(Rect{middle + Vec2{50, -200}, Size{600, 400}}, Tags{"water"});
        anchor.set_charge(charge);
        hurl_right();
        EXPECT_EQ(dummy.life().dead(), charge > 0);
        dummy.release();
        sea.release();
    }
}

TEST_F(FightRules, OnlyAFullHurlBurstsASlimeWithoutSplittingIt) {
    lift<Slime>();
    swing();
    hurl_right();
    EXPECT_EQ(scene().first<Enemy>("enemy"), nullptr);
}

TEST_F(FightRules, ACrabChargesOnlyAlongARow) {
    const auto& crab = put<Crab>({0, -70});
    step_until("it winds up", [&] { return crab.winding_up(); }, 1500);
    EXPECT_GT(std::abs(crab.facing().x), 0.9F);
}

TEST_F(FightRules, AGoblinSmashesACircleWhereSheStood) {
    const auto& goblin = put<Goblin>({100, 0});
    step_until("it winds up", [&] { return goblin.winding_up(); });
    const Warning& paint = *scene().first<Warning>();
    EXPECT_FALSE(paint.covers(goblin.center()));
    for (const Vec2 side : {Vec2{25, 0}, Vec2{-25, 0}, Vec2{0, 25}}) EXPECT_TRUE(paint.covers(middle + side));
    step_until("it lands", [&] { return !goblin.winding_up(); });
    step(2);
    EXPECT_EQ(wounds(), 1);
}

TEST_F(FightRules, ACrabsArcSparesWhatIsBehindItsClaws) {
    const auto& crab = put<Crab>({-90, 0});
    step_until("it winds up", [&] { return crab.winding_up(); }, 1500);
    const Warning& paint = *scene().first<Warning>();
    EXPECT_TRUE(paint.covers(middle + Vec2{0, 25}));
    EXPECT_FALSE(paint.covers(middle + (crab.center() - middle).normalized() * 45));
}

TEST_F(FightRules, ADenLetsNobodyOutWhileItIsOffScreen) {
    scene().spawn<Den>(middle + Vec2{0, -200}, 2);
    step(600);
    EXPECT_EQ(scene().first<Goblin>(), nullptr);
}

TEST_F(FightRules, AWarningHurtsWhoStaysInItOnceItIsFull) {
    scene().spawn<Warning>(WarningOptions{.area = Zone::disc(middle, 40), .steps = 30, .damage = 1});
    step(28);
    EXPECT_EQ(wounds(), 0);
    step(4);
    EXPECT_EQ(wounds(), 1);
    step(30);
    EXPECT_EQ(scene().first<Warning>(), nullptr);
}

TEST(Zone, CoversItsShapeAndAMarginRoundIt) {
    const Zone lane = Zone::lane({0, 0}, {100, 0}, 20);
    EXPECT_TRUE(lane.covers({105, 5}));
    EXPECT_FALSE(lane.covers({50, 12}));
    EXPECT_TRUE(lane.covers({50, 12}, 3));
    const Zone fan = Zone::fan({0, 0}, 100, 0, math::pi / 2);
    EXPECT_TRUE(fan.covers({5, 90}));
    EXPECT_FALSE(fan.covers({-5, 90}));
    EXPECT_TRUE(fan.covers({-5, 90}, 6));
    EXPECT_FALSE(fan.covers({101, 0}));
}

TEST_F(FightRules, ATapOfDashRollsHerThroughAnAttackAndAHeldOneRuns) {
    int dodges = 0;
    hero.on<Dodged>([&] { ++dodges; });
    scene().spawn<Warning>(WarningOptions{.area = Zone::disc(middle, 400), .steps = 8, .damage = 1});
    tap("dash");
    step(40);
    EXPECT_EQ(wounds(), 0);
    EXPECT_EQ(dodges, 1);
    EXPECT_NEAR(hero.center().x - middle.x, 64, 8);
    EXPECT_FALSE(hero.dashing());
    hold("dash");
    step(40);
    EXPECT_TRUE(hero.dashing());
}

TEST_F(FightRules, RollAfterRollIsNotSafe) {
    scene().spawn<Warning>(WarningOptions{.area = Zone::disc(middle, 900), .steps = 1, .linger = 90, .damage = 1});
    for (int i = 0; i < 40; ++i) {
        tap("dash");
        step();
    }
    EXPECT_GT(wounds(), 0);
}

TEST_F(FightRules, ARollEndsAtAnEdge) {
    scene().spawn<Wall>(Rect{1020, 900, 200, 200}, Tags{"gap"});
    tap("dash");
    step(90);
    EXPECT_EQ(heard(*this, "fall"), 0);
}

TEST_F(FightRules, TwoKeysThatAreLetGoTwoStepsApartLeaveHerAimingAlongTheDiagonal) {
    for (const int apart : {2, 12}) {
        hold("up");
        hold("right");
        step(10);
        let_go("up");
        step(apart);
        let_go("right");
        step(10);
        EXPECT_AT(hero.facing(), (apart == 2 ? Vec2(1, -1).normalized() : Vec2(1, 0)));
    }
}

TEST(Throw, ClanksOnATowerAndDoesNotSlipBehindIt) {
    Playing play("village");
    play.put_hero(play.place().object("to_lighthouse").bounds().center() + Vec2{-90, -110});
    for (Actor& pot : play.place().all<Pot>()) pot.release();
    play.hero().face({1, 0});
    play.tap("anchor");
    play.step(6);
    EXPECT_EQ(heard(play, "anchor_strike"), 1);
    EXPECT_LT(play.anchor().position().x, play.hero().center().x + 90);
}

TEST_F(FightRules, APressOnSomeoneNeverHooksThePotBesideThem) {
    auto& granny = scene().spawn<Figure>(middle + Vec2{100, 0}, "sprites/granny.json", Size{20, 14});
    bool talked = false;
    granny.on<Interact>([&] { talked = true; });
    put<Pot>({112, -24});
    step();
    point_at(granny.center() + Vec2{0, -16});
    tap_button("mouse:left");
    step(90);
    EXPECT_EQ(heard(*this, "anchor_throw"), 0);
    EXPECT_TRUE(talked);
}

}  // namespace
}  // namespace isle
