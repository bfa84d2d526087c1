#include "enemies/limpet.hpp"
#include "enemies/snatcher.hpp"
#include "strait.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

constexpr char ferry_limpet[] = R"(
    <object id="2" name="track" x="460" y="40"><polyline points="0,0 0,300"/></object>
    <object id="3" type="Limpet" x="460" y="60">
     <properties><property name="route" value="track"/></properties><point/>
    </object>)";

constexpr char gull_and_nest[] = R"(
    <object id="2" name="nest" type="Plate" x="640" y="100"><point/></object>
    <object id="3" type="Snatcher" x="420" y="120">
     <properties><property name="nest" value="nest"/></properties><point/>
    </object>)";

int hearts_lost(Strait& play) { return play.hero().life().maximum() - play.hero().life().value(); }

Rock& lift_a_rock(Strait& play) {
    auto& rock = play.place().spawn<Rock>(play.hero().center() + Vec2{-60, 0});
    play.hero().face({-1, 0});
    play.step(2);
    play.tap("anchor");
    play.until([&] { return play.anchor().held() == &rock; }, 20);
    return rock;
}

TEST(Limpet, HookingItPullsHerBesideItWithTimeToGetClear) {
    Strait play(0, "");
    const auto& limpet = play.place().spawn<Limpet>(Vec2{470, 192});
    play.step(2);
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return play.hero().flying(); }));
    ASSERT_TRUE(play.until([&] { return play.hero().standing(); }));
    EXPECT_GE(play.step_until("it rears", [&] { return limpet.winding_up(); }), 40);
    EXPECT_LT(distance(play.hero().center(), limpet.center()), 52);
    EXPECT_GE(play.step_until("she is hurt", [&] { return hearts_lost(play) > 0; }), 24);
}

TEST(Limpet, ItsTongueReelsHerInAndASlamThatMissesTipsItOver) {
    Strait play(0, "");
    const auto& limpet = play.place().spawn<Limpet>(Vec2{420, 192});
    ASSERT_TRUE(play.until([&] { return play.hero().flying(); }));
    ASSERT_TRUE(play.until([&] { return play.hero().standing(); }));
    EXPECT_EQ(limpet.answer({1, 0}), Answer::post);
    play.walk("left", 44);
    EXPECT_EQ(hearts_lost(play), 0);
    EXPECT_EQ(limpet.answer({1, 0}), Answer::light);
}

TEST(Limpet, ItsShellTurnsAHurlUntilTheDropFlipsIt) {
    Strait play(0, "");
    auto& limpet = play.place().spawn<Limpet>(Vec2{700, 192});
    play.step();
    EXPECT_EQ(deal(limpet, {Blow::Kind::hurl, 2, {1, 0}}), Outcome::blocked);
    deal(limpet, {Blow::Kind::pound, 0, {1, 0}});
    EXPECT_EQ(deal(limpet, {Blow::Kind::hurl, 2, {1, 0}}), Outcome::landed);
    EXPECT_EQ(limpet.life().value(), 1);
}

TEST(Limpet, OneWithARouteIsAMovingPostThatNothingDowns) {
    Strait play(4, ferry_limpet);
    auto& limpet = play.actor<Limpet>();
    ASSERT_TRUE(play.until([&] { return limpet.center().y > 170; }));
    play.tap("anchor");
    play.step(40);
    EXPECT_GT(play.hero().center().x, 420);
    deal(limpet, {Blow::Kind::blast, 9, {1, 0}});
    EXPECT_EQ(limpet.answer({1, 0}), Answer::post);
}

TEST(Snatcher, PecksAfterAWarningAndIsDazedIfItMisses) {
    Strait play(0, "");
    const auto& gull = play.place().spawn<Snatcher>(Vec2{420, 192});
    ASSERT_TRUE(play.until([&] { return gull.winding_up(); }));
    EXPECT_EQ(gull.answer({1, 0}), Answer::guarded);
    EXPECT_GE(play.step_until("she is hurt", [&] { return hearts_lost(play) > 0; }), 24);

    ASSERT_TRUE(play.until([&] { return gull.winding_up(); }));
    play.put_hero(play.hero().center() + gull.facing().perpendicular() * 50);
    EXPECT_TRUE(play.until([&] { return gull.answer({1, 0}) == Answer::light; }, 90));
}

TEST(Snatcher, TakesHerLoadAndDropsItOnHer) {
    Strait play(0, "");
    const Rock& rock = lift_a_rock(play);
    const auto& gull = play.place().spawn<Snatcher>(Vec2{420, 192});
    ASSERT_TRUE(play.until([&] { return gull.booty() == &rock; }));
    EXPECT_EQ(play.anchor().held(), nullptr);
    EXPECT_EQ(hearts_lost(play), 0);
    ASSERT_TRUE(play.until([&] { return gull.booty() == nullptr; }));
    play.step(6);
    EXPECT_EQ(hearts_lost(play), 1);
    EXPECT_TRUE(rock.hittable());
}

TEST(Snatcher, OneWithANestCarriesHerLoadThereAndNeverHurtsHer) {
    Strait play(7, gull_and_nest);
    play.step(400);
    lift_a_rock(play);
    EXPECT_TRUE(play.until([&] { return play.place().switches().holds(Condition("nest")); }));
    EXPECT_EQ(hearts_lost(play), 0);
}

}  // namespace
}  // namespace isle
