#include <butai/scene/wall.hpp>
#include <cmath>

#include "combat/load.hpp"
#include "enemies/crab.hpp"
#include "playing.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

using State = Anchor::State;
using math::radians;

class Boulder : public Actor, public Target {
public:
    explicit Boulder(Vec2 at) : Actor(at, Circle{0, 0, 10}) {}
    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override {
        if (blow.damage == 0) return Outcome::ignored;
        blows.push_back(blow.kind);
        return Outcome::blocked;
    }
    std::vector<Blow::Kind> blows;
};

// The arena's rules, with a hero whom neither input nor recoil moves, so that the anchor's own numbers show.
class AnchorRules : public ::testing::Test, protected Field {
protected:
    AnchorRules() : Field({.rules = Rules::arena}) {
        hero.inertia().tuning.push = hero.inertia().tuning.burdened_push = 0;
    }
    void run(int steps = 1) {
        for (int i = 0; i < steps; ++i) {
            hero.inertia().recoil = {};
            step();
        }
    }
    void run_until(State state) {
        for (int i = 0; i < 100 && anchor.state() != state; ++i) run();
        ASSERT_EQ(anchor.state(), state);
    }
    // Leaves a rock at rest on the chain, `away` from the hero.
    Rock& grab(Vec2 away) {
        auto& rock = scene().spawn<Rock>(middle + Vec2{100, 0});
        hold("anchor");
        run_until(State::grab);
        run(150);
        anchor.set_position(middle + away);
        run();
        return rock;
    }
};

TEST_F(AnchorRules, SitsFortyAwayAndClosesTwelvePercentOfTheGap) {
    run();
    EXPECT_AT(chain(), Vec2(40, 0));
    hold("down");
    run();
    EXPECT_NEAR(anchor.angle(), radians(90 * 0.12F), 1e-5);
    run();
    EXPECT_NEAR(anchor.angle(), radians(90 * (1 - 0.88F * 0.88F)), 1e-5);
    EXPECT_NEAR(chain().length(), 40, 0.01);
}

TEST_F(AnchorRules, TurnsTheShortWayAcrossHalfATurn) {
    tilt("move", Vec2::from_angle(radians(178)));
    run(200);
    tilt("move", Vec2::from_angle(radians(-132)));
    run();
    EXPECT_NEAR(anchor.angle(), radians(178 + 50 * 0.12F - 360), 1e-3);
}

TEST_F(AnchorRules, KeepsItsAngleWhileAimIsHeld) {
    hold("aim");
    hold("down");
    run(10);
    EXPECT_EQ(anchor.angle(), 0);
}

TEST_F(AnchorRules, KnocksEnemiesAwayOnStandbyWithoutHurtingThem) {
    auto& crab = scene().spawn<Crab>(middle + Vec2{45, 0});
    run(20);
    EXPECT_GT(crab.center().x, middle.x + 40 + 12 + 12);
    EXPECT_EQ(crab.life().value(), crab.life().maximum());
}

TEST_F(AnchorRules, IsThrownAtSixteenWithAQuarterAsRecoil) {
    hold("anchor");
    run();
    EXPECT_AT(anchor.velocity(), Vec2(16, 0));
    EXPECT_AT(hero.inertia().recoil, Vec2(-4, 0));
    EXPECT_TRUE(hero.inertia().burdened);
    run();
    EXPECT_AT(chain(), Vec2(56, 0));
    EXPECT_EQ(heard(*this, "anchor_throw"), 1);
}

TEST_F(AnchorRules, InputAddsAHalfInFlightAndTheSpeedStays) {
    hold("anchor");
    run();
    hold("down");
    run();
    EXPECT_AT(anchor.velocity(), Vec2(16, 0.5) * (16 / std::sqrt(16 * 16 + 0.25)));
}

TEST_F(AnchorRules, ReturnsAtTwentyOnceTheChainPassesTwoHundredAndIsCaughtWithinThirtyTwo) {
    hold("anchor");
    run(1 + 10);  // 40 + 10 x 16 is 200, which is not past it.
    EXPECT_EQ(anchor.state(), State::thrown);
    run();
    EXPECT_EQ(anchor.state(), State::returning);
    run(9);
    EXPECT_AT(chain(), Vec2(216 - 9 * 20, 0));
    EXPECT_EQ(anchor.state(), State::returning);
    run();
    EXPECT_EQ(anchor.state(), State::standby);
    EXPECT_EQ(anchor.angle(), 0);
    EXPECT_AT(hero.inertia().recoil, Vec2(-5, 0));
    EXPECT_FALSE(hero.inertia().burdened);
    EXPECT_EQ(heard(*this, "anchor_return"), 1);
    EXPECT_EQ(heard(*this, "anchor_catch"), 1);
}

TEST_F(AnchorRules, IsCaughtAtExactlyThirtyTwo) {
    hold("anchor");
    run(3);
    let_go("anchor");
    run();
    ASSERT_EQ(anchor.state(), State::returning);
    EXPECT_AT(chain(), Vec2(72, 0));
    run(2);
    EXPECT_EQ(anchor.state(), State::standby);
}

TEST_F(AnchorRules, CrossesWaterAndGapsButNotAWallAndReturnsThroughWalls) {
    scene().spawn<Wall>(Rect{1060, 900, 20, 200}, Tags{"water"});
    scene().spawn<Wall>(Rect{1090, 900, 20, 200}, Tags{"gap"});
    scene().spawn<Wall>(Segment{1150, 900, 1150, 1100});
    hold("anchor");
    run_until(State::returning);
    EXPECT_NEAR(chain().x, 150, 0.1);
    scene().spawn<Wall>(Rect{1060, 900, 40, 200});
    run_until(State::standby);
}

TEST_F(AnchorRules, ReturnsFromTheScenesEdge) {
    scene().set_size({1100, 2000});
    hold("anchor");
    run_until(State::returning);
    EXPECT_AT(chain(), Vec2(100, 0));
}

TEST_F(AnchorRules, StrikesWhatIsHeavyAndReturns) {
    auto& boulder = scene().spawn<Boulder>(middle + Vec2{120, 0});
    hold("anchor");
    run_until(State::returning);
    EXPECT_EQ(boulder.blows, std::vector{Blow::Kind::strike});
    EXPECT_EQ(heard(*this, "anchor_strike"), 1);
}

TEST_F(AnchorRules, PullsTheHeroToAPostAtEightUnhurtOverAGap) {
    scene().spawn<Wall>(Rect{1030, 900, 40, 200}, Tags{"gap"});
    scene().spawn<Wall>(Rect{1070, 900, 40, 200}, Tags{"water"});
    auto& post = scene().spawn<Post>(middle + Vec2{180, 0});
    hold("anchor");
    run_until(State::pull);
    run(5);
    EXPECT_AT(hero.center(), middle + Vec2(5 * 8, 0));
    EXPECT_FALSE(hero.hurt(100, post));
    run_until(State::standby);
    EXPECT_LT(distance(hero.center(), post.center()), 32);
    EXPECT_EQ(hero.life().value(), 1000);
    EXPECT_EQ(heard(*this, "anchor_pull"), 1);
}

TEST_F(AnchorRules, SwingsByOnePointSixTimesNineTenths) {
    Rock& rock = grab({100, 0});
    tilt("move", {0, 0.3F});  // Any tilt counts in full.
    run();
    EXPECT_AT(anchor.velocity(), Vec2(0, 1.6 * 0.9));
    run();
    EXPECT_AT(anchor.velocity(), Vec2(0, (1.44 + 1.6) * 0.9));
    EXPECT_AT(rock.center(), middle + Vec2(100, 1.44 + 2.736));
    EXPECT_NEAR(anchor.angle(), std::atan2(1.44 + 2.736, 100), 1e-4);
    EXPECT_EQ(heard(*this, "anchor_grab"), 1);
}

TEST_F(AnchorRules, SwingsByAFifthTimesAHalfWithAim) {
    grab({100, 0});
    hold("aim");
    hold("down");
    run(2);
    EXPECT_AT(anchor.velocity(), Vec2(0, (0.2 * 0.5 + 0.2) * 0.5));
}

TEST_F(AnchorRules, KeepsALoadBetweenTwentyAndTwoHundred) {
    grab({21, 0});
    hold("left");
    run();
    EXPECT_AT(chain(), Vec2(20, 0));
    EXPECT_AT(anchor.velocity(), Vec2(-1.44 * 0.8, 0));
    let_go("left");
    hold("right");
    run(60);
    EXPECT_AT(chain(), Vec2(200, 0));
}

TEST_F(AnchorRules, UsesTheFacingAtDistanceZero) {
    grab({100, 0});
    hero.face({0, -1});
    anchor.set_position(middle - anchor.velocity() * 0.9F);
    run();
    EXPECT_AT(chain(), Vec2(0, -20));
    EXPECT_NEAR(anchor.angle(), radians(-90), 1e-5);
}

TEST_F(AnchorRules, ALoadHurtsWhatItIsSwungIntoOnce) {
    grab({100, 0});
    auto& boulder = scene().spawn<Boulder>(middle + Vec2{100, 60});
    hold("down");
    run(20);
    EXPECT_EQ(boulder.blows, std::vector{Blow::Kind::swing});
}

TEST_F(AnchorRules, HurlsAtHalfItsVelocityPlusEightAlongItsAngle) {
    Rock& rock = grab({100, -1.44});
    hold("down");
    run();
    let_go("anchor");
    run();
    EXPECT_EQ(anchor.state(), State::returning);
    auto& boulder = scene().spawn<Boulder>(middle + Vec2{200, 0});
    run();
    EXPECT_AT(rock.center(), middle + Vec2(100 + 8, 1.44 / 2));
    run(20);
    EXPECT_EQ(boulder.blows, std::vector{Blow::Kind::hurl});
    EXPECT_EQ(heard(*this, "hurl"), 1);
}

TEST_F(AnchorRules, AHitMakesTheHeroLetGoAndCostsTheEnemyTwo) {
    Rock& rock = grab({100, 0});
    auto& crab = scene().spawn<Crab>(middle + Vec2{-30, 0});
    EXPECT_TRUE(hero.hurt(50, crab));
    EXPECT_EQ(anchor.state(), State::returning);
    EXPECT_AT(rock.hooked()->velocity(), Vec2(8, 0));
    EXPECT_EQ(crab.life().value(), crab.life().maximum() - 2);
}

TEST(AnchorAids, ATapThrowsTheFullRangeAtOnceAlongTheInput) {
    Field field;
    field.hold("up");
    field.tap("anchor");
    EXPECT_AT(field.anchor.velocity(), Vec2(0, -16));
    field.let_go("up");
    while (field.anchor.state() == State::thrown) field.step();
    EXPECT_GT(field.chain().length(), 200);
}

TEST(AnchorAids, BendUpToTwentyFiveDegreesTowardAHighlightedTarget) {
    for (const float degrees : {24.5F, -24.5F, 25.5F, -25.5F}) {
        Field field;
        auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2::from_angle(radians(degrees)) * 160);
        const bool near = std::abs(degrees) < 25;
        field.step();
        EXPECT_EQ(field.anchor.mark(), near ? &rock : nullptr);
        field.tap("anchor");
        EXPECT_NEAR(field.anchor.velocity().angle(), near ? radians(degrees) : 0, 1e-3);
        field.step(120);
        EXPECT_EQ(field.anchor.held(), near ? &rock : nullptr) << "a grab holds until the next press";
    }
}

TEST(AnchorAids, ALoadGoesRoundTheHeroAndNotThroughHer) {
    Field field;
    field.scene().spawn<Rock>(Field::middle + Vec2{100, 0});
    field.tap("anchor");
    field.step(30);
    field.hold("left");
    for (int i = 0; i < 50; ++i) {
        field.step();
        ASSERT_GT(field.chain().length(), 60);
    }
    EXPECT_LT(field.chain().x, -70);
}

TEST(AnchorAids, ALoadHeldOverAWallIsNeverLeftInIt) {
    Field field;
    auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2{72, 0});
    field.tap("anchor");
    field.step(30);
    field.scene().spawn<Wall>(Rect{1040, 900, 200, 200});
    field.tap("anchor");
    field.step(5);
    EXPECT_LT(rock.center().x, 1040);
}

TEST(AnchorAids, AHighlightedTargetIsHitThoughATreeStandsBeforeTheLoad) {
    Field field;
    field.scene().spawn<Rock>(Field::middle + Vec2{0, -72});
    auto& boulder = field.scene().spawn<Boulder>(Field::middle + Vec2{200, 0});
    field.scene().spawn<Wall>(Circle{1060, 950, 16});
    field.hero.face({0, -1});
    field.tap("anchor");
    field.step(30);
    field.hold("right");
    field.tap("anchor");
    field.step(30);
    EXPECT_EQ(boulder.blows, std::vector{Blow::Kind::hurl});
}

TEST(AnchorAids, APressOnAFarTargetWalksNearerAndThenThrows) {
    Field field;
    auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2{280, 0});
    field.point_at(rock.center());
    field.tap_button("mouse:left");
    field.step(90);
    EXPECT_EQ(field.anchor.held(), &rock);
    EXPECT_NEAR(field.hero.center().x, Field::middle.x + 80, 10);
}

TEST(AnchorSlots, ASecondPlayerHasHerOwnAnchor) {
    Field field({.rules = Rules::arena, .slot = 1});
    field.game().input().share_keyboard(1);
    field.tap("anchor", 0);
    EXPECT_EQ(field.anchor.state(), State::standby);
    field.tap("anchor", 1);
    EXPECT_EQ(field.anchor.state(), State::thrown);
}

}  // namespace
}  // namespace isle
