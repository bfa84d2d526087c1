// The captain's rules, and the acted scenes of the coast.
#include <butai/dialogue/variables.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/text/strings.hpp>

#include "pirates/captain.hpp"
#include "pirates/duck.hpp"
#include "pirates/round_shot.hpp"
#include "pirates/skiff.hpp"
#include "playing.hpp"

namespace isle {
namespace {

class CaptainsReef : public testing::Test, public Playing {
public:
    CaptainsReef() : Playing("cliffs_reef") { come_with("met_captain"); }

    void come_with(const char* flag) {
        game().state<Variables>().set(flag, true);
        game().service<Travel>().start({.map = "cliffs_reef"});
        step(2);
        read_on();
    }
    Captain& captain() { return actor<Captain>(); }
    Outcome strike(Blow::Kind kind) { return captain().take({kind, 3, {0, -1}, &hero()}); }
    void winch_from(Vec2 point) {
        ASSERT_EQ(strike(Blow::Kind::hurl), Outcome::landed);
        ASSERT_EQ(captain().answer({}), Answer::ring);
        hero().heal(hero().life().maximum());
        put_hero({captain().center().x + point.x, point.y});
        hero().face_toward(captain().center());
        step(2);
        tap("anchor");
    }
};

TEST_F(CaptainsReef, AHurlSwampsHisTubAndHarmsHimAndSoDoesRunningAground) {
    EXPECT_FALSE(until([&] { return captain().answer({}) == Answer::ring; }, 240));
    EXPECT_EQ(strike(Blow::Kind::pound), Outcome::ignored);
    winch_from({0, 240});
    EXPECT_EQ(strike(Blow::Kind::hurl), Outcome::blocked);
    const float swamped = captain().life();
    EXPECT_LT(swamped, 0.95F);
    EXPECT_TRUE(until([&] { return captain().life() < swamped; }, 200));
}

TEST_F(CaptainsReef, HeCanBeBeachedFromTheVeryEdgeOfTheWater) {
    winch_from({0, 160});
    const float swamped = captain().life();
    EXPECT_TRUE(until([&] { return captain().life() < swamped; }, 200));
}

TEST_F(CaptainsReef, TheAimPrefersHisRingToABallThatLiesNearer) {
    put_hero({captain().center().x, 260});
    place().spawn<RoundShot>(hero().center(), hero().center() - Vec2{0, 50}, nullptr, RoundShot::Launch::dropped);
    ASSERT_EQ(strike(Blow::Kind::hurl), Outcome::landed);
    hero().face({0, -1});
    step(70);
    tap("anchor");
    EXPECT_TRUE(until([&] { return anchor().state() == Anchor::State::winch; }, 30));
}

TEST_F(CaptainsReef, CrossHeLaunchesDucksAndOneHitsWhoStandsInItsLane) {
    come_with("captain_cross");
    for (Actor& enemy : place().all("enemy")) enemy.release();
    put_hero({320, 260});
    ASSERT_TRUE(until([&] { return place().first<Duck>() == nullptr; }));
    ASSERT_TRUE(until([&] { return hero().heal(9), place().first<Duck>() != nullptr; }));
    EXPECT_EQ(std::ranges::distance(place().all<Duck>()), 3);
    const int whole = hero().life().value();
    EXPECT_TRUE(until([&] { return hero().life().value() < whole; }, 130));
}

TEST_F(CaptainsReef, HisTubSinksInViewAndHeNeverStandsOnWater) {
    come_with("captain_cross");
    for (int round = 0; round < 2; ++round) {
        ASSERT_TRUE(until([&] { return hero().heal(9), captain().answer({}) == Answer::heavy; }));
        captain().take({Blow::Kind::hurl, BossLife::most_damage, {0, -1}, &hero()});
    }
    ASSERT_EQ(captain().phase(), Captain::Phase::afoot);
    ASSERT_TRUE(until([&] { return captain().pose() == Name("sink"); }, 5));
    EXPECT_TRUE(until([&] {
        const bool wet = ground_at(place(), captain().center() + Vec2{0, 2}) == Ground::water;
        EXPECT_TRUE(!wet || captain().pose() == Name("sink") || captain().pose() == Name("wade")) << captain().pose();
        return captain().pose() == Name("shake_dry");
    }));
}

TEST_F(CaptainsReef, ANewTryBeginsWithThePhaseThatWasReached) {
    come_with("captain_cross");
    EXPECT_EQ(captain().phase(), Captain::Phase::cross);
    EXPECT_NEAR(captain().life(), 2.0F / 3, 0.001F);
}

TEST(Skiff, MinaSaysWhyAnUnswungThrowDoesNothingAndFullHurlsKnockABagOff) {
    Playing play("cliffs_race");
    play.step(2);
    play.read_on();
    for (Actor& enemy : play.place().all("enemy")) enemy.release();
    play.put_hero(play.actor<Raft>().center());
    Skiff& skiff = play.actor<Skiff>();
    const auto lies = [&] { return play.place().first<RoundShot>() && play.actor<RoundShot>().hittable(); };
    ASSERT_TRUE(play.until(lies));
    play.step(30);
    play.hero().face_toward(play.actor<RoundShot>().center());
    play.step(2);
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return play.anchor().held() != nullptr; }, 30));
    const int cries = heard(play, "fights/skiff_jeer");
    play.tap("anchor");
    play.step(30);
    const auto& strings = play.game().service<Strings>();
    EXPECT_EQ(kit::Notices::of(play.place()).thought().in(strings).text, strings.styled("pirates.too_weak").text);
    EXPECT_EQ(heard(play, "fights/skiff_jeer"), cries + 1);
    EXPECT_EQ(skiff.life(), 1);

    for (int hurl = 0; hurl < 4; ++hurl) skiff.take({.kind = Blow::Kind::hurl, .piercing = true});
    EXPECT_EQ(skiff.life(), 0.5F);
    EXPECT_TRUE(play.until([&] { return play.game().state<Variables>().flag("mailbag_1"); }, 60));
}

TEST(RoundShot, TheLastOneLiesOnAndASpareOneCracksBeforeItCrumbles) {
    Field field;
    const auto drop = [&](float x) -> RoundShot& {
        return field.scene().spawn<RoundShot>(Field::middle, Field::middle + Vec2{x, 100}, nullptr,
                                              RoundShot::Launch::dropped);
    };
    const Handle<RoundShot> first = drop(0);
    field.step(900);
    ASSERT_TRUE(first);
    EXPECT_FALSE(first->cracked());
    const Handle<RoundShot> second = drop(60);
    field.step(120);
    ASSERT_TRUE(first);
    EXPECT_TRUE(first->cracked());
    field.step(120);
    EXPECT_FALSE(first);
    EXPECT_TRUE(second);
}

struct CoastScene {
    const char* name;
    const char* map;
    const char* trigger;  ///< An object to step into; or a flag to raise, if there is no `mover`.
    const char* mover;    ///< Who walks in it. Null for Mina.
    const char* leaves;   ///< A flag.
    const char* gives;    ///< May be null.

    friend std::ostream& operator<<(std::ostream& out, const CoastScene& scene) { return out << scene.name; }
};

constexpr CoastScene coast_scenes[] = {
    {"Postman", "cliffs_cove", "postman_call", "postman", "met_postman", nullptr},
    {"Winch", "cliffs_wreck", "winch_scene", "ratchet", "winch_lifted", "winch"},
    {"CaptainComes", "cliffs_reef", "captain_call", "captain", "met_captain", nullptr},
    {"CaptainYields", "cliffs_reef", "captain_beaten", nullptr, "mailbag_3", "skip_charm"},
    {"Chief", "cliffs", "chief_call", "chief", "met_chief", "lantern"}};

class SceneOnTheCoast : public testing::TestWithParam<CoastScene> {
protected:
    void SetUp() override {
        play.step(2);
        play.read_on();
        for (Actor& enemy : play.place().all("enemy")) enemy.release();
        mover = GetParam().mover != nullptr ? play.place().actor_named(GetParam().mover) : &play.hero();
        start = mover->center();
        if (GetParam().mover != nullptr) {
            const Rect area = play.place().object(GetParam().trigger).bounds();
            play.hero().set_position(Vec2{area.x + 8, area.center().y} - play.hero().hit_area().center());
        } else {
            play.game().state<Variables>().set("met_captain", true);
            play.place().switches().raise(GetParam().trigger);
        }
        ASSERT_TRUE(play.until([&] { return DialogueBox::in(play.place()) != nullptr; }));
    }

    void expect_its_end() {
        EXPECT_TRUE(play.until([&] { return DialogueBox::in(play.place()) == nullptr && play.hero().active(); }, 1200));
        EXPECT_TRUE(play.game().state<Variables>().flag(GetParam().leaves));
        if (GetParam().gives != nullptr) {
            EXPECT_EQ(play.game().state<Inventory>().count(GetParam().gives), 1);
        }
        EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{});
    }

    Playing play{GetParam().map};
    Handle<Actor> mover;
    Vec2 start;
};

TEST_P(SceneOnTheCoast, BeginsWithSomeoneWalking) {
    EXPECT_TRUE(play.until([&] { return distance(mover->center(), start) > 32; }));
    play.read_on();
    expect_its_end();
}

TEST_P(SceneOnTheCoast, EndsTheSameWhenSkipped) {
    play.step(5);
    play.tap("menu");
    play.choose("Skip");
    // A skip stops at a choice, which only the Chief gives her.
    if (GetParam().name == std::string("Chief")) {
        ASSERT_TRUE(play.until([&] { return !DialogueBox::in(play.place())->options().empty(); }, 1200));
        play.read_on();
    }
    expect_its_end();
}

INSTANTIATE_TEST_SUITE_P(Each, SceneOnTheCoast, testing::ValuesIn(coast_scenes), testing::PrintToStringParamName());

}  // namespace
}  // namespace isle
