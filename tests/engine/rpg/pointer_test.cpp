#include <gtest/gtest.h>

#include "butai/rpg/player.hpp"
#include "butai/rpg/screen_buttons.hpp"
#include "support/errors.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Thrower : public Player {
public:
    using Player::Player;
    Handle<Actor> thrown_at;

protected:
    bool take_press(Vec2 /*place*/, Actor* target) override {
        if (target == nullptr || !target->has_tag("enemy")) return false;
        thrown_at = target;
        return true;
    }
};

// A wall stands between the hero and `beyond`.
class Steering : public ::testing::Test {
protected:
    Steering() { play.scene().spawn<Wall>(Rect{200, 0, 16, 300}); }

    void click(Vec2 place) {
        play.point_at(place);
        play.tap_button("mouse:left");
    }
    Actor& listener(Vec2 at, Tags tags = {}) {
        Actor& actor = play.scene().spawn<Actor>(at, Rect{0, 0, 16, 16}, std::move(tags));
        actor.on<Interact>([this] { ++heard; });
        return actor;
    }

    Rehearsal play{Size{640, 480}};
    Thrower& hero = play.scene().spawn<Thrower>(Vec2{100, 100}, Sprite{.size = {32, 32}});
    const Vec2 start = hero.center();
    const Vec2 beyond{300, 100};
    int heard = 0;
};

using PointerControl = Steering;
using WalkTo = Steering;

TEST_F(PointerControl, AClickOrATapWalksThereRoundWalls) {
    click(beyond);
    EXPECT_EQ(hero.destination(), beyond);
    play.step(300);
    EXPECT_LE(distance(hero.center(), beyond), 0.6);
    EXPECT_FALSE(hero.destination());
    play.touch(start + play.scene().scroller().offset());
    play.step(5);
    play.lift();
    play.step(300);
    EXPECT_LE(distance(hero.center(), start), 0.6);
}

TEST_F(PointerControl, HoldingSteersAndLettingGoStops) {
    play.point_at({start.x, 400});
    play.hold_button("mouse:left");
    play.step(30);
    play.point_at({0, start.y + 60});
    play.step(10);
    play.let_go_button("mouse:left");
    play.step(10);
    EXPECT_LE(distance(hero.center(), start + Vec2{-20, 60}), 0.01);
}

TEST_F(PointerControl, APressOnAListenerWalksUpFacesItAndInteractsOnce) {
    for (const Actor* target : {&listener(beyond), &listener({50, 400}, {"event"}), &listener({200, 50})}) {
        heard = 0;
        click(target->center());
        play.step(400);
        EXPECT_EQ(heard, 1);
        EXPECT_EQ(hero.interactable(), target);
    }
}

TEST_F(PointerControl, WhatIsOutOfReachIsNotInteractedWith) {
    play.scene().spawn<Wall>(Rect{200, 300, 16, 180});
    click(listener(beyond).center());
    play.step(100);
    EXPECT_EQ(heard, 0);
    EXPECT_NEAR(hero.bounds().right(), 200, 0.1);
    EXPECT_FALSE(hero.destination());
}

TEST_F(PointerControl, AKeyOrAStickTakesOverAtOnce) {
    click(beyond);
    play.tap("left");
    EXPECT_EQ(hero.movement(), (Vec2{-2, 0}));
    EXPECT_FALSE(hero.destination());
    click(beyond);
    play.tilt("move", {0, -1});
    play.step();
    EXPECT_EQ(hero.movement(), (Vec2{0, -2}));
    EXPECT_FALSE(hero.destination());
}

TEST_F(PointerControl, TheWalkEndsWithAPauseATeleportOrItsTarget) {
    click(beyond);
    hero.set_active(false);
    play.step();
    EXPECT_FALSE(hero.destination());
    hero.set_active(true);
    click(beyond);
    hero.set_position({50, 50});
    play.step();
    EXPECT_FALSE(hero.destination());
    Actor& target = listener(beyond);
    click(target.center());
    target.release();
    play.step();
    EXPECT_EQ(hero.movement(), Vec2{});
}

TEST_F(PointerControl, ASubclassTakesAPressOnASpriteAndTheOptionTurnsItOff) {
    auto& crab = play.scene().spawn<SpriteActor>(beyond, Sprite{.size = {32, 32}}, Rect{8, 24, 16, 8}, Tags{"enemy"});
    click(beyond + Vec2{2, 2});
    EXPECT_EQ(hero.thrown_at.get(), &crab);
    play.step(2);
    hero.controls.pointer = false;
    click({50, 50});
    EXPECT_EQ(hero.center(), start);
}

TEST_F(WalkTo, ArrivesAndDashingTakesAThirdOfTheSteps) {
    EXPECT_TRUE(play.walk_to(beyond));
    EXPECT_LE(distance(hero.center(), beyond), 1.1);
    const int walked = static_cast<int>(play.scene().steps());
    EXPECT_TRUE(play.walk_to(start, {.limit = walked / 3 + 15, .dash = true}));
    const Actor& chest = listener({400, 400});
    EXPECT_TRUE(play.walk_to(chest));
    EXPECT_FALSE(hero.dashing());
    EXPECT_EQ(play.scene().actors_in(chest.bounds().grown(1.1F)).first(), &hero);
    play.step();
    EXPECT_EQ(hero.movement(), Vec2{});
}

TEST_F(WalkTo, EndsWhenTheGameTakesOver) {
    Actor& trap = listener({400, 400}, {"event"});
    trap.on<HitBegin>([this] { hero.set_active(false); });
    EXPECT_FALSE(play.walk_to(trap));
    EXPECT_ERROR(play.walk_to(start), "not active");
}

TEST_F(WalkTo, SaysWhyItFailed) {
    EXPECT_ERROR(play.walk_to(beyond, {.limit = 5}), "(300, 100)", "after 5 steps");
    EXPECT_ERROR(play.walk_to(beyond, {.slot = 1}), "no Player in slot 1");
    play.scene().spawn<Wall>(Rect{200, 300, 16, 180});
    EXPECT_ERROR(play.walk_to(beyond), "no way", "is at (190, ", "against Wall {wall}");
}

TEST(OnScreenButtons, AreDrawnOnlyWhileThePointerIsInUse) {
    Rehearsal play{Size{640, 360}};
    play.scene().spawn<ScreenButtons>(std::vector<ScreenButton>{{"dash", {500, 280, 100, 60}}});
    play.tap_button("key:up");
    const Picture without = play.picture();
    play.touch({50, 50});
    play.step();
    const Color at_rest = play.picture().at(510, 290);
    EXPECT_NE(at_rest, without.at(510, 290));
    play.touch({550, 300}, 1);
    play.step();
    EXPECT_NE(play.picture().at(510, 290), at_rest);
    play.lift(0);
    play.lift(1);
    play.step();
    play.tap_button("key:up");
    EXPECT_EQ(play.picture(), without);
}

}  // namespace
}  // namespace butai::test
