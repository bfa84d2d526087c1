// What a scene does when the game's own code throws, never ends, or runs in a destructor.
#include <gtest/gtest.h>

#include <set>

#include "butai/scene/act.hpp"
#include "support/errors.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Failures : public ::testing::Test {
protected:
    Rehearsal play{Size{640, 360}};
    Scene& scene = play.scene();
};

TEST_F(Failures, AnErrorInOneReleasedHandlerDoesNotSilenceAnotherActors) {
    auto& failing = scene.spawn<Actor>();
    auto& other = scene.spawn<Actor>();
    int told = 0;
    failing.on<Released>([] { throw Error("no such sound"); });
    other.on<Released>([&] { ++told; });
    failing.release();
    other.release();
    EXPECT_ERROR(play.step(), "no such sound");
    play.step(5);
    EXPECT_EQ(told, 1);
}

TEST_F(Failures, AnErrorInOneHitHandlerDoesNotSilenceThePartner) {
    scene.spawn<Actor>(Vec2{}, Rect{0, 0, 8, 8}).on<HitBegin>([] { throw Error("no such sound"); });
    const HitCount partner(scene.spawn<Actor>(Vec2{}, Rect{0, 0, 8, 8}));
    EXPECT_ERROR(play.step(), "no such sound");
    play.step();
    EXPECT_EQ(std::pair(partner.begins, partner.hits), std::pair(1, 2));
}

TEST_F(Failures, MovesDoNotAddUpOverStepsThatFail) {
    struct Faulty : Actor {
        void update(Step&) override { throw Error("no such item"); }
    };
    auto& before = scene.spawn<Walker>(Vec2{0, 0}, Vec2{2, 0});
    auto& faulty = scene.spawn<Faulty>();
    auto& after = scene.spawn<Walker>(Vec2{0, 100}, Vec2{2, 0});
    for (int i = 0; i < 3; ++i) EXPECT_ERROR(play.step(), "no such item");
    faulty.release();
    play.step();
    EXPECT_EQ(std::pair(before.movement().x, after.movement().x), std::pair(2.0F, 2.0F));
    EXPECT_EQ(std::pair(before.position().x, after.position().x), std::pair(8.0F, 8.0F));
}

TEST_F(Failures, AnActionThatThrowsEndsAndTheOthersGoOn) {
    int calls = 0;
    scene.run("faulty", act::call([] { throw Error("no such sound"); }));
    scene.run(act::call([&] { ++calls; }));
    EXPECT_ERROR(play.step(), "no such sound");
    EXPECT_EQ(calls, 1);
    EXPECT_FALSE(scene.running("faulty"));
}

TEST_F(Failures, ASceneStillChangesWhenItsLeftHandlerThrows) {
    scene.on<Left>([] { throw Error("no such sound"); });
    EXPECT_ERROR(play.game().start<Scene>("next"), "no such sound");
    EXPECT_EQ(play.scene().name(), "next");
}

TEST_F(Failures, ASceneThatFailsToSetUpLeavesNothingBehind) {
    struct Broken : Scene {
        void set_up() override {
            services().pop(*services().scenes().front());
            services().push<Scene>("title card");
            throw Error("no such map");
        }
    };
    EXPECT_ERROR(play.game().push<Broken>(), "no such map");
    EXPECT_ERROR(play.game().start<Broken>(), "no such map");
    play.step();
    EXPECT_EQ(play.game().scenes(), std::vector{&scene});
    play.game().pop();
    EXPECT_FALSE(play.game().running());
}

TEST_F(Failures, ScenesThatStartEachOtherWithoutEndAreAnError) {
    struct InSetUp : Scene {
        void set_up() override { services().start<InSetUp>(); }
    };
    struct OnEntering : Scene {
        OnEntering() {
            on<Entered>([this] { services().start<OnEntering>(); });
        }
    };
    EXPECT_ERROR(play.game().start<InSetUp>(), "scenes keep changing");
    EXPECT_EQ(play.game().scenes(), std::vector{&scene});
    EXPECT_ERROR(play.game().start<OnEntering>(), "scenes keep changing");
    EXPECT_NO_THROW(play.step());
}

TEST_F(Failures, ActorsThatSpawnEachOtherWithoutEndAreAnError) {
    struct Hydra : Actor {
        Hydra() {
            on<Spawned>([this] {
                scene().spawn<Hydra>();
                scene().spawn<Hydra>();
            });
        }
    };
    struct Phoenix : Actor {
        Phoenix() {
            on<Released>([this] { scene().spawn<Phoenix>().release(); });
        }
    };
    EXPECT_ERROR(scene.spawn<Hydra>(), "without end");
    scene.spawn<Phoenix>().release();
    EXPECT_ERROR(play.step(), "without end");
    EXPECT_NO_THROW(play.step());
}

TEST_F(Failures, ADestructorFindsOnlyLivingActorsWhenItsSceneEnds) {
    struct Guard : Actor {
        Guard(std::set<const Actor*>& all, std::vector<int>& counts)
            : Actor({}, Rect{0, 0, 8, 8}), alive(all), seen(counts) {
            alive.insert(this);
        }
        ~Guard() override {
            alive.erase(this);
            for (const Actor& other : scene().all<Guard>()) EXPECT_TRUE(alive.contains(&other));
            for (const Actor& other : scene().actors_at({4, 4})) EXPECT_TRUE(alive.contains(&other));
            seen.push_back(scene().all<Guard>().count());
        }
        std::set<const Actor*>& alive;
        std::vector<int>& seen;
    };
    std::set<const Actor*> alive;
    std::vector<int> seen;
    for (int i = 0; i < 3; ++i) scene.spawn<Guard>(alive, seen);
    EXPECT_EQ(scene.all<Guard>().count(), 3);
    play.game().start<Scene>();
    play.step();
    EXPECT_EQ(seen, (std::vector{2, 1, 0}));
}

TEST_F(Failures, ALongChainOfReleasesFromDestructorsEndsInOneStep) {
    struct Link : Actor {
        Handle<Link> next;
        ~Link() override {
            if (next) next->release();
        }
    };
    Link* head = nullptr;
    for (int i = 0; i < 100'000; ++i) {
        Link& link = scene.spawn<Link>();
        link.next = std::exchange(head, &link);
    }
    const Actor& other = scene.spawn<Actor>();
    EXPECT_EQ(scene.all().count(), 100'001);
    scene.all<Link>().first()->release();
    head->release();
    play.step();
    EXPECT_EQ(scene.all().count(), 1);
    EXPECT_EQ(scene.first(), &other);
}

TEST_F(Failures, SearchesByTagAgreeWithTheActorsThroughRandomChanges) {
    Random random(7);
    std::vector<Actor*> actors;
    for (int round = 0; round < 5000; ++round) {
        const int change = actors.empty() ? 0 : random.between(0, 6);
        const auto some = actors.begin() + (actors.empty() ? 0 : random.between(0, std::ssize(actors) - 1));
        if (change <= 1) actors.push_back(&scene.spawn<Actor>());
        if (change == 2 || change == 3) (*some)->add_tag("ripe");
        if (change == 4) (*some)->remove_tag("ripe");
        if (change == 5) {
            (*some)->release();
            actors.erase(some);
        }
        if (change == 6) play.step();
        if (random.chance(0.5F)) continue;
        std::vector<Actor*> found;
        for (Actor& actor : scene.all("ripe")) found.push_back(&actor);
        std::vector<Actor*> expected = actors;
        std::erase_if(expected, [](const Actor* actor) { return !actor->has_tag("ripe"); });
        ASSERT_EQ(found, expected) << round;
    }
}

TEST_F(Failures, TextThatIsTypedDuringAHitStopArrivesAfterIt) {
    struct NameBox : Actor {
        std::string name;
        void update(Step& step) override { name += step.input().text(); }
    };
    auto& box = scene.spawn<NameBox>();
    play.game().input().start_typing();
    scene.hit_stop(4);
    play.type("Od");
    play.step();
    play.type("o");
    play.step(10);
    EXPECT_EQ(box.name, "Odo");
}

}  // namespace
}  // namespace butai::test
