// What counts against each den and against Big Gurt, and how a beat goes through the hollow.

#include <butai/navigation/paths.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "pound/shock.hpp"
#include "pound/stake.hpp"
#include "things/rock.hpp"
#include "wood/armored_den.hpp"
#include "wood/drumcap.hpp"
#include "wood/gurt.hpp"
#include "wood/lurker.hpp"
#include "wood/runaway_den.hpp"
#include "wood/turnip.hpp"

namespace isle {
namespace {

class InTheWood : public testing::Test, public Playing {
public:
    explicit InTheWood(const std::string& map = "wood") : Playing(map) {
        step(2);
        read_on();
    }

    template <class T>
    T& named(const std::string& name) {
        return *place().actor_named(name)->as<T>();
    }
    Vec2 at(const std::string& name) { return place().object(name).position(); }
    bool holds(const std::string& condition) { return place().switches().holds(Condition(condition)); }
    static Outcome hurl(Actor& load, Target& target) { return target.take({Blow::Kind::hurl, 3, {0, -1}, &load}); }
    static Outcome blast(Target& target) { return target.take({Blow::Kind::blast, 3, {0, -1}}); }
    Actor& rock() { return *place().first<Rock>(); }
};

TEST_F(InTheWood, OnlyAnUrchinTearsThePaddedDen) {
    auto& den = named<PaddedDen>("den_1");
    EXPECT_EQ(hurl(rock(), den), Outcome::blocked);
    EXPECT_EQ(blast(den), Outcome::blocked);
    EXPECT_FALSE(holds("den_1_hit_1"));
    for (int hit = 0; hit < 2; ++hit) {
        EXPECT_FALSE(holds("den_1_hit_1"));
        EXPECT_EQ(hurl(*place().first<Urchin>(), den), Outcome::landed);
    }
    EXPECT_TRUE(holds("den_1_hit_1"));
    den.take({Blow::Kind::hurl, 4, {0, -1}, place().first<Urchin>()});
    EXPECT_TRUE(holds("den_1_hit_2")) << "a harder hurl tears off a layer at once";
}

TEST_F(InTheWood, ADensForemanPopsOutAndJeersBeforeTheFight) {
    hero().set_position(at("den_1_yard") - hero().hit_area().center());
    ASSERT_TRUE(until([&] { return place().first<Foreman>() && actor<Foreman>().pose() == Name("talk"); }));
    EXPECT_TRUE(place().scroller().view().contains(actor<Foreman>().center() - Vec2{0, 90}));
    EXPECT_NE(read_on().find("fully sprung"), std::string::npos);
}

TEST_F(InTheWood, TheRunawayDenHopsOverARockUntilItIsTossed) {
    auto& den = named<RunawayDen>("den_2");
    EXPECT_EQ(hurl(rock(), den), Outcome::ignored);
    den.emit(Tossed{});
    EXPECT_EQ(hurl(rock(), den), Outcome::landed);
    EXPECT_EQ(den.life().value(), 2);
    EXPECT_FALSE(den.upended());
}

TEST_F(InTheWood, TheIronDenKicksBackAFreshPufferAndIsDentedByARipeOne) {
    auto& den = named<IronDen>("den_3");
    EXPECT_EQ(hurl(rock(), den), Outcome::blocked);
    place().spawn<Puffer>(den.center() + Vec2{0, 50}).light();
    step(Puffer::fuse_steps + 10);
    EXPECT_EQ(den.life().value(), 3);
    place().spawn<Puffer>(den.center() + Vec2{0, 50}).light(60);
    step(70);
    EXPECT_EQ(den.life().value(), 2);
}

TEST_F(InTheWood, ThePaddedDensLastMattressStopsAnUrchinUntilItIsThrown) {
    put_hero(at("den_1_yard"));
    step(5);
    read_on();
    auto& den = named<PaddedDen>("den_1");
    Actor& urchin = *place().first<Urchin>();
    for (int hit = 0; hit < 4; ++hit) ASSERT_EQ(hurl(urchin, den), Outcome::landed);
    EXPECT_EQ(hurl(urchin, den), Outcome::blocked);
    ASSERT_TRUE(until([&] { return den.bare(); }));
    EXPECT_EQ(hurl(rock(), den), Outcome::landed);
}

TEST_F(InTheWood, TheIronDenBattensDownUntilAShockPopsItsLid) {
    auto& den = named<IronDen>("den_3");
    for (int hit = 0; hit < 2; ++hit) ASSERT_EQ(blast(den), Outcome::landed);
    EXPECT_EQ(blast(den), Outcome::blocked);
    send_shock(hero(), {den.center(), 64});
    EXPECT_EQ(blast(den), Outcome::landed);
}

TEST_F(InTheWood, ADenCollapsesAndItsPeopleGoBeforeAnythingIsSaid) {
    put_hero(at("den_3_yard"));
    step(5);
    read_on();
    step(60);
    auto& den = named<IronDen>("den_3");
    for (int hit = 0; hit < 3; ++hit) {
        send_shock(hero(), {den.center(), 8});
        step(25);
        ASSERT_EQ(blast(den), Outcome::landed);
    }
    const auto manned = [&] { return place().nearest<Enemy>(den.center(), "enemy", Siege::yard) != nullptr; };
    ASSERT_TRUE(manned());
    step(Siege::collapse_steps);
    EXPECT_FALSE(holds("den_3"));
    ASSERT_TRUE(until([&] { return holds("den_3"); }));
    EXPECT_FALSE(manned());
}

TEST_F(InTheWood, ATurnipStopsAtAnUprightStakeAndGrowsAgainIfItLeavesItsBed) {
    auto& turnip = named<Turnip>("field_turnip");
    const Vec2 home = turnip.center();
    const auto roll = [&](Vec2 way) {
        turnip.take({Blow::Kind::pound, 0, way});
        ASSERT_TRUE(until([&] { return turnip.at_rest(); }));
    };
    roll({0.8F, 0.6F});
    EXPECT_EQ(turnip.center(), at("field_red") - Vec2(Turnip::plot, 0));
    roll({0, -1});
    EXPECT_EQ(turnip.center(), home);
    named<Stake>("field_red").drive();
    roll({1, 0});
    EXPECT_EQ(turnip.center(), at("field_blue") - Vec2(Turnip::plot, 0));
    EXPECT_FALSE(holds("turnip_potted"));
}

TEST_F(InTheWood, GurtIsHurtOnlyUpendedAndThenOnlyByABlast) {
    put_hero(at("ring_floor"));
    read_on();
    auto& gurt = named<Gurt>("gurt");
    ASSERT_TRUE(until([&] { return gurt.has_tag("boss"); }));
    EXPECT_EQ(hurl(rock(), gurt), Outcome::blocked);
    for (int hit = 0; hit < 6; ++hit) {
        gurt.emit(Tossed{});
        ASSERT_EQ(hurl(rock(), gurt), Outcome::landed) << hit;
    }
    EXPECT_TRUE(holds("gurt_dented gurt_shut_in"));
    gurt.emit(Tossed{});
    EXPECT_EQ(hurl(rock(), gurt), Outcome::blocked);
    EXPECT_EQ(blast(gurt), Outcome::landed);
}

TEST_F(InTheWood, ALurkerCannotBeHitUntilTheGrassOverHimIsCut) {
    put_hero(at("far_bank"));
    read_on();
    step(5);
    const auto& lurker = *place().first<Lurker>();
    ASSERT_TRUE(until([&] { return lurker.hidden(); }));
    EXPECT_FALSE(lurker.hittable());
    send_shock(hero(), {lurker.center(), 64});
    EXPECT_TRUE(until([&] { return lurker.hittable(); }, 10));
    EXPECT_TRUE(lurker.dazed());
}

TEST_F(InTheWood, GurtLeapsOutOfHisPotThoughHisSceneIsSkipped) {
    hero().set_position(at("ring_floor") - hero().hit_area().center());
    ASSERT_TRUE(until([&] { return DialogueBox::in(place()) != nullptr; }));
    DialogueBox::in(place())->skip();
    const auto& gurt = named<Gurt>("gurt");
    ASSERT_TRUE(until([&] { return gurt.has_tag("boss"); }));
    EXPECT_LT(distance(gurt.center(), at("ring_middle")), 8);
}

TEST(WoodGates, CannotBeWalkedRound) {
    for (const char* map : {"wood", "wood_hollow"}) {
        Playing play(map);
        play.step(2);
        play.read_on();
        int tried = 0;
        for (const MapObject& gate : play.place().objects("Gate")) {
            if (!gate.actor()->hittable()) continue;
            const Vec2 across = gate.get("side", false) ? Vec2{40, 0} : Vec2{0, 44};
            const Vec2 middle = gate.actor()->center();
            play.hero().set_position(middle + across - play.hero().hit_area().center());
            EXPECT_FALSE(find_path(play.hero(), middle - across, {.limit = 1 << 16}).complete) << gate.name();
            ++tried;
        }
        EXPECT_GE(tried, 5) << map;
    }
}

class InTheHollow : public InTheWood {
public:
    InTheHollow() : InTheWood("wood_hollow") {}

    void drop_at(const std::string& name) { send_shock(hero(), {at(name) + Vec2{0, 45}, 64}); }
};

TEST_F(InTheHollow, ABeatGoesFromCapToCapAndDiesAtAnEmptyPad) {
    drop_at("first_cap");
    drop_at("brook_first_cap");
    step(6 * Drumcap::swell_steps);
    EXPECT_TRUE(holds("first_lily !brook_lily"));
    EXPECT_EQ(heard(*this, "drumcap"), 4) << "no beat comes back";
}

TEST_F(InTheHollow, AThrownAnchorMakesACapQuiverAndStartsNoBeat) {
    put_hero(at("first_cap") + Vec2{0, 70});
    hero().face({0, -1});
    tap("anchor");
    step(2 * Drumcap::swell_steps);
    EXPECT_GT(heard(*this, "drumcap_quiver"), 0);
    EXPECT_EQ(heard(*this, "drumcap"), 0);
}

TEST_F(InTheHollow, ACapLeftOnOnePadOfTheMereIsNotEnough) {
    for (const char* pad : {"mere_near_pad", "mere_far_pad"}) {
        named<Drumcap>("mere_cap").settle_on(at(pad));
        drop_at("mere_near_pad");
        step(8 * Drumcap::swell_steps);
        EXPECT_FALSE(holds("mere_lily")) << pad;
    }
}

TEST_F(InTheHollow, TheToadWakesTheLilyOnlyIfHisNearestPadIsTakenAndTheLilysIsFree) {
    named<Drumcap>("brook_cap").settle_on(at("brook_pad"));
    for (const char* place : {"brook_lily_pad", "brook_post_1", "brook_toad_pad"}) {
        EXPECT_FALSE(holds("brook_lily")) << "before " << place;
        named<Drumcap>("brook_far_cap").settle_on(at(place));
        drop_at("brook_first_cap");
        step(12 * Drumcap::swell_steps);
    }
    EXPECT_TRUE(holds("brook_lily"));
}

TEST_F(InTheHollow, InTheMereTheCapMustTakeThePadThatNeitherToadLikesBest) {
    for (const char* pad : {"mere_lily_pad", "mere_middle_pad", "mere_far_pad"}) {
        EXPECT_FALSE(holds("mere_lily")) << "before " << pad;
        named<Drumcap>("mere_cap").settle_on(at("mere_near_pad"));
        drop_at("mere_near_pad");
        step(2 * Drumcap::swell_steps);
        named<Drumcap>("mere_cap").settle_on(at(pad));
        step(20 * Drumcap::swell_steps);
    }
    EXPECT_TRUE(holds("mere_lily"));
}

TEST_F(InTheHollow, TheThreeSistersWakeOnlyIfTheLongestRowIsStartedFirst) {
    const auto play_rows = [&](std::initializer_list<const char*> rows) {
        for (const char* row : rows) {
            drop_at(row);
            step(80);
        }
        step(8 * Drumcap::swell_steps);
    };
    play_rows({"short_cap", "middle_cap", "long_cap"});
    EXPECT_FALSE(holds("chord_played"));
    play_rows({"long_cap", "middle_cap", "short_cap"});
    EXPECT_TRUE(holds("chord_played"));
}

}  // namespace
}  // namespace isle
