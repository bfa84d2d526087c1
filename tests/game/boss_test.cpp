#include <butai/core/assets.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/gate.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/save/settings.hpp>
#include <set>

#include "boss/bell.hpp"
#include "boss/bellback.hpp"
#include "boss/hatchling.hpp"
#include "boss/peal.hpp"
#include "boss/stalactite.hpp"
#include "playing.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

using Phase = Bellback::Phase;

class Lair : public Playing, public testing::Test {
protected:
    Lair() : Playing("lair") {
        step(2);
        read_on();
    }

    Bellback& boss() { return *place().first<Bellback>(); }

    int life() { return hero().life().value(); }

    /// Steps until `done`, keeping her alive and reading what is said.
    bool endure(const std::function<bool()>& done, int limit = 1500) {
        return until(
            [&] {
                if (DialogueBox::in(place()) != nullptr) read_on();
                hero().heal(10);
                return done();
            },
            limit);
    }
    Outcome hit(Blow::Kind kind, Actor& source) { return deal(boss(), {kind, 1, {0, -1}, &source}); }
    Outcome hit_with_rock() { return hit(Blow::Kind::hurl, *place().first<Rock>()); }
    void down_the_brood() {
        for (Hatchling& crab : place().all<Hatchling>()) deal(crab, {.damage = 2});
    }
    /// Sits out his routine, and jolts him if he then clamps down.
    void recover() {
        ASSERT_TRUE(endure([&] {
            down_the_brood();
            if (boss().clamped()) hit(Blow::Kind::pound, hero());
            return boss().dazed();
        }));
    }
    /// Puts her `away` from him, toward the middle of the lair, and facing him.
    void stand_off(float away) {
        put_hero(boss().center() + Vec2{boss().center().x < 400 ? away : -away, 0});
        hero().face_toward(boss().center());
    }

    void wind() { tilt("move", Vec2::from_angle(static_cast<float>(game().steps() % 32) * math::pi / 16)); }
    void hook_his_bell() {
        tilt("move", {});
        step(10);
        stand_off(150);
        step();
        tap("anchor");
    }
    void tug() {
        hook_his_bell();
        EXPECT_TRUE(until(
            [&] {
                if (anchor().state() == Anchor::State::winch) wind();
                hero().heal(10);
                return boss().reeling();
            },
            300));
        tilt("move", {});
    }

    void land_a_hit() {
        const int hits = boss().hits();
        if (boss().phase() == Phase::ring) hit_with_rock();
        if (boss().phase() == Phase::hurl) hit(Blow::Kind::hurl, *boss().bell());
        if (boss().hits() == hits) tug();
        for (Stalactite& spike : place().all<Stalactite>()) spike.release();
        ASSERT_EQ(boss().hits(), hits + 1);
    }
    /// To the moment of that hit.
    void skip_to_hit(int hits) {
        while (boss().hits() < hits && !HasFatalFailure()) {
            recover();
            land_a_hit();
        }
    }
    void skip_to(Phase phase) {
        skip_to_hit(3 * static_cast<int>(phase));
        recover();
    }
    /// To the start of the attack that answers that hit, with her `away` from him, whole and unguarded.
    void face_the_answer_to(int hits, float away) {
        skip_to_hit(hits);
        step();
        read_on();
        step(50);
        stand_off(away);
        ASSERT_TRUE(endure([&] { return boss().attack() != Attack::none; }));
        ASSERT_FALSE(hero().life().guarded());
    }
};

TEST_F(Lair, OpensWithTheBossMusicAndHimInView) {
    EXPECT_EQ(game().audio().music(), Name("music/boss.ogg"));
    EXPECT_EQ(boss().phase(), Phase::ring);
    EXPECT_TRUE(place().scroller().view().contains(boss().center()));
}

TEST_F(Lair, HisChargeReachesWhoStaysAtTheEntrance) {
    const int whole = life();
    ASSERT_TRUE(until([&] { return life() < whole; }));
    EXPECT_EQ(boss().attack(), Attack::charge);
}

TEST_F(Lair, HeClampsDownUntilADropJoltsHimOutAndOnlyThenDoesASwungRockRingTheBell) {
    for (int ring = 1; ring <= 3; ++ring) {
        ASSERT_TRUE(endure([&] { return boss().clamped(); }));
        EXPECT_EQ(hit_with_rock(), Outcome::blocked);
        stand_off(90);
        tap("drop");
        ASSERT_TRUE(endure([&] { return boss().dazed(); }, 30));
        step(30);
        EXPECT_EQ(hit(Blow::Kind::toss, *place().first<Rock>()), Outcome::blocked);
        EXPECT_EQ(hit(Blow::Kind::strike, anchor()), Outcome::blocked);
        EXPECT_EQ(hit_with_rock(), Outcome::landed);
        EXPECT_EQ(boss().hits(), ring);
    }
    EXPECT_EQ(boss().phase(), Phase::drag);
}

TEST_F(Lair, FromHisSecondClampHeSnapsAtWhoDawdlesBesideHim) {
    skip_to_hit(1);
    put_hero({400, 400});
    ASSERT_TRUE(endure([&] { return boss().clamped(); }));
    stand_off(80);
    const int whole = life();
    EXPECT_TRUE(until([&] { return life() < whole; }, 150));
    EXPECT_TRUE(boss().clamped());
}

TEST_F(Lair, HeTurnsToHerOneViewAtATimeAndStaysSolidWhileSheIsBehindHim) {
    const Sheet& sheet = game().assets().get<Sheet>("sprites/bellback.json");
    std::string views;
    for (int steps = 0; steps < 24; ++steps) {
        put_hero(boss().center() - Vec2{0, 60});
        step();
        for (const Animation& tag : sheet.tags()) {
            const char view = tag.name.str().back();
            const bool shown = boss().sprite().frame >= tag.from && boss().sprite().frame <= tag.to;
            if (shown && view >= '1' && view <= '4' && !views.ends_with(view)) views += view;
        }
    }
    EXPECT_EQ(views, "1234");
    EXPECT_EQ(boss().sprite().opacity, 1);
}

TEST_F(Lair, TheGateBehindHerIsSeenThroughWhileSheStandsAtIt) {
    const Actor& gate = *place().actor_named("lair_back_gate");
    put_hero({400, 440});
    read_on();
    put_hero(gate.center() - Vec2{0, 20});
    step(20);
    EXPECT_LT(gate.as<Gate>()->sprite().opacity, 0.5F);
}

TEST_F(Lair, EachRoundsHintEndsWithHerFirstSuccessInIt) {
    const auto due = [&](const char* hint) {
        return place().switches().holds(Condition::of(place().object(hint), "when"));
    };
    int hits = 0;
    for (const char* hint : {"ring_hint", "drag_hint", "hurl_hint"}) {
        skip_to_hit(hits);
        EXPECT_TRUE(due(hint)) << hint;
        skip_to_hit(hits + 1);
        EXPECT_FALSE(due(hint)) << hint;
        hits += 3;
    }
}

TEST_F(Lair, HeWrenchesHimselfFreeOfOneWhoOnlyHoldsOn) {
    skip_to(Phase::drag);
    hook_his_bell();
    ASSERT_TRUE(until([&] { return boss().pose() == Name("resist"); }, 60));
    ASSERT_TRUE(endure([&] { return !boss().dazed(); }));
    EXPECT_EQ(boss().hits(), 3);
}

TEST_F(Lair, TwoHardHurlsEndAPhaseAndNoneReachesIntoTheNext) {
    for (const Phase phase : {Phase::ring, Phase::drag}) {
        recover();
        boss().take({Blow::Kind::hurl, 99, {0, -1}, place().first<Rock>()});
        EXPECT_EQ(boss().phase(), phase);
    }
    EXPECT_NEAR(boss().life(), 2.0F / 3, 0.001F);
}

TEST_F(Lair, TheMarkIsOnHisBell) { EXPECT_LT(boss().mark_offset().y, -60); }

TEST_F(Lair, TheWinchDragsTheBellOffInThreeTugsAndItFliesIntoThePool) {
    skip_to(Phase::drag);
    for (int tug = 0; tug < 3; ++tug) {
        recover();
        EXPECT_EQ(hit_with_rock(), Outcome::blocked);
        stand_off(150);
        tap("anchor");
        ASSERT_TRUE(endure(
            [&] {
                for (const Stalactite& spike : place().all<Stalactite>()) {
                    if (boss().pose() == Name("hauled")) {
                        EXPECT_GT(distance(spike.center(), hero().center()), 80);
                    }
                }
                if (anchor().state() == Anchor::State::winch) wind();
                return boss().reeling();
            },
            300));
        tilt("move", {});
    }
    EXPECT_EQ(boss().phase(), Phase::hurl);
    ASSERT_TRUE(endure([&] { return boss().bell()->sunk(); }));
    EXPECT_EQ(ground_at(place(), boss().bell()->center()), Ground::water);
}

TEST_F(Lair, TheBellIsDredgedUpAndGoesBackIntoThePoolAfterAHit) {
    skip_to(Phase::hurl);
    put_hero(boss().bell()->center() + Vec2{-120, 20});
    hero().face_toward(boss().bell()->center());
    tap("anchor");
    ASSERT_TRUE(until([&] { return anchor().held() == boss().bell(); }, 30));
    EXPECT_EQ(heard(*this, "dredge"), 1);
    step(20);
    anchor().set_charge(1);
    hero().face_toward(boss().center());
    tap("anchor");
    ASSERT_TRUE(until([&] { return boss().reeling(); }, 60));
    EXPECT_TRUE(endure([&] { return boss().bell()->sunk(); }, 90));
}

TEST_F(Lair, OnceHeIsBareOnlyTheBellHurtsHim) {
    skip_to(Phase::hurl);
    EXPECT_EQ(hit_with_rock(), Outcome::blocked);
    EXPECT_EQ(hit(Blow::Kind::strike, anchor()), Outcome::blocked);
    EXPECT_EQ(hit(Blow::Kind::hurl, *boss().bell()), Outcome::landed);
}

TEST_F(Lair, AChargeHitsWhoStaysInItsLane) {
    face_the_answer_to(1, 150);
    const int whole = life();
    ASSERT_TRUE(until([&] { return boss().pose() == Name("slam"); }));
    EXPECT_EQ(life(), whole - 2);
}

TEST_F(Lair, AChargeMissesWhoStepsAside) {
    face_the_answer_to(1, 150);
    const int whole = life();
    hold("up");
    ASSERT_TRUE(until([&] { return boss().pose() == Name("slam"); }));
    EXPECT_EQ(life(), whole);
}

TEST_F(Lair, HePoundsInsteadOfChargingAtWhoIsOffHisGround) {
    put_hero({400, 160});
    ASSERT_TRUE(until([&] { return boss().attack() != Attack::none; }));
    EXPECT_EQ(boss().attack(), Attack::pound);
}

TEST_F(Lair, AStalactiteFallsOnItsMarkASecondLater) {
    face_the_answer_to(2, 150);
    ASSERT_EQ(boss().attack(), Attack::pound);
    const int whole = life();
    ASSERT_TRUE(until([&] { return place().first<Stalactite>() != nullptr; }));
    EXPECT_AT(place().first<Stalactite>()->center(), hero().center());
    step(55);
    EXPECT_EQ(life(), whole);
    step(10);
    EXPECT_EQ(life(), whole - 1);
}

TEST_F(Lair, StalactitesMissWhoKeepsMoving) {
    face_the_answer_to(2, 150);
    const int whole = life();
    float turned = 0;
    ASSERT_TRUE(until([&] {
        tilt("move", Vec2::from_angle(turned += 0.035F));
        return boss().attack() != Attack::pound;
    }));
    EXPECT_GE(heard(*this, "fights/stalactite"), 4);
    EXPECT_EQ(life(), whole);
}

TEST_F(Lair, APealHitsWhoStandsStill) {
    face_the_answer_to(3, 130);
    const int whole = life();
    const Handle<Peal> peal = actor<Peal>();
    ASSERT_TRUE(until([&] { return !peal; }));
    EXPECT_EQ(life(), whole - 1);
}

TEST_F(Lair, AHurlCutsAPealShortAndDazesHim) {
    face_the_answer_to(3, 130);
    EXPECT_EQ(hit_with_rock(), Outcome::landed);
    step(2);
    EXPECT_TRUE(boss().dazed());
    EXPECT_EQ(place().first<Peal>(), nullptr);
    EXPECT_EQ(boss().hits(), 3);
}

TEST_F(Lair, APealMissesWhoWalksIntoItsGapAfterHalfASecond) {
    face_the_answer_to(3, 130);
    const int whole = life();
    const Handle<Peal> peal = actor<Peal>();
    step(30);
    walk_to(peal->position() + peal->gap() * 130);
    ASSERT_TRUE(until([&] { return !peal; }));
    EXPECT_EQ(life(), whole);
}

TEST_F(Lair, APealMissesWhoDashesOutOfItsReach) {
    face_the_answer_to(3, 130);
    const int whole = life();
    const Handle<Peal> peal = actor<Peal>();
    step(60);
    tilt("move", (hero().center() - boss().center()).normalized());
    hold("dash");
    ASSERT_TRUE(until([&] { return !peal; }));
    EXPECT_EQ(life(), whole);
}

TEST_F(Lair, HeHidesFromTheBellUntilHisBroodIsDown) {
    face_the_answer_to(6, 150);
    ASSERT_TRUE(until([&] { return boss().attack() == Attack::none; }));
    EXPECT_EQ(std::ranges::distance(place().all<Hatchling>()), 3);
    EXPECT_EQ(hit(Blow::Kind::hurl, *boss().bell()), Outcome::blocked);
    down_the_brood();
    step(30);
    EXPECT_TRUE(boss().dazed());
    EXPECT_EQ(hit(Blow::Kind::hurl, *boss().bell()), Outcome::landed);
}

TEST_F(Lair, EachRoundBringsANewAttackAndNoneHurtsWithoutAWindUpInView) {
    std::array<std::set<Attack>, 3> seen;
    for (int hits = 1; hits < 9; ++hits) {
        recover();
        land_a_hit();
        stand_off(150);
        int since_wind_up = 0;
        Name before;
        ASSERT_TRUE(endure([&] {
            down_the_brood();
            const Name pose = boss().pose();
            const bool warning = pose == Name("wind_up") || pose == Name("swing_bell");
            const bool struck = pose != before && (pose == Name("charge") || pose == Name("pound"));
            EXPECT_TRUE(!warning || place().scroller().view().contains(boss().center()));
            if (struck || (!warning && since_wind_up > 0)) {
                EXPECT_GE(since_wind_up, 24) << pose;
            }
            tilt("move", (Vec2{400, 350} - hero().center()).limited(1));
            since_wind_up = warning ? since_wind_up + 1 : 0;
            before = pose;
            seen.at(hits / 3).insert(boss().attack());
            return !boss().guarded();
        }));
    }
    using enum Attack;
    EXPECT_EQ(seen[0], (std::set{none, charge, pound}));
    EXPECT_EQ(seen[1], (std::set{none, charge, pound, peal}));
    EXPECT_EQ(seen[2], (std::set{none, charge, pound, call}));
}

TEST_F(Lair, HisBellAndSheStayInViewAllRoundTheRoomWhateverTheCameraOption) {
    game().service<Settings>().set(camera_setting, "centered");
    for (const Vec2 corner : {Vec2{200, 490}, {600, 490}, {720, 370}, {560, 180}, {220, 180}, {110, 370}, {400, 500}}) {
        int steps = 0;
        endure([&] {
            const Rect view = place().scroller().view();
            EXPECT_TRUE(view.contains(hero().center())) << hero().center();
            for (const Vec2 part : {Vec2{0, -108}, {-48, -40}, {48, -40}, {0, 16}}) {
                EXPECT_TRUE(view.contains(boss().center() + part)) << boss().center() << hero().center();
            }
            tilt("move", (corner - hero().center()).limited(1));
            return ++steps == 400 || HasFailure();
        });
    }
}

TEST_F(Lair, AfterADefeatSheBeginsWithTheRoundThatSheHadReached) {
    for (const Phase phase : {Phase::drag, Phase::hurl}) {
        skip_to(phase);
        ASSERT_TRUE(until([&] { return hero().hurt(100, boss()), hero().life().dead(); }));
        const Handle<Place> lost = place();
        ASSERT_TRUE(until([&] { return tap("action"), !lost; }, 1200));
        step(2);
        read_on();
        EXPECT_EQ(boss().phase(), phase);
        EXPECT_EQ(boss().bell() != nullptr, phase == Phase::hurl);
    }
}

TEST_F(Lair, OnceHeIsBeatenSheHasTheOilAndTheBellAndTheWayHome) {
    skip_to_hit(9);
    ASSERT_EQ(boss().phase(), Phase::beaten);
    ASSERT_TRUE(until([&] { return place().switches().holds(Condition("bellback_beaten")); }));
    read_on();
    EXPECT_TRUE(game().state<Inventory>().has("lamp_oil"));
    EXPECT_TRUE(game().state<Inventory>().has("bell"));
    EXPECT_EQ(game().audio().music(), Name("music/run_home.ogg"));
    EXPECT_TRUE(walk_to(Vec2{400, 70}));
    EXPECT_TRUE(place().scroller().view().contains(hero().center()));
}

}  // namespace
}  // namespace isle
