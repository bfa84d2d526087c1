#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

// With so many, work that grows by the square would take minutes, and recursion would overflow the stack.
constexpr int multitude = 200'000;

class Attached : public ::testing::Test {
protected:
    std::vector<Actor*> markers(int count) {
        std::vector<Actor*> made(count);
        for (Actor*& marker : made) marker = &scene.spawn<Actor>();
        return made;
    }
    Actor& zone() { return scene.spawn<Actor>(Vec2{50, 50}, Rect{0, 0, 10, 10}); }

    Rehearsal play{field};
    Scene& scene = play.scene();
};

TEST_F(Attached, ALongChainFollowsInOneStepAndGoesWithItsHead) {
    const std::vector<Actor*> chain = markers(multitude);
    for (int i = multitude - 1; i > 0; --i) chain[i]->attach_to(*chain[i - 1], {1, 0});
    chain.front()->move_by({0, 3});
    play.step();
    EXPECT_EQ(chain.back()->position(), Vec2(multitude - 1, 3));
    EXPECT_ERROR(chain.front()->attach_to(*chain.back()), "what is attached to it");

    chain.front()->release();
    EXPECT_TRUE(chain.back()->released());
    play.step();
    EXPECT_EQ(scene.all().count(), 0);
}

TEST_F(Attached, ALongChainOfLinksWithChildrenGrowsAtItsTailAndComesApartAtItsHead) {
    const std::vector<Actor*> chain = markers(multitude);
    for (int i = 0; i < multitude; i += 2) {
        chain[i + 1]->attach_to(*chain[i], {0, 1});
        if (i > 0) chain[i]->attach_to(*chain[i - 2], {1, 0});
    }
    play.step();
    for (Actor* link : chain) link->detach();
    chain.front()->move_by({0, 3});
    play.step();
    EXPECT_EQ(chain.back()->position(), Vec2(multitude / 2 - 1, 1));
}

TEST_F(Attached, TheTailOfALongChainKnowsItsFamilyAtOnce) {
    auto& tail = scene.spawn<Walker>(Vec2{}, Vec2{});
    Actor& head = zone();
    const Actor& stranger = zone();
    Actor* last = &head;
    for (Actor* link : markers(multitude)) link->attach_to(*std::exchange(last, link));
    tail.attach_to(*last);
    play.step();
    for (int i = 0; i < multitude; ++i) ASSERT_TRUE(tail.is_stopped_by(stranger) && !tail.is_stopped_by(head));
    last->detach();
    EXPECT_TRUE(tail.is_stopped_by(head));
}

TEST_F(Attached, ManyChildrenLeaveOneParentOneByOne) {
    Actor& parent = scene.spawn<Actor>();
    const std::vector<Actor*> children = markers(multitude);
    for (Actor* child : children) child->attach_to(parent);
    for (int i = 1; i < multitude; ++i) i % 2 == 0 ? children[i]->release() : children[i]->detach();
    parent.move_by({4, 0});
    play.step();
    EXPECT_EQ(children[0]->position(), Vec2(4, 0));
    EXPECT_EQ(children[1]->position(), Vec2(0, 0));
    parent.release();
    play.step();
    EXPECT_EQ(scene.all().count(), multitude / 2);
}

TEST_F(Attached, ARowOfTouchingActorsThatEachReleaseTheNextFallsInOneStep) {
    int partings = 0;
    Actor* last = nullptr;
    for (int i = 0; i < multitude; ++i) {
        Actor& domino = scene.spawn<Actor>(Vec2{3 * i, 0}, Rect{0, 0, 4, 4});
        domino.on<HitEnd>([&partings] { ++partings; });
        if (last != nullptr) domino.on<Released>([last] { last->release(); });
        last = &domino;
    }
    play.step();
    last->release();
    play.step();
    EXPECT_EQ(scene.all().count(), 0);
    EXPECT_EQ(partings, multitude - 1);
}

TEST_F(Attached, AFamilyIsReleasedParentsFirstAndInTheOrderOfAttaching) {
    const std::vector<Actor*> actors = markers(6);
    std::vector<int> order;
    for (int i = 0; i < 6; ++i) actors[i]->on<Released>([&order, i] { order.push_back(i); });
    for (const int child : {4, 5, 1, 2}) actors[child]->attach_to(*actors[0]);
    actors[3]->attach_to(*actors[4]);
    actors[5]->detach();
    actors[0]->release();
    play.step();
    EXPECT_EQ(order, (std::vector{0, 4, 3, 1, 2}));
}

TEST_F(Attached, AnOffsetThatChangesAfterTheMoveCountsInThatStep) {
    struct Drifter : Actor {
        void after_move(Step& /*step*/) override { move_by({2, 0}); }
    };
    Actor& drifter = scene.spawn<Drifter>();
    drifter.attach_to(zone());
    play.step(3);
    EXPECT_EQ(drifter.position(), Vec2(56, 50));
}

TEST_F(Attached, ChildrenOfParentsThatHaveYetToJoinHitEachOtherButNotTheirSiblings) {
    Actor& one = zone();
    Actor& sibling = zone();
    Actor& other = zone();
    const HitCount hits(one);
    auto parent = std::make_unique<Actor>(Vec2{50, 50});
    Actor other_parent(Vec2{50, 50});
    one.attach_to(*parent);
    sibling.attach_to(*parent);
    other.attach_to(other_parent);
    play.step();
    EXPECT_EQ(hits.hits, 1);

    parent.reset();
    play.step();
    EXPECT_EQ(one.parent(), nullptr);
    EXPECT_EQ(one.position(), Vec2(50, 50));
}

}  // namespace
}  // namespace butai::test
