#include <butai/story/inventory.hpp>

#include "boss/bell.hpp"
#include "boss/bellback.hpp"
#include "boss/falling_stone.hpp"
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

    /// Steps until `done`, keeping her alive.
    bool endure(const std::function<bool()>& done, int limit = 1200) {
        return until([&] { return hero().heal(10) >= 0 && done(); }, limit);
    }
    Outcome hit(Blow::Kind kind, Actor& source) { return deal(boss(), {kind, 1, {0, -1}, &source}); }
    Outcome hit_with_rock() { return hit(Blow::Kind::hurl, *place().first<Rock>()); }
    void recover() {
        ASSERT_TRUE(endure([&] { return !boss().reeling() && !boss().charging(); }));
    }

    void skip_to(Phase phase) {
        while (boss().phase() < phase) {
            const int hits = boss().hits();
            if (boss().phase() == Phase::hurl) {
                hit(Blow::Kind::hurl, *boss().bell());
            } else {
                hit_with_rock();
                if (boss().answer({0, -1}) == Answer::light) boss().hooked();
                if (boss().dazed()) hit(Blow::Kind::strike, anchor());
            }
            ASSERT_EQ(boss().hits(), hits + 1);
            if (boss().phase() != Phase::beaten) recover();
        }
    }

    void press(Vec2 point) {
        point_at({point.x, std::min(point.y, 480.0F)});  // Never out by the south door.
        tap_button("mouse:left");
        step(8);
    }

    /// One move of a player who has only a mouse, and presses things where they are drawn.
    void play_by_pointer() {
        const Vec2 from_boss = hero().center() - boss().center();
        const float aside = cross(boss().facing(), from_boss);
        const Vec2 body = boss().center() + Vec2{0, -70};
        if (const auto* stone = place().nearest<FallingStone>(hero().center(), {}, 30);
            stone != nullptr && anchor().held() == nullptr) {
            return press(hero().center() + from_boss.normalized().perpendicular() * 45);
        }
        const bool guarded = boss().reeling() || boss().charging();
        if (anchor().held() != nullptr && !guarded) return press(body);
        if (boss().charging() && std::abs(aside) < 80 && dot(boss().facing(), from_boss) > 0) {
            const Vec2 side = boss().facing().perpendicular();
            const float room = std::abs(aside) > 20 ? aside : dot(side, Vec2{400, 330} - hero().center());
            return press(hero().center() + side * (room < 0 ? -60 : 60));
        }
        if (guarded || anchor().state() != Anchor::State::standby) return step();
        if (boss().phase() == Phase::drag) return boss().dazed() ? press(body) : step();
        const Actor* load = boss().phase() == Phase::hurl ? boss().bell() : place().nearest(hero().center(), "rock");
        const Vec2 way = load->center() - hero().center();
        press(way.length() > 160 ? hero().center() + way.limited(60) : load->center());
    }
};

TEST_F(Lair, OpensWithTheBossMusicAndHimInView) {
    EXPECT_EQ(game().audio().music(), Name("music/boss.ogg"));
    EXPECT_EQ(boss().phase(), Phase::ring);
    EXPECT_TRUE(place().scroller().view().contains(boss().center()));
}

TEST_F(Lair, OnlyThreeHurledRocksLoosenTheBell) {
    EXPECT_EQ(hit(Blow::Kind::strike, anchor()), Outcome::blocked);
    EXPECT_EQ(hit(Blow::Kind::swing, *place().first<Rock>()), Outcome::blocked);
    for (int ring = 1; ring <= 3; ++ring) {
        EXPECT_EQ(boss().phase(), Phase::ring);
        EXPECT_EQ(hit_with_rock(), Outcome::landed);
        step(30);
        EXPECT_EQ(hit_with_rock(), Outcome::blocked);
        EXPECT_EQ(boss().hits(), ring);
        recover();
    }
    EXPECT_EQ(boss().phase(), Phase::drag);
}

TEST_F(Lair, HeAnswersAHitWithAChargeThatNothingStops) {
    hit_with_rock();
    ASSERT_TRUE(endure([&] { return !boss().reeling(); }));
    EXPECT_TRUE(boss().charging());
    EXPECT_EQ(hit_with_rock(), Outcome::blocked);
    ASSERT_TRUE(until([&] { return boss().dazed(); }));
}

TEST_F(Lair, TheBellIsDraggedOffByThreeTugsBetweenCharges) {
    skip_to(Phase::drag);
    for (int tug = 0; tug < 3; ++tug) {
        ASSERT_TRUE(endure([&] { return !boss().dazed(); }));
        EXPECT_EQ(hit(Blow::Kind::strike, anchor()), Outcome::blocked);
        EXPECT_EQ(boss().bell(), nullptr);
        ASSERT_TRUE(endure([&] { return boss().dazed(); }));
        put_hero(boss().center() + (Vec2{400, 330} - boss().center()).normalized() * 130);
        hero().face_toward(boss().center());
        tap("anchor");
        ASSERT_TRUE(endure([&] { return boss().reeling(); }, 30));
        recover();
    }
    EXPECT_EQ(boss().phase(), Phase::hurl);
    EXPECT_NE(boss().bell(), nullptr);
}

TEST_F(Lair, OnceHeIsBareOnlyTheBellHurtsHim) {
    skip_to(Phase::hurl);
    EXPECT_EQ(hit_with_rock(), Outcome::blocked);
    EXPECT_EQ(hit(Blow::Kind::strike, anchor()), Outcome::blocked);
    EXPECT_EQ(hit(Blow::Kind::hurl, *boss().bell()), Outcome::landed);
}

TEST_F(Lair, ABellThatIsHurledIntoThePoolComesBack) {
    skip_to(Phase::hurl);
    const Vec2 pool{690, 190};
    ASSERT_EQ(ground_at(place(), pool), Ground::water);
    boss().bell()->stand_at(pool);
    boss().bell()->hooked()->hurl({}, pool, 1);
    step(3);
    EXPECT_EQ(ground_at(place(), boss().bell()->center()), Ground::firm);
}

TEST_F(Lair, EveryChargeHasAWindUpInViewInEveryPhase) {
    for (const Phase phase : {Phase::ring, Phase::drag, Phase::hurl}) {
        skip_to(phase);
        int wound_up = 0;
        int charges = 0;
        Name before;
        endure(
            [&] {
                const Name pose = boss().pose();
                if (pose == Name("charge") && before != pose) {
                    ++charges;
                    EXPECT_GE(std::exchange(wound_up, 0), 24);
                    EXPECT_TRUE(place().scroller().view().contains(boss().center()));
                }
                wound_up += pose == Name("wind_up") ? 1 : 0;
                before = pose;
                EXPECT_TRUE(place().scroller().view().contains(hero().center()));
                return charges == 3;
            },
            2000);
        EXPECT_EQ(charges, 3);
        recover();
    }
}

TEST_F(Lair, HeIsBeatenByPointerAlone) {
    while (boss().phase() != Phase::beaten && !hero().life().dead() && place().steps() < 20000) {
        play_by_pointer();
        ASSERT_NE(place().first<Bellback>(), nullptr) << "she has left the lair";
    }
    ASSERT_EQ(boss().phase(), Phase::beaten);
    ASSERT_TRUE(until([&] { return place().switches().holds(Condition("bellback_beaten")); }));
    read_on();
    EXPECT_TRUE(game().state<Inventory>().has("lamp_oil"));
    EXPECT_TRUE(game().state<Inventory>().has("bell"));
    EXPECT_EQ(game().audio().music(), Name("music/cave.ogg"));
    EXPECT_TRUE(walk_to(Vec2{400, 70}));
    EXPECT_TRUE(place().scroller().view().contains(hero().center()));
}

}  // namespace
}  // namespace isle
