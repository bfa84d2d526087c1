// Solids that move, and walls that appear.

#include <gtest/gtest.h>

#include "butai/scene/act.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Solids : public ::testing::Test {
protected:
    Walker& stander(Vec2 at, const Shape& area = Rect{0, 0, 32, 32}) { return scene.spawn<Walker>(at, Vec2{}, area); }
    void go(Actor& actor, Vec2 stride, int steps) {
        for (int i = 0; i < steps; ++i) {
            actor.move_by(stride);
            play.step();
        }
    }
    void count_crushes(Actor& actor) {
        actor.on<Hit>([this](const Hit& hit) { crushes += hit.crushed ? 1 : 0; });
    }

    Rehearsal play{field};
    Scene& scene = play.scene();
    int crushes = 0;
};

TEST_F(Solids, PushAWalkerAheadAtAnySpeedAndInAnyShape) {
    for (const Shape& area :
         {Shape(Rect{-32, -50, 32, 100}), Shape(Segment{0, -50, 0, 50}), Shape(Circle{-8, 0, 8}), Shape(Point{})}) {
        for (const int steps : {400, 100, 5, 1}) {
            auto& block = scene.spawn<Actor>(Vec2{50, 216}, area);
            auto& hero = stander({100, 200});
            const HitCount count(hero);
            block.run(act::move_by({400, 0}, steps));
            play.step(steps);
            EXPECT_NEAR(block.position().x, 450, 0.01) << area << " in " << steps;
            EXPECT_NEAR(distance(hero.position(), {450, 200}), 0, 0.02) << area << " in " << steps;
            EXPECT_EQ(count.begins, 1) << area << " in " << steps;
            block.release();
            hero.release();
        }
    }
}

TEST_F(Solids, PushAChainAndStopWhenItIsPinned) {
    scene.spawn<Wall>(Segment{600, 0, 600, 900});
    std::vector<Walker*> chain(10);
    for (int i = 0; i < 10; ++i) chain[i] = &stander({100 + 35 * i, 200});
    auto& block = scene.spawn<Actor>(Vec2{0, 150}, Rect{0, 0, 32, 100});
    count_crushes(*chain[0]);
    go(block, {17, 0}, 10);
    EXPECT_EQ(crushes, 0);
    go(block, {17, 0}, 30);
    EXPECT_GT(crushes, 0);
    for (int i = 0; i < 10; ++i) EXPECT_NEAR(chain[i]->position().x, 280 + 32 * i, 0.05);
    EXPECT_NEAR(block.position().x, 248, 0.05);
}

TEST_F(Solids, SlideAWalkerAlongASlantingWall) {
    scene.spawn<Wall>(Segment{100, 100, 700, 700});
    auto& hero = stander({100, 200});
    auto& block = scene.spawn<Actor>(Vec2{0, 0}, Rect{0, 0, 32, 900});
    go(block, {10, 0}, 40);
    EXPECT_NEAR(block.position().x, 400, 0.01);
    EXPECT_NEAR(distance(hero.position(), {432, 464}), 0, 0.05);
}

TEST_F(Solids, StopAtAWalkerWhoIsAtTheScenesEdgeOrUnderALedge) {
    scene.spawn<Ledge>(Segment{400, 100, 600, 100});
    auto& at_edge = stander({100, 120});
    auto& at_ledge = stander({500, 120});
    go(scene.spawn<Actor>(Vec2{100, 200}, Rect{0, 0, 32, 32}), {0, -30}, 10);
    go(scene.spawn<Actor>(Vec2{500, 200}, Rect{0, 0, 32, 32}), {0, -30}, 10);
    EXPECT_NEAR(at_edge.position().y, 0, 0.02);
    EXPECT_NEAR(at_ledge.position().y, 100, 0.02);
}

TEST_F(Solids, PushWhenTheyArePutSmoothlyOrInchAlongByTeleports) {
    for (const Arrival arrival : {Arrival::smooth, Arrival::teleport}) {
        auto& block = scene.spawn<Actor>(Vec2{0, 150}, Rect{0, 0, 32, 150});
        auto& hero = stander({100, 200});
        for (int i = 0; i < 50; ++i) {
            block.set_position(block.position() + Vec2{7, 0}, arrival);
            play.step();
        }
        EXPECT_NEAR(hero.position().x, 382, 0.02);
        block.release();
        hero.release();
    }
}

TEST_F(Solids, ThatAreAttachedPushAndHoldTheirParentBack) {
    scene.spawn<Wall>(Segment{500, 190, 500, 900});
    auto& hero = stander({200, 200});
    auto& cart = scene.spawn<Actor>(Vec2{0, 100});
    auto& bumper = scene.spawn<Actor>(Vec2{}, Rect{0, 0, 8, 32});
    bumper.attach_to(cart, {40, 100});
    go(cart, {25, 0}, 40);
    EXPECT_NEAR(hero.position().x, 468, 0.02);
    EXPECT_NEAR(bumper.position().x, 460, 0.02);
    EXPECT_NEAR(cart.position().x, 420, 0.02);
}

TEST_F(Solids, DoNotPushThoseWhoPassThemOrWhoFiredThem) {
    auto& hero = stander({100, 200});
    go(scene.spawn<Actor>(Vec2{0, 200}, Rect{0, 0, 32, 32}, Tags{"event"}), {9, 0}, 30);
    go(scene.spawn<Actor>(Vec2{106, 216}, Circle{0, 0, 2}), {40, 0}, 3);
    EXPECT_EQ(hero.position(), Vec2(100, 200));
}

/// A walker in a corridor of thin walls, which it fits exactly.
class Gates : public Solids {
protected:
    Gates() : corridor(scene.spawn<Wall>(Rect{0, 96, 2000, 4})), hero(stander({300, 100})) {
        corridor.add(Rect{0, 132, 2000, 4});
    }
    void expect_hero_beside_gate() {
        play.step(3);
        EXPECT_NEAR(hero.position().y, 100, 0.02);
        EXPECT_TRUE(hero.fits_at(hero.position())) << hero.position();
    }

    Wall& corridor;
    Walker& hero;
};

TEST_F(Gates, OneThatShutsOnAWalkerDoesNotPutThemThroughAnotherWall) {
    play.step();
    scene.spawn<Wall>(Rect{284, 100, 64, 32});
    expect_hero_beside_gate();
}

TEST_F(Gates, NorDoesOneThatIsThereFromTheStart) {
    scene.spawn<Wall>(Rect{284, 100, 64, 32});
    expect_hero_beside_gate();
}

TEST_F(Gates, NorDoTilesThatAreAddedToTheCorridorsOwnWall) {
    play.step();
    for (int x = 200; x < 440; x += 16) corridor.add(Rect{x, 100, 16, 32});
    expect_hero_beside_gate();
}

TEST_F(Gates, NorDoManyWallsAtOnce) {
    play.step();
    for (int x = 200; x < 440; x += 16) scene.spawn<Wall>(Rect{x, 100, 16, 32});
    expect_hero_beside_gate();
}

TEST_F(Gates, NorDoesAPlainActorThatIsSwitchedOn) {
    auto& gate = scene.spawn<Actor>(Vec2{284, 100}, Rect{0, 0, 64, 32});
    gate.set_hittable(false);
    play.step();
    gate.set_hittable(true);
    expect_hero_beside_gate();
}

TEST_F(Gates, AWalkerWithNoWayOutStaysAndIsToldOfTheCrush) {
    corridor.add(Segment{290, 96, 290, 136});
    corridor.add(Segment{340, 96, 340, 136});
    play.step();
    count_crushes(hero);
    scene.spawn<Wall>(Rect{291, 100, 48, 32});
    play.step(5);
    EXPECT_EQ(hero.position(), Vec2(300, 100));
    EXPECT_EQ(crushes, 5);
}

TEST_F(Solids, AWalkerThatStopsPassingInTheMiddleOfManyWallsLeavesThemAll) {
    for (int i = 0; i < 25; ++i) scene.spawn<Wall>(Rect{200 + i % 5 * 32, 200 + i / 5 * 32, 32, 32}, Tags{"water"});
    auto& swimmer = stander({250, 264});
    swimmer.pass("water");
    play.step(2);
    swimmer.stop_passing("water");
    play.step();
    EXPECT_EQ(swimmer.position(), Vec2(168, 264));
}

TEST_F(Solids, AHitAreaThatGrowsOrJumpsStaysOnItsSideOfAWall) {
    scene.spawn<Wall>(Segment{300, 0, 300, 1500});
    auto& grower = stander({290, 100}, Rect{0, 0, 8, 8});
    auto& jumper = stander({290, 200}, Rect{0, 0, 8, 8});
    play.step();
    grower.set_hit_area(Rect{0, 0, 64, 8});
    jumper.set_hit_area(Rect{30, 0, 8, 8});
    play.step();
    EXPECT_NEAR(grower.bounds().right(), 300, 0.02);
    EXPECT_NEAR(jumper.bounds().right(), 300, 0.02);
}

}  // namespace
}  // namespace butai::test
