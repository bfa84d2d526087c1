#include "cliffs/wind.hpp"

#include <butai/kit/notices.hpp>

#include "playing.hpp"
#include "pound/stake.hpp"
#include "winch/block.hpp"

namespace isle {
namespace {

class GaleRidge : public testing::Test, public Playing {
public:
    GaleRidge() : Playing("cliffs_ridge") { step(2); }

    Actor& thing(const std::string& name) { return *place().actor_named(name); }
    const Wind& gale() { return *thing("gale").as<Wind>(); }
    Vec2 behind(const std::string& shelter) { return thing(shelter).center() - Vec2{60, 0}; }
};

TEST_F(GaleRidge, NeitherRunningNorRollingGetsHerUpItInTheOpen) {
    const Vec2 start = behind("lee_1") + Vec2{-80, 110};
    put_hero(start);
    hold("right");
    for (int roll = 0; roll < 8; ++roll) {
        hold("dash");
        step(34);
        let_go("dash");
        step(2);
    }
    EXPECT_LT(hero().center().x, behind("lee_1").x);
    EXPECT_GT(heard(*this, "gust"), 0);
}

TEST_F(GaleRidge, SheStandsStillInTheLeeOfAStoneAndIsBlownBackBesideIt) {
    put_hero(behind("lee_1"));
    step(60);
    EXPECT_AT(hero().center(), behind("lee_1"));
    put_hero(behind("lee_1") + Vec2{0, 110});
    step(60);
    EXPECT_FALSE(gale().blows_at(hero().center()));
    EXPECT_LT(hero().center().x, behind("lee_1").x - 40);
}

TEST_F(GaleRidge, PushingAgainstItBringsAHintWithinSeconds) {
    read_on();
    ASSERT_TRUE(until([&] { return kit::Notices::of(place()).thought().empty(); }, 1200));
    put_hero(behind("lee_1") + Vec2{-80, 90});
    hold("right");
    EXPECT_TRUE(until([&] { return !kit::Notices::of(place()).thought().empty(); }, 10 * steps_per_second));
}

TEST_F(GaleRidge, OnlyAnUprightStakeGivesShelter) {
    const Vec2 lee = behind("lee_stake") - Vec2{40, 20};
    EXPECT_FALSE(gale().blows_at(lee));
    thing("lee_stake").as<Stake>()->take({Blow::Kind::pound, 1, {1, 0}, &hero()});
    step(2);
    EXPECT_TRUE(gale().blows_at(lee));
}

TEST_F(GaleRidge, TheBlockStopsWhereItsLeeJoinsTheWayHoweverLongSheWinches) {
    const Vec2 joint = thing("lee_5").center() + Vec2{-36, 56};
    EXPECT_TRUE(gale().blows_at(joint));
    put_hero(thing("lee_5").center() + Vec2{-48, 24});
    hero().face_toward(thing("lee_block").center());
    step(2);
    tap("anchor");
    step(400);
    EXPECT_FALSE(gale().blows_at(joint));
    EXPECT_AT(thing("lee_block").center(), thing("lee_block").as<Block>()->home() - Vec2(64, 0));
}

}  // namespace
}  // namespace isle
