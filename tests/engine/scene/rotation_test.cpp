// Hit areas that turn.

#include <gtest/gtest.h>

#include <limits>

#include "butai/core/error.hpp"
#include "butai/core/math.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Rotation : public ::testing::Test {
protected:
    Actor& blade(const Shape& area) { return scene.spawn<Actor>(Vec2{200, 200}, area, Tags{"player_action"}); }
    Actor& target(Vec2 at) { return scene.spawn<Actor>(at, Circle{0, 0, 2}); }

    Rehearsal play{field};
    Scene& scene = play.scene();
};

TEST_F(Rotation, AFastTurningBladeHitsWhatItSweepsOver) {
    struct Blade : Actor {
        Blade() : Actor({200, 200}, Segment{0, 0, 60, 0}, {"player_action"}) {}
        void update(Step& step) override {
            set_hit_area(Segment{{}, Vec2::from_angle(static_cast<float>(step.number()) * math::pi / 6) * 60});
        }
    };
    scene.spawn<Blade>();
    const HitCount within(target({235, 235}));
    const HitCount beyond(target({245, 245}));
    play.step(60);
    EXPECT_EQ(within.begins, 5);
    EXPECT_EQ(beyond.begins, 0);
}

TEST_F(Rotation, ASegmentThatFlipsOrJumpsIsNotSwept) {
    const HitCount below(target({200, 220}));
    const HitCount above(target({200, 180}));
    for (const auto& [before, after] : {std::pair(Segment{0, 0, 60, 0}, Segment{0, 0, -60, 0}),
                                        std::pair(Segment{0, 0, 60, 20}, Segment{0, 0, -60, 20}),
                                        std::pair(Segment{0, 0, 30, 30}, Segment{0, 0, -50, 50})}) {
        Actor& sword = blade(before);
        play.step();
        sword.set_hit_area(after);
        play.step();
        sword.release();
    }
    EXPECT_EQ(below.hits + above.hits, 0);
}

TEST_F(Rotation, EveryShapeHitsWhatItPassesAndNothingElse) {
    const HitCount passed(target({235, 235}));
    const HitCount behind(target({235, 165}));
    int turns = 0;
    for (const Shape& area :
         {Shape(Rect{0, -2, 60, 4}), Shape(Circle{50, 0, 4}), Shape(Segment{20, 0, 60, 0}), Shape(Point{50, 0})}) {
        Actor& actor = blade(area);
        play.step();
        actor.turn_hit_area(3);
        play.step(2);
        EXPECT_EQ(passed.hits, ++turns) << area;
        actor.release();
    }
    EXPECT_EQ(behind.hits, 0);
}

TEST_F(Rotation, AnAngleThatIsSetUpOrTeleportedToHitsNothingOnTheWay) {
    const HitCount between(target({235, 235}));
    Actor& actor = blade(Rect{0, -2, 60, 4});
    actor.set_hit_angle(2);
    play.step();
    actor.set_hit_angle(0, Arrival::teleport);
    play.step();
    EXPECT_EQ(between.hits, 0);
}

TEST_F(Rotation, SearchesBoundsAndBlockingFollowTheTurn) {
    auto& bar = scene.spawn<Actor>(Vec2{200, 200}, Rect{0, 0, 100, 10});
    bar.set_hit_pivot({50, 5});
    bar.set_hit_angle(math::pi / 2);
    EXPECT_NEAR(bar.bounds().y, 155, 0.001);
    EXPECT_EQ(scene.actors_at({250, 160}).first(), &bar);
    EXPECT_TRUE(scene.actors_at({210, 205}).empty());
    auto& walker = scene.spawn<Walker>(Vec2{100, 150}, Vec2{9, 0});
    play.step(20);
    EXPECT_NEAR(walker.position().x, 213, 0.01);
}

TEST_F(Rotation, ASolidPushesAWalkerRoundAndStopsWhenTheyArePinned) {
    scene.spawn<Wall>(Segment{200, 200, 200, 900});
    auto& door = scene.spawn<Actor>(Vec2{200, 200}, Segment{0, 0, 300, 0});
    auto& hero = scene.spawn<Walker>(Vec2{250, 240}, Vec2{}, Circle{8, 8, 8});
    scene.spawn<Wall>(Segment{200, 330, 500, 330});
    bool crushed = false;
    hero.on<Hit>([&](const Hit& hit) { crushed |= hit.crushed; });
    play.step();
    door.turn_hit_area(3);
    play.step();
    EXPECT_TRUE(crushed);
    EXPECT_GT(door.hit_angle(), 1.2);
    EXPECT_LT(door.hit_angle(), math::pi / 2);
    EXPECT_TRUE(hero.fits_at(hero.position()));
    EXPECT_GT(hero.center().x, 200);
}

TEST_F(Rotation, AWalkerTurnsOnlyAsFarAsItHasRoom) {
    scene.spawn<Wall>(Segment{0, 230, 900, 230});
    auto& plank = scene.spawn<Walker>(Vec2{200, 200}, Vec2{}, Segment{0, 0, 60, 0});
    play.step();
    plank.turn_hit_area(3);
    EXPECT_NEAR(plank.hit_angle(), math::pi / 6, 0.01);
}

TEST_F(Rotation, AWallAndAnAngleThatIsNoNumberAreRefused) {
    EXPECT_THROW(scene.spawn<Wall>(Rect{0, 0, 8, 8}).turn_hit_area(1), Error);
    EXPECT_THROW(target({}).set_hit_angle(std::numeric_limits<float>::quiet_NaN()), Error);
}

}  // namespace
}  // namespace butai::test
