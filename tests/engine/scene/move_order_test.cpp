#include <gtest/gtest.h>

#include "scene/actor_store.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

/// Places and hits, in the order in which they came about.
using Trace = std::vector<float>;

/// One that is put where it already is cannot move early, and so is queued.
class Rover : public Walker {
public:
    Rover(Random& random, const Shape& area, bool queued)
        : Walker(random.inside({0, 0, 600, 600}), random.inside({-5, -5, 10, 10}), area), queued_(queued) {}

    void update(Step& step) override {
        if (queued_) set_position(position(), Arrival::smooth);
        if (step.random().below(20) == 0) stride = step.random().inside({-5, -5, 10, 10});
        Walker::update(step);
    }

private:
    bool queued_;
};

Trace trace_of_a_crowd(bool queued) {
    Rehearsal play{Size{640, 640}};
    Random random(7);
    Trace trace;
    play.scene().spawn<Wall>(Rect{200, 300, 240, 16});
    for (int i = 0; i < 300; ++i) {
        const int side = random.between(4, 20);
        const Shape area = i % 3 == 0 ? Shape(Rect{0, 0, side, side}) : Circle{side, side, side / 2};
        auto& rover = play.scene().spawn<Rover>(random, area, queued);
        rover.set_pushable(i % 4 == 0);
        rover.set_confined(i % 5 != 0);
        rover.set_nudges(i % 7 == 0);
        if (i % 2 == 0) rover.set_restitution(1.0F);
        if (i % 11 == 0) rover.add_tag("spirit");
        rover.on<Hit>([&trace, i](const Hit& hit) {
            trace.insert(trace.end(), {static_cast<float>(i), hit.point.x, hit.point.y});
        });
    }
    for (int step = 0; step < 200; ++step) {
        play.step();
        for (const Rover& rover : play.scene().all<Rover>()) {
            trace.insert(trace.end(),
                         {rover.position().x, rover.position().y, static_cast<float>(rover.distance_walked())});
        }
    }
    return trace;
}

TEST(MoveOrder, MovingEarlyChangesNoPlaceAndNoHit) { EXPECT_TRUE(trace_of_a_crowd(false) == trace_of_a_crowd(true)); }

TEST(MoveOrder, AMoverIsStoppedWhereALaterOneStillStandsAndFollowsAnEarlierOne) {
    Rehearsal play{field};
    Scene& scene = play.scene();
    const auto& early_follower = scene.spawn<Walker>(Vec2{98, 100}, Vec2{2, 0});
    scene.spawn<Walker>(Vec2{133, 100}, Vec2{});
    auto& early_leader = scene.spawn<Walker>(Vec2{133, 200}, Vec2{});
    const auto& late_follower = scene.spawn<Walker>(Vec2{98, 200}, Vec2{2, 0});
    play.step();
    for (Walker& walker : scene.all<Walker>()) walker.stride = {2, 0};
    play.step();
    EXPECT_EQ(early_follower.position(), Vec2(101, 100));
    EXPECT_EQ(early_follower.distance_walked(), 3);
    EXPECT_EQ(early_leader.position(), Vec2(135, 200));
    EXPECT_EQ(late_follower.position(), Vec2(102, 200));
}

TEST(MoveOrder, NeighborsThatKeepApartNeitherWaitNorAreTested) {
    Rehearsal play{field};
    for (int i = 0; i < 20; ++i) play.scene().spawn<Walker>(Vec2{100 + 35 * i, 100}, Vec2{0, 3});
    play.step(2);
    detail::Physics& physics = detail::physics_of(play.scene());
    EXPECT_EQ(physics.detector().pairs().size(), 19U);
    EXPECT_EQ(physics.bounce().order().queued().first(), detail::IdSet::none);
    EXPECT_TRUE(physics.detector().pairs_to_test().empty());
}

}  // namespace
}  // namespace butai::test
