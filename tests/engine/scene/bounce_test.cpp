#include <gtest/gtest.h>

#include <cmath>

#include "support/walker.hpp"

namespace butai::test {
namespace {

class Bounce : public ::testing::Test {
protected:
    Walker& walker(Vec2 at, Vec2 stride, const Shape& area = Rect{0, 0, 32, 32}) {
        return scene.spawn<Walker>(at, stride, area);
    }

    Rehearsal play{field};
    Scene& scene = play.scene();
};

TEST_F(Bounce, SlidesAlongSeparateTilesWithoutCatching) {
    for (int x = 0; x < 640; x += 16) scene.spawn<Wall>(Rect{x, 132, 16, 16});
    auto& box = walker({100, 100}, {1, 1});
    auto& steep = walker({200, 100}, {1, 3});
    auto& disc = walker({400, 100}, {1, 1}, Circle{16, 16, 16});
    play.step(120);
    EXPECT_EQ(box.position(), (Vec2{220, 100}));
    EXPECT_EQ(steep.position(), (Vec2{320, 100}));
    EXPECT_NEAR(disc.position().x, 520, 0.01);
    EXPECT_NEAR(disc.position().y, 100, 0.01);
}

TEST_F(Bounce, AWallOfManyTilesIsOnePartner) {
    auto& wall = scene.spawn<Wall>();
    for (int x = 0; x < 640; x += 16) wall.add(Rect{x, 132, 16, 16});
    auto& box = walker({100, 100}, {1, 1});
    const HitCount count(box);
    play.step(120);
    box.stride = {1, 0};
    play.step(10);
    EXPECT_EQ(count.begins, 1);
    EXPECT_EQ(count.hits, 120);
    EXPECT_EQ(count.ends, 1);
}

TEST_F(Bounce, BoxesOfOddAndEvenSizeStopFlushAndLeaveFreely) {
    scene.spawn<Wall>(Rect{0, 200, 400, 16});
    for (const int height : {15, 16}) {
        auto& box = walker({height * 20, 100}, {0, 3}, Rect{0, 0, 12, height});
        play.step(60);
        EXPECT_EQ(box.position().y, 200 - height);
        box.stride = {0, -3};
        play.step();
        EXPECT_EQ(box.position().y, 197 - height);
    }
}

TEST_F(Bounce, AClippedDoorwayNudgesAndAMissedOneBlocks) {
    scene.spawn<Wall>(Rect{0, 200, 300, 16}).add(Rect{332, 200, 300, 16});
    auto& clipping = walker({297, 150}, {0, 2});
    clipping.set_nudges(true);
    play.step(60);
    EXPECT_EQ(clipping.position().x, 300);
    EXPECT_GT(clipping.position().y, 216);

    auto& missing = walker({283, 150}, {0, 2});
    missing.set_nudges(true);
    play.step(60);
    EXPECT_EQ(missing.position(), (Vec2{283, 168}));
}

TEST_F(Bounce, ANudgeNeverCreepsAlongAPlainWall) {
    auto& wall = scene.spawn<Wall>();
    for (int x = 0; x < 640; x += 32) wall.add(Rect{x, 200, 32, 32});
    auto& box = walker({93, 150}, {0, 2}, Rect{0, 0, 20, 20});
    box.set_nudges(true);
    play.step(60);
    EXPECT_EQ(box.position(), (Vec2{93, 180}));
}

TEST_F(Bounce, ANudgeLeadsRoundARock) {
    scene.spawn<Wall>(Circle{300, 300, 20});
    auto& box = walker({290, 200}, {0, 2});
    box.set_nudges(true);
    play.step(120);
    EXPECT_GT(box.position().y, 330);
}

TEST_F(Bounce, ADiagonalCorridorIsWalkedAtFullSpeed) {
    const float reach = 32 + std::sqrt(2.0F);  // Across a 32 px box's diagonal, and 1 px more, measured along x.
    scene.spawn<Wall>(Segment{reach, 0, 1000 + reach, 1000}).add(Segment{0, reach, 1000, 1000 + reach});
    auto& box = walker({100, 100}, {2, 2});
    play.step(100);
    EXPECT_EQ(box.position(), (Vec2{300, 300}));
}

TEST_F(Bounce, ABallKeepsItsSpeedAndItsRoom) {
    auto& room = scene.spawn<Wall>();
    for (const Rect side : {Rect{98, 98, 204, 2}, {98, 250, 204, 2}, {98, 98, 2, 154}, {300, 98, 2, 154}})
        room.add(side);
    auto& ball = walker({150, 150}, {13, 17}, Circle{2, 2, 2});
    ball.set_restitution(1);
    for (int i = 0; i < 10'000; ++i) {
        play.step();
        ball.stride = ball.rebound();
        ASSERT_TRUE((Rect{102, 102, 196, 146}.grown(0.02F).contains(ball.center()))) << i;
    }
    EXPECT_NEAR(ball.stride.length(), (Vec2{13, 17}.length()), 0.0214);
}

TEST_F(Bounce, RestitutionKeepsThatShareOfTheSpeedIntoTheWall) {
    scene.spawn<Wall>(Segment{0, 110, 500, 110});
    auto& ball = walker({100, 100}, {3, 8}, Circle{2, 2, 2});
    ball.set_restitution(0.5F);
    play.step();
    EXPECT_EQ(ball.rebound(), (Vec2{3, -4}));
    EXPECT_NEAR(ball.position().y, 105, 0.001);  // 6 down, then a quarter of the step at 4 up.
}

TEST_F(Bounce, APushMovesTheOtherAtHalfSpeedAndNeverThroughAWall) {
    scene.spawn<Wall>(Segment{300, 0, 300, 400});
    auto& pusher = walker({100, 100}, {2, 0});
    auto& crate = walker({132, 100}, {});
    crate.set_pushable(true);
    play.step(10);
    EXPECT_EQ(crate.position().x, 142);
    play.step(300);
    EXPECT_EQ(crate.position().x, 268);
    EXPECT_EQ(pusher.position().x, 236);
}

TEST_F(Bounce, APushGoesThreeDeep) {
    for (const int length : {3, 4}) {
        auto& pusher = walker({100, length * 100}, {2, 0});
        for (int i = 1; i <= length; ++i) walker({100 + 32 * i, length * 100}, {}).set_pushable(true);
        play.step(8);
        EXPECT_EQ(pusher.position().x, length == 3 ? 102 : 100);  // 2, halved three times, eight times.
    }
}

TEST_F(Bounce, NobodyIsPushedAgainstTheirOwnMotion) {
    auto& strong = walker({100, 100}, {4, 0});
    walker({132, 100}, {-1, 0}).set_pushable(true);
    play.step(10);
    EXPECT_EQ(strong.position().x, 100);
}

TEST_F(Bounce, ALedgeCannotBeClimbedAtAnySpeed) {
    scene.spawn<Ledge>(Segment{0, 200, 2000, 200});
    for (const float speed : {0.1F, 2.0F, 64.0F}) {
        auto& climber = walker({speed * 4 + 10, 205}, {speed / 8, -speed});
        play.step(100);
        EXPECT_NEAR(climber.position().y, 200, 0.02) << speed;
        climber.release();
    }
}

TEST_F(Bounce, WhoeverIsOnALedgeIsCarriedOff) {
    scene.spawn<Ledge>(Segment{0, 200, 400, 200});
    auto& body = walker({100, 170}, {0, -2});
    play.step(10);
    EXPECT_EQ(body.position().y, 190);
    play.step(20);
    EXPECT_EQ(body.position().y, 200);
}

TEST_F(Bounce, AMoverPutInAWallLeavesItAsAWhole) {
    auto& wall = scene.spawn<Wall>();
    for (int i = 0; i < 25; ++i) wall.add(Rect{200 + i % 5 * 32, 200 + i / 5 * 32, 32, 32});
    scene.spawn<Wall>(Polygon{{{600, 200}, {900, 200}, {900, 500}, {750, 300}, {600, 500}}});
    auto& in_tiles = walker({240, 270}, {});
    auto& in_polygon = walker({700, 220}, {});
    play.step();
    EXPECT_EQ(in_tiles.position(), (Vec2{168, 270}));
    EXPECT_EQ(in_polygon.position(), (Vec2{700, 168}));
}

TEST_F(Bounce, MoversOnOneSpotPartAtWalkSpeed) {
    auto& first = walker({200, 200}, {}, Circle{8, 8, 8});
    auto& second = walker({200, 200}, {}, Circle{8, 8, 8});
    play.step();
    EXPECT_EQ(first.position(), (Vec2{198, 200}));
    EXPECT_EQ(second.position(), (Vec2{202, 200}));
    play.step(20);
    EXPECT_NEAR(distance(first.position(), second.position()), 16, 0.02);
}

TEST_F(Bounce, TheSceneEdgeSlidesWithNoEvent) {
    auto& box = walker({5, 100}, {-2, 1});
    const HitCount count(box);
    play.step(10);
    EXPECT_EQ(box.position(), (Vec2{0, 110}));
    EXPECT_EQ(count.hits, 0);
}

TEST_F(Bounce, AnUnconfinedMoverIsToldOnceThatItLeft) {
    auto& gull = walker({-100, 100}, {50, 0});
    gull.set_confined(false);
    std::vector<float> places;
    gull.on<OutOfBounds>([&] { places.push_back(gull.position().x); });
    play.step(60);
    EXPECT_EQ(places, std::vector<float>{2000});
}

TEST_F(Bounce, PassedTagsReportAndIgnoredOnesDoNot) {
    scene.spawn<Wall>(Rect{200, 0, 10, 900}, Tags{"water"});
    auto& plain = walker({100, 100}, {4, 0});
    auto& bird = walker({100, 200}, {4, 0});
    auto& ghost = walker({100, 300}, {4, 0});
    auto& blind = walker({100, 400}, {4, 0});
    bird.pass("water");
    ghost.pass("*");
    blind.ignore("water");
    const HitCount bird_count(bird);
    const HitCount blind_count(blind);
    play.step(50);
    EXPECT_EQ(plain.position().x, 168);
    for (const Walker* through : {&bird, &ghost, &blind}) EXPECT_EQ(through->position().x, 300);
    EXPECT_EQ(bird_count.begins, 1);
    EXPECT_EQ(blind_count.hits, 0);

    bird.stop_passing("water");
    bird.stride = {-4, 0};
    play.step(50);
    EXPECT_EQ(bird.position().x, 210);
}

TEST_F(Bounce, ASolidHitStopsTheDashForTwelveSteps) {
    scene.spawn<Wall>(Segment{133, 0, 133, 400});
    auto& runner = scene.spawn<SpriteActor>(Vec2{100, 100}, Sprite{.size = {32, 32}}, Rect{0, 0, 32, 32});
    runner.set_dashing(true);
    runner.walk({1, 0});
    play.step();
    EXPECT_TRUE(runner.blocked());
    EXPECT_EQ(runner.distance_walked(), 1);
    play.step(12);
    EXPECT_EQ(runner.speed(), 2);
    play.step();
    EXPECT_EQ(runner.speed(), 6);
}

}  // namespace
}  // namespace butai::test
