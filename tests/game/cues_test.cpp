// What tells the player why a thing refuses, and what a thing will do.

#include <butai/dialogue/variables.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "strait.hpp"
#include "things/cable.hpp"
#include "things/post.hpp"
#include "wood/drumcap.hpp"

namespace isle {
namespace {

class Visit : public Playing {
public:
    Visit(const std::string& map, Vec2 point) : Playing(map) {
        step(2);
        read_on();
        put_hero(point);
        step(60);
    }
    Actor& thing(const std::string& name) { return *place().actor_named(name); }
    bool sees(const std::string& name) { return place().scroller().view().grown(-16).contains(thing(name).center()); }
};

TEST(Cues, ABlockSaysThatTheWaterIsTooWideOnlyWhereItIs) {
    for (const int width : {2, 3}) {
        Strait play(width, R"(<object id="2" type="Block" x="448" y="192">
            <properties><property name="over" value="coast"/></properties><point/></object>)");
        play.give("winch");
        play.throw_toward({448, 192});
        EXPECT_EQ(Notices::of(play.place()).thought().empty(), width == 2) << width;
    }
}

TEST(Cues, ASunkPostCountsTheEnemiesThatKeepItDown) {
    Visit play("cliffs", {83, 1216});
    EXPECT_EQ(play.thing("stone_post_3").as<Post>()->guards(), 0);
    const Post& guarded = *play.thing("stone_post_4").as<Post>();
    const int guards = guarded.guards();
    ASSERT_GT(guards, 1);
    for (const MapObject& object : play.place().objects()) {
        if (object.actor() == nullptr || object.get("flag", "") != "bank_slingers") continue;
        object.actor()->release();
        break;
    }
    play.step(2);
    EXPECT_EQ(guarded.guards(), guards - 1);
}

TEST(Cues, ACableLightsWithItsPlate) {
    Visit play("cave_7", {1517, 883});
    const Cable& cable = *play.place().first<Cable>();
    EXPECT_FALSE(cable.alight());
    play.place().switches().set_signal("first_plate", true);
    play.step();
    EXPECT_TRUE(cable.alight());
}

TEST(Cues, CaughtByTheTideOnTheLipOfDryGroundSheScramblesUpIt) {
    for (const float y : {790.0F, 812.0F}) {
        Visit play("cave_7", {1517, 883});
        play.game().state<Variables>().set("tide_in", false);
        play.step(90);
        play.put_hero({1104, y});
        play.game().state<Variables>().set("tide_in", true);
        play.step(150);
        EXPECT_EQ(distance(play.hero().center(), Vec2{1104, y}) < 40, y > 800) << y;
        EXPECT_GT(distance(play.hero().center(), Vec2{1104, y}), 20) << y;
    }
}

TEST(Cues, AMushroomPointsToThoseWhoWouldHearIt) {
    Visit play("wood_hollow", {288, 1533});
    const std::vector<Vec2> listeners = play.thing("last_cap").as<Drumcap>()->listeners();
    ASSERT_EQ(listeners.size(), 1U);
    EXPECT_LT(distance(listeners.front(), Vec2{1510, 272}), 20);
}

TEST(Cues, TheThreeSistersAreInViewFromTheirWholeShoreAndThenSoIsTheFerry) {
    Visit play("wood_hollow", {288, 1533});
    for (const Vec2 point : {Vec2{720, 960}, Vec2{450, 920}, Vec2{260, 960}}) {
        play.put_hero(point);
        play.step(90);
        EXPECT_TRUE(play.sees("short_cap") && play.sees("night_ferry_perch")) << point.x;
    }
    play.game().state<Variables>().set("chord_played", true);
    play.step(240);
    EXPECT_TRUE(play.sees("long_cap") && play.sees("night_ferry") && play.sees("night_ferry_perch"));
}

TEST(Cues, RatchetCallsHerBackIfSheTurnsToLeaveWithTheWinch) {
    Visit play("cliffs_wreck", {144, 330});
    play.game().state<Inventory>().add(items_of(play.game()).at("winch"), 1);
    play.hold("down");
    EXPECT_TRUE(play.until([&] { return DialogueBox::in(play.place()) != nullptr; }));
    play.let_go("down");
    play.read_on();
    play.step(60);
    EXPECT_LT(distance(play.hero().center(), play.place().object("start").position()), 24);
}

}  // namespace
}  // namespace isle
