#include <butai/dialogue/variables.hpp>

#include "enemies/slime.hpp"
#include "strait.hpp"
#include "terrain/terrain.hpp"
#include "things/rock.hpp"
#include "winch/cannon.hpp"
#include "winch/drawbridge.hpp"
#include "winch/raft.hpp"
#include "winch/socket.hpp"

namespace isle {
namespace {

std::string block_object(int x, const std::string& properties = "") {
    return fmt::format(R"(<object id="2" type="Block" x="{}" y="192"><properties>{}</properties><point/></object>)", x,
                       properties);
}

std::string bridge_object(const char* hinge) {
    return fmt::format(R"(<object id="2" type="Drawbridge" x="320" y="160" width="128" height="64"><properties>
        <property name="hinge" value="{}"/><property name="flag" value="bridged"/></properties></object>)",
                       hinge);
}

constexpr char over_coast[] = R"(<property name="over" value="coast"/>)";
constexpr char raft_and_mooring[] = R"(<object id="2" type="Raft" x="416" y="160" width="64" height="64"/>
    <object id="3" type="Mooring" x="560" y="192"><point/></object>)";

TEST(Winch, WithoutItTheChainStrainsAndSlips) {
    Strait play(0, block_object(448));
    play.throw_toward({448, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(448, 192));
    EXPECT_EQ(heard(play, "winch_strain"), 1);
    EXPECT_EQ(heard(play, "winch_slip"), 1);
    EXPECT_EQ(heard(play, "winch_ratchet"), 0);
}

TEST(Winch, DragsABlockAlongItsRowUntilItIsBesideHerAndThereItStays) {
    Strait play(0, block_object(448));
    play.give("winch");
    play.put_hero({290, 230});
    play.throw_toward({448, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(352, 192));
    EXPECT_GT(heard(play, "winch_ratchet"), 8);
    play.come_again();
    EXPECT_AT(play.actor<Block>().center(), Vec2(352, 192));
}

TEST(Winch, ASecondPressLetsGoAtTheNextTile) {
    Strait play(0, block_object(448, R"(<property name="stays" type="bool" value="false"/>)"));
    play.give("winch");
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return play.actor<Block>().sliding(); }));
    play.step(4);
    play.tap("anchor");
    play.step(90);
    EXPECT_AT(play.actor<Block>().center(), Vec2(416, 192));
    play.come_again();
    EXPECT_AT(play.actor<Block>().center(), Vec2(448, 192));
}

TEST(Winch, HaulsFasterWhileTheStickGoesRoundAndSheStaysPut) {
    const auto steps_to_haul = [](float turn) {
        Strait play(0, block_object(480));
        play.give("winch");
        play.tap("anchor");
        EXPECT_TRUE(play.until([&] { return play.actor<Block>().sliding(); }));
        play.step(30);
        const Vec2 stood = play.hero().center();
        int steps = 0;
        for (; play.actor<Block>().center().x > 360 && steps < 300; ++steps) {
            play.tilt("move", Vec2::from_angle(turn * static_cast<float>(steps)));
            play.step();
            EXPECT_LT(distance(play.hero().center(), stood), 1);
        }
        return steps;
    };
    EXPECT_LT(steps_to_haul(0.2F), steps_to_haul(0) * 4 / 5);
}

TEST(Winch, APressOnTheThingWorksIt) {
    Strait play(0, block_object(448));
    play.give("winch");
    play.point_at({448, 180});
    play.step();
    play.tap_button("mouse:left");
    play.step(180);
    EXPECT_AT(play.actor<Block>().center(), Vec2(352, 192));
}

TEST(Block, BowlsAnEnemyOver) {
    Strait play(0, block_object(448));
    play.give("winch");
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return play.actor<Block>().sliding(); }));
    const auto& slime = play.place().spawn<Slime>(Vec2{402, 192});
    play.step(12);
    EXPECT_LT(slime.life().value(), slime.life().maximum());
}

TEST(Block, CannotWallHerIn) {
    Strait play(0, block_object(448));
    play.give("winch");
    play.throw_toward({448, 192});
    play.put_hero({308, 192});
    play.throw_toward({352, 192});
    EXPECT_GT(play.hero().center().x, play.actor<Block>().bounds().right());
}

TEST(Block, DropsIntoANarrowChannelAndIsABridgeForGood) {
    Strait play(2, block_object(448, over_coast));
    play.give("winch");
    play.throw_toward({448, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(352, 192));
    play.come_again();
    play.walk("right", 80);
    EXPECT_GT(play.hero().center().x, 400);
}

TEST(Block, StopsAtTheEdgeOfAWideChannel) {
    Strait play(3, block_object(448, over_coast));
    play.give("winch");
    play.throw_toward({448, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(416, 192));
    EXPECT_FALSE(play.actor<Block>().wedged());
}

TEST(Block, CatchesInASocketWhichIsEmptyAgainOnceItIsPulledOn) {
    Strait play(0, block_object(448) + R"(<object id="3" type="Socket" x="416" y="192"><properties>
        <property name="flag" value="bridged"/></properties><point/></object>)");
    play.give("winch");
    EXPECT_AT(play.actor<Block>().end_of_pull(play.hero()), Vec2(416, 192));
    play.throw_toward({448, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(416, 192));
    EXPECT_TRUE(play.actor<Socket>().filled());
    play.put_hero({290, 192});
    EXPECT_AT(play.actor<Block>().end_of_pull(play.hero()), Vec2(352, 192));
    play.throw_toward({416, 192});
    EXPECT_AT(play.actor<Block>().center(), Vec2(352, 192));
    EXPECT_FALSE(play.actor<Socket>().filled());
}

constexpr char cannon_in_yard[] = R"(<object id="4" name="yard" x="96" y="96" width="416" height="192"/>
    <object id="5" type="Cannon" x="448" y="192"><properties><property name="yard" value="yard"/></properties><point/>
    </object>)";

TEST(Cannon, RollsUnderHerToTheEndOfItsYardAndOverItsSocket) {
    Strait play(0, std::string(cannon_in_yard) + R"(<object id="3" type="Socket" x="384" y="192"><properties>
        <property name="flag" value="bridged"/><property name="wheels" type="bool" value="true"/></properties>
        <point/></object>)");
    play.give("winch");
    EXPECT_AT(play.actor<Cannon>().end_of_pull(play.hero()), Vec2(128, 192));
    play.throw_toward({448, 192});
    play.step(60);
    EXPECT_AT(play.actor<Cannon>().center(), Vec2(128, 192));
    EXPECT_GT(play.hero().center().x, 300);
    EXPECT_EQ(play.hero().life().value(), play.hero().life().maximum());
    EXPECT_EQ(heard(play, "unlock"), 0);
}

TEST(Cannon, IsStoppedByAStoneWhichItKnocksOnAndSheLandsClearOfBoth) {
    Strait play(0, block_object(224) + cannon_in_yard);
    play.give("winch");
    play.throw_toward({448, 192});
    play.step(60);
    EXPECT_AT(play.actor<Cannon>().center(), Vec2(288, 192));
    EXPECT_AT(play.place().first<Block>()->center(), Vec2(192, 192));
    EXPECT_TRUE(play.hero().fits_at(play.hero().position()));
}

TEST(Drawbridge, FallsToTheWinchAndStaysDown) {
    Strait play(4, bridge_object("right"));
    play.throw_toward({448, 192});
    play.walk("right", 120);
    EXPECT_LT(play.hero().center().x, 336);

    play.give("winch");
    play.throw_toward({448, 192});
    EXPECT_TRUE(play.game().state<Variables>().flag("bridged"));
    play.come_again();
    play.walk("right", 120);
    EXPECT_GT(play.hero().center().x, 460);
}

TEST(Drawbridge, CannotBePulledDownFromBehind) {
    Strait play(4, bridge_object("left"));
    play.give("winch");
    play.throw_toward({320, 192});
    EXPECT_EQ(heard(play, "winch_slip"), 1);
    EXPECT_FALSE(play.actor<Drawbridge>().down());
}

TEST(Drawbridge, WithAWrongHingeIsAnError) { EXPECT_THROW(Strait(4, bridge_object("west")), Error); }

TEST(Raft, ComesToTheShoreAndFerriesHerAndARockToAMooring) {
    Strait play(7, raft_and_mooring);
    play.give("winch");
    const Raft& raft = play.actor<Raft>();
    play.throw_toward(raft.center());
    EXPECT_AT(raft.position(), Vec2(320, 160));
    EXPECT_EQ(ground_at(play.place(), {448, 192}), Ground::water);

    const auto& rock = play.place().spawn<Rock>(Vec2{340, 172});
    play.put_hero({300, 200});
    play.walk("right", 34);
    ASSERT_TRUE(raft.carries(play.hero()));
    play.throw_toward({560, 192});
    EXPECT_AT(raft.position(), Vec2(480, 160));
    EXPECT_TRUE(raft.carries(rock));

    play.put_hero(raft.center() - Vec2{16, 0});
    play.walk("down", 60);
    EXPECT_TRUE(raft.carries(play.hero())) << "she has walked onto the water";
    play.walk("right", 60);
    EXPECT_GT(play.hero().center().x, 560);
    play.come_again();
    EXPECT_AT(play.actor<Raft>().position(), Vec2(416, 160));
}

TEST(Raft, StaysOutOfReachWithoutTheWinch) {
    Strait play(7, raft_and_mooring);
    play.throw_toward(play.actor<Raft>().center());
    EXPECT_EQ(heard(play, "winch_slip"), 1);
    EXPECT_AT(play.actor<Raft>().position(), Vec2(416, 160));
}

}  // namespace
}  // namespace isle
