// The day, the scenes and the creatures of the village.
#include <butai/dialogue/variables.hpp>
#include <butai/kit/clock.hpp>
#include <butai/kit/journey.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/rpg/travel.hpp>
#include <vector>

#include "ending/beacon.hpp"
#include "ending/boat.hpp"
#include "hero/speech.hpp"
#include "scenes/islander.hpp"
#include "scenes/letterbox.hpp"
#include "village/seabird.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

class Villagegoer : public Visitor {
public:
    using Visitor::Visitor;

    void return_at(const char* stage) {
        game().state<Quests>().set_stage("oil", stage);
        game().service<Travel>().start({.map = "village"});
        step(3);
    }
    Islander& person(const char* name) { return *place().actor_named(name)->as<Islander>(); }
    bool is_in(const char* map) { return place().entrance().map == std::string("maps/") + map + ".tmx"; }
    void skip() {
        pause();
        choose("butai.skip");
    }
};

TEST(Daylight, PassesWithTheStory) {
    Villagegoer play("village");
    double hour = 0;
    for (const char* stage : {"crabs", "dens", "cliffs", "light_lamp", "done"}) {
        play.return_at(stage);
        EXPECT_GT(play.game().service<Clock>().hour(), hour) << stage;
        hour = play.game().service<Clock>().hour();
        EXPECT_EQ(play.place().grade() == fx::Grade{}, stage == std::string("dens")) << stage;
    }
}

TEST(Daylight, SendsPipToWatchTheSeaInTheAfternoon) {
    Villagegoer play("village");
    const Vec2 pier = play.place().object("child_pier").position();
    EXPECT_GT(distance(play.person("child").center(), pier), 200);
    play.return_at("cliffs");
    EXPECT_LT(distance(play.person("child").center(), pier), 10);
}

TEST(Opening, ShowsTheLampPutOutAndThenWakesMina) {
    Villagegoer play("");
    begin_journey(play.game());
    const auto read_until = [&](const std::function<bool()>& done) {
        for (int i = 0; i < 2000 && !done(); ++i) play.confirm();
        return done();
    };
    ASSERT_TRUE(read_until([&] { return play.is_in("village") && play.place().first<Letterbox>() != nullptr; }));
    EXPECT_FALSE(play.hero().visible());
    EXPECT_NE(play.place().first<Beacon>(), nullptr);
    ASSERT_TRUE(read_until([&] { return play.place().actor_named("thief_4") != nullptr; }));
    EXPECT_EQ(play.place().first<Beacon>(), nullptr);
    ASSERT_TRUE(read_until([&] {
        return play.is_in("home") && play.place().first<Letterbox>() == nullptr &&
               play.game().state<Quests>().started("oil");
    }));
    EXPECT_TRUE(play.hero().visible());
    EXPECT_TRUE(play.hero().active());
    EXPECT_EQ(play.game().service<Clock>().hour(), 7);
    EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{});
}

TEST(Opening, IsOverWithinFourSecondsOfASkip) {
    Villagegoer play("");
    begin_journey(play.game());
    play.step(60);
    play.skip();
    EXPECT_TRUE(play.until([&] { return play.game().state<Quests>().started("oil"); }, 4 * steps_per_second));
    EXPECT_TRUE(play.hero().visible());
    EXPECT_FALSE(play.game().state<Variables>().flag("oil_burns"));
}

TEST(Homecoming, CanBeSkippedAndStillBringsTheFleetIn) {
    Villagegoer play("lighthouse_top");
    talk(play.scene(), "Ending");
    for (int i = 0; i < 2000 && !play.is_in("village"); ++i) play.confirm();
    play.step(90);
    EXPECT_EQ(play.place().all<Boat>().count(), 0);
    play.skip();
    ASSERT_TRUE(play.comes_to("credits", 3 * steps_per_second));
    resume_journey(play.game());
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_EQ(play.place().all<Boat>().count(), 4);
    EXPECT_NE(play.place().actor_named("mum"), nullptr);
}

TEST(Islander, ActsTheMoodOfALineWhileMinaTurnsAndRecoils) {
    Villagegoer play("cliffs");
    const Islander& goblin = play.person("toll_goblin");
    play.put_hero(goblin.center() + Vec2{-60, 0});
    play.hero().face({-1, 0});
    talk(play.scene(), "TollCall");
    ASSERT_TRUE(play.until([&] { return goblin.pose() == Name("angry"); }, 200));
    play.step(2);
    EXPECT_EQ(conversation_pose(play.hero()), Name("recoil"));
    EXPECT_GT(play.hero().facing().x, 0.9F);
}

TEST(Mina, GlaresAtAGoblinWhoGloats) {
    Villagegoer play("wood");
    play.step(60);
    play.read_on();
    talk(play.scene(), "GangCall");
    ASSERT_TRUE(play.until([&] { return !conversation_pose(play.hero()).empty(); }, 900));
    EXPECT_EQ(conversation_pose(play.hero()), Name("glare"));
}

TEST(Mina, BlinksInHerPortraitOnceHerLineIsTyped) {
    Villagegoer play("village");
    talk(play.scene(), "Flag_toll_paid");
    play.step(90);
    ASSERT_FALSE(DialogueBox::in(play.scene())->typing());
    const auto face = [&play] {
        const Picture picture = play.picture();
        std::vector<Color> column;
        for (int y = 285; y < 325; ++y) column.push_back(picture.at(114, y));
        return column;
    };
    const std::vector<Color> first = face();
    int changed = 0;
    for (int i = 0; i < 16; ++i) {
        play.step(7);
        changed += face() != first ? 1 : 0;
    }
    EXPECT_GT(changed, 0);
}

TEST(Mina, ThrobsAfterAHitAndNeverFades) {
    Villagegoer play("village");
    ASSERT_TRUE(play.hero().hurt(1, play.person("keeper")));
    int tinted = 0;
    for (int i = 0; i < 200; ++i) {
        play.step();
        ASSERT_EQ(play.hero().sprite().opacity, 1);
        tinted += play.hero().sprite().tint != colors::white ? 1 : 0;
    }
    EXPECT_GT(tinted, 8);
    EXPECT_EQ(play.hero().sprite().tint, colors::white);
}

TEST(Islander, DucksAndComplainsWhenTheAnchorFliesByAndNotBefore) {
    Villagegoer play("village");
    const Islander& keeper = play.person("keeper");
    play.put_hero(keeper.center() + Vec2{-70, 10});
    play.hero().face({1, 0});
    play.step(40);
    EXPECT_FALSE(keeper.ducking());
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return keeper.pose() == Name("duck"); }, 20));
    EXPECT_EQ(keeper.complaint(), "complaint.keeper");
    EXPECT_TRUE(play.until([&] { return !keeper.ducking() && keeper.complaint().empty(); }, 200));
}

TEST(Seabird, LeavesWhenMinaComesAndIsBackOnlyOnceSheHasGone) {
    Villagegoer play("village");
    const Seabird& gull = *play.place().first<Seabird>();
    const Vec2 far_away = play.hero().center();
    EXPECT_TRUE(gull.perched());
    play.put_hero(gull.position() + Vec2{30, 0});
    EXPECT_FALSE(gull.perched());
    EXPECT_FALSE(play.until([&] { return gull.perched(); }, 700));
    play.put_hero(far_away);
    EXPECT_TRUE(play.until([&] { return gull.perched(); }, 700));
}

}  // namespace
}  // namespace isle
