// The rules of what is in the village's houses. story/village_leg_test.cpp plays each through.
#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/rpg/travel.hpp>

#include "playing.hpp"
#include "village/chimes.hpp"
#include "village/china.hpp"
#include "village/cogs.hpp"
#include "village/hen.hpp"

namespace isle {
namespace {

class House : public Playing {
public:
    explicit House(const std::string& map) : Playing(map) {
        step(2);
        read_on();
    }

    bool flag(const char* name) { return game().state<Variables>().flag(name); }
    template <class T = Actor>
    T& named(const char* name) {
        return *place().actor_named(name)->as<T>();
    }
    void come_back() {
        game().service<Travel>().start({.map = place().entrance().map});
        step(3);
        read_on();
    }
    void throw_from(Vec2 offset, const Actor& target) {
        put_hero(target.center() + offset);
        hero().face(-offset.normalized());
        step(2);
        tap("anchor");
        until([this] { return anchor().state() == Anchor::State::standby || anchor().held() != nullptr; }, 60);
        read_on();
    }

    int nested() { return static_cast<int>(std::ranges::count_if(place().all<Hen>(), &Hen::nested)); }
    void nest(const char* hen) {
        named<HenBasket>("basket").take({.kind = Blow::Kind::hurl, .source = &named(hen)});
        step(2);
        read_on();
    }
    void ring(int verse, std::string_view notes) {
        for (const char note : notes)
            deal(named(("chime_" + std::to_string(verse) + '_' + note).c_str()), {Blow::Kind::swing});
        step(30);
        read_on();
    }
    void fit(const char* cog, const char* peg) { named<Cog>(cog).mount(named<Peg>(peg)); }
    Cog::Spin stone_after_a_while() {
        step(60);
        read_on();
        return named<Cog>("millstone").spin();
    }
    /// Talks to a lodger or the landlady, and picks the option with those words.
    void say_to(const char* node, const char* words) {
        talk(place(), node);
        step();
        read_dialogue();
        choose(words);
        read_on();
    }
};

TEST(Kitchen, BrokenChinaFrightensTheHensOutUntilAllAreIn) {
    House play("village_granny");
    play.nest("hen_white");
    play.nest("hen_brown");
    ASSERT_EQ(play.nested(), 2);
    play.throw_from({0, 70}, play.named("china_8"));
    EXPECT_EQ(heard(play, "china"), 1);
    EXPECT_EQ(play.nested(), 0);

    play.come_back();
    for (const char* hen : {"hen_white", "hen_brown", "hen_black"}) play.nest(hen);
    EXPECT_TRUE(play.game().state<Quests>().finished("hens"));
    play.come_back();
    play.throw_from({0, 70}, play.named("china_8"));
    EXPECT_EQ(heard(play, "china"), 2);
    EXPECT_EQ(play.nested(), 3);
}

TEST(Kitchen, AHenCannotBeHookedFromUnderTheChina) {
    House play("village_granny");
    auto& hen = play.named<Hen>("hen_brown");
    const auto hidden = [&] {
        const auto over_her = [&](const China& it) { return distance(it.cover(), hen.center()) < 3; };
        return hen.movement() == Vec2{} && std::ranges::any_of(play.place().all<China>(), over_her);
    };
    ASSERT_TRUE(play.until([&] { return !hidden(); }));
    ASSERT_TRUE(play.until(hidden));
    play.throw_from({hen.center().x > 304 ? -60 : 60, 0}, hen);
    EXPECT_GE(heard(play, "china"), 1);
}

TEST(Smithy, AVerseNeedsAllFourIronsToRingAtOnce) {
    House play("village_smithy");
    play.ring(1, "123");
    play.step(90);
    play.ring(1, "4");
    EXPECT_FALSE(play.flag("verse_1"));
    play.ring(1, "123");
    EXPECT_TRUE(play.flag("verse_1"));
    play.come_back();
    play.ring(2, "1234");
    play.ring(3, "1234");
    EXPECT_TRUE(play.game().state<Quests>().finished("ode"));
}

TEST(Smithy, TheBareAnchorDoesNotRingAnIron) {
    House play("village_smithy");
    const auto& chime = play.named<Chime>("chime_1_1");
    play.throw_from({0, 50}, chime);
    EXPECT_GE(heard(play, "anchor_strike"), 1);
    EXPECT_FALSE(chime.ringing());
}

TEST(Mill, TheStraightWayTurnsTheStoneBackwardAndATriangleJams) {
    House play("village_mill");
    play.fit("large_cog_1", "peg_1");
    EXPECT_EQ(play.stone_after_a_while(), Cog::Spin::none);
    EXPECT_FALSE(play.named<Cog>("large_cog_2").fits(play.named<Peg>("peg_5")));
    play.fit("large_cog_2", "peg_2");
    EXPECT_EQ(play.stone_after_a_while(), Cog::Spin::counter);
    EXPECT_TRUE(play.flag("mill_backward"));
    play.fit("small_cog_1", "peg_5");
    EXPECT_EQ(play.stone_after_a_while(), Cog::Spin::jammed);
    EXPECT_FALSE(play.flag("mill_turning"));
}

TEST(Mill, CogsKeepTheirPegsAndAreLockedOnceItGrinds) {
    House play("village_mill");
    play.fit("small_cog_1", "peg_3");
    play.fit("large_cog_1", "peg_4");
    play.come_back();
    EXPECT_EQ(answer_of(play.named("large_cog_1"), {}), Answer::light);
    play.fit("large_cog_2", "peg_2");
    EXPECT_EQ(play.stone_after_a_while(), Cog::Spin::clockwise);
    EXPECT_TRUE(play.game().state<Quests>().finished("mill"));
    EXPECT_EQ(answer_of(play.named("large_cog_1"), {}), Answer::none);
}

TEST(Inn, OnlyTheRightEvidenceAndTheRightNameSolveTheCase) {
    House play("village_inn");
    for (const char* clue : {"InnWindow", "InnHearth", "InnClock"}) {
        talk(play.place(), clue);
        play.read_on();
    }
    play.say_to("Painter", "clock");
    EXPECT_FALSE(play.flag("painter_caught"));
    play.say_to("Painter", "window");
    play.say_to("Pedlar", "hearth");
    play.say_to("Scholar", "clock");
    play.say_to("Landlady", "The cat");
    EXPECT_EQ(play.game().state<Quests>().stage("pie"), "name");
    play.say_to("Landlady", "You");
    EXPECT_TRUE(play.game().state<Quests>().finished("pie"));
}

}  // namespace
}  // namespace isle
