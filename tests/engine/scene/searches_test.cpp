// Searches between changes, which are answered from trees that are kept up piece by piece.

#include <gtest/gtest.h>

#include "butai/collision/overlaps.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

TEST(SearchesBetweenChanges, FindWhatALookAtEveryActorFinds) {
    Rehearsal play{field};
    Scene& scene = play.scene();
    Random random(3);
    const Rect area{100, 100, 800, 800};
    std::vector<Actor*> actors;
    for (int round = 0; round < 3000; ++round) {
        const int choice = actors.size() < 100 ? random.below(2) : random.below(7);
        const Vec2 at = random.inside(area);
        if (choice == 0) actors.push_back(&scene.spawn<Wall>(Rect{at, {20, 20}}, Tags{"mark"}));
        if (choice == 1) actors.push_back(&scene.spawn<Actor>(at, Circle{0, 0, 10}, Tags{"mark"}));
        const int place = random.below(static_cast<int>(actors.size()));
        Actor& one = *actors[place];
        if (choice == 2) one.set_position(one.position() + at - one.center());
        if (choice == 3) one.set_hittable(!one.hittable());
        if (choice == 4) one.has_tag("mark") ? one.remove_tag("mark") : one.add_tag("mark");
        if (choice == 5) {
            one.release();
            actors.erase(actors.begin() + place);
        }
        if (round % 400 == 399) play.step();

        const Circle probe{random.inside(area), 60};
        std::vector<const Actor*> expected;
        const Actor* nearest = nullptr;
        for (const Actor* actor : actors) {
            if (actor->hittable() && overlaps(actor->hit_area().moved(actor->position()), probe))
                expected.push_back(actor);
            if (!actor->has_tag("mark")) continue;
            if (nearest == nullptr ||
                distance(actor->center(), probe.center) < distance(nearest->center(), probe.center)) {
                nearest = actor;
            }
        }
        std::vector<const Actor*> found;
        for (const Actor& actor : scene.actors_in(probe)) found.push_back(&actor);
        ASSERT_EQ(found, expected) << round;
        ASSERT_EQ(scene.nearest(probe.center, "mark"), nearest) << round;
    }
}

TEST(SearchesBetweenChanges, PlacingWallsWhereASearchFindsRoomDoesNotHang) {
    Rehearsal play(Size{20'000, 20'000});
    std::vector<Vec2> trees;
    for (int i = 0; i < 80'000; ++i) {
        const Circle tree{play.game().random().inside({0, 0, 20'000, 20'000}), 8};
        if (play.scene().actors_in(tree).empty()) trees.push_back(play.scene().spawn<Wall>(tree).center());
    }
    EXPECT_GT(trees.size(), 70'000U);
    for (std::size_t i = 0; i < trees.size(); i += 100) {
        EXPECT_EQ(std::ranges::distance(play.scene().actors_in(Circle{trees[i], 7.9})), 1);
    }
}

}  // namespace
}  // namespace butai::test
