// Sprite actors that are attached: those that ride, and those that are held.

#include <gtest/gtest.h>

#include "butai/rpg/player.hpp"
#include "butai/scene/act.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Riders : public ::testing::Test {
protected:
    Riders() { scene.spawn<Wall>(Segment{300, 0, 300, 400}); }

    Rehearsal play{field};
    Scene& scene = play.scene();
};

TEST_F(Riders, AnAttachedPlayerDoesNotWalkThroughWalls) {
    auto& raft = scene.spawn<Actor>(Vec2{100, 100});
    auto& horse = scene.spawn<Walker>(Vec2{100, 200}, Vec2{});
    auto& hero = scene.spawn<Player>(Vec2{}, Sprite{.size = {32, 32}});
    play.hold("right");
    for (Actor* parent : {&raft, static_cast<Actor*>(&horse)}) {
        hero.attach_to(*parent);
        play.step(150);
        EXPECT_NEAR(hero.bounds().right(), 300, 0.01);
    }
}

TEST_F(Riders, OneWalksWhileItIsCarried) {
    auto& raft = scene.spawn<Actor>(Vec2{100, 600}, Rect{0, 0, 100, 100});
    auto& rider = scene.spawn<Walker>(Vec2{}, Vec2{0, 1});
    rider.attach_to(raft, {10, 10});
    raft.run(act::move_by({200, 0}, 40));
    play.step(40);
    EXPECT_NEAR(distance(rider.position(), {310, 650}), 0, 0.01);
}

TEST_F(Riders, OneIsNotDraggedThroughAWallButSlidesAlongIt) {
    auto& raft = scene.spawn<Actor>(Vec2{100, 100});
    auto& rider = scene.spawn<Walker>(Vec2{}, Vec2{});
    const HitCount count(rider);
    rider.attach_to(raft);
    raft.run(act::move_by({600, 100}, 6));
    play.step(6);
    EXPECT_NEAR(distance(rider.position(), {268, 200}), 0, 0.01);
    EXPECT_EQ(count.begins, 1);
}

TEST_F(Riders, AFollowerIsNotDraggedThroughAWallThatItsLeaderGoesRound) {
    auto& leader = scene.spawn<Walker>(Vec2{100, 420}, Vec2{5, 0});
    auto& follower = scene.spawn<Walker>(Vec2{}, Vec2{});
    follower.attach_to(leader, {0, -100});
    play.step(80);
    EXPECT_EQ(leader.position().x, 500);
    EXPECT_NEAR(follower.position().x, 268, 0.01);
}

TEST_F(Riders, OneThatWalksOffAWalkerIsStoppedToo) {
    auto& horse = scene.spawn<Walker>(Vec2{260, 100}, Vec2{});
    auto& rider = scene.spawn<Walker>(Vec2{}, Vec2{3, 0});
    rider.attach_to(horse);
    play.step(60);
    EXPECT_NEAR(rider.position().x, 268, 0.01);
}

TEST_F(Riders, OneTeleportsWithItsParent) {
    auto& raft = scene.spawn<Actor>(Vec2{100, 100});
    auto& rider = scene.spawn<Walker>(Vec2{}, Vec2{});
    rider.attach_to(raft, {5, 5});
    play.step();
    raft.set_position({500, 100});
    play.step();
    EXPECT_EQ(rider.position(), Vec2(505, 105));
}

TEST_F(Riders, WhatIsHeldReachesOverAWallButIsPutDownOnItsBearersSide) {
    auto& hero = scene.spawn<Walker>(Vec2{200, 100}, Vec2{4, 0});
    auto& pot = scene.spawn<Walker>(Vec2{}, Vec2{}, Rect{0, 0, 16, 16});
    auto& sword = scene.spawn<Walker>(Vec2{}, Vec2{}, Rect{0, 0, 16, 4}, Tags{"player_action"});
    pot.attach_to(hero, {34, 0});
    sword.attach_to(hero, {60, 20});
    play.step(30);
    EXPECT_EQ(pot.position(), Vec2(302, 100));
    EXPECT_EQ(sword.position(), Vec2(328, 120));

    hero.stride = {};
    pot.detach();
    play.step();
    EXPECT_LE(pot.bounds().right(), 300.02);
}

}  // namespace
}  // namespace butai::test
