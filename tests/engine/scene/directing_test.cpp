// Directing a scene: its actors, actions, states and camera, and what comes after it.

#include <gtest/gtest.h>

#include <memory>
#include <utility>

#include "butai/scene/act.hpp"
#include "butai/scene/state_machine.hpp"
#include "support/errors.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Directing : public ::testing::Test {
protected:
    Rehearsal play{field};
    Scene& scene = play.scene();
    Walker& hero = scene.spawn<Walker>(Vec2{600, 600}, Vec2{});
};

TEST_F(Directing, AnAdoptedActorLivesAsASpawnedOneDoes) {
    const Actor& walker = scene.adopt(std::make_unique<Walker>(Vec2{10, 10}, Vec2{2, 0}));
    const Actor& marker = scene.adopt(std::make_unique<Actor>(Vec2{300, 300}));
    play.step(3);
    EXPECT_EQ(walker.position(), Vec2(16, 10));
    EXPECT_EQ(marker.position(), Vec2(300, 300));
    EXPECT_EQ(&marker.scene(), &scene);
}

TEST_F(Directing, AHandleToASubclassBecomesOneToItsBase) {
    const Handle<Walker> walker = hero;
    const Handle<Actor> actor = walker;
    const Handle<Actor> other = scene.spawn<Actor>();
    EXPECT_TRUE(actor == Handle<Actor>(hero));
    EXPECT_FALSE(actor == other);
    hero.release();
    play.step();
    EXPECT_TRUE(actor == Handle<Actor>());
}

TEST_F(Directing, ASearchIsWalkedLikeAnyRangeAndSkipsTheReleased) {
    scene.spawn<Walker>(Vec2{10, 10}, Vec2{}).release();
    scene.spawn<Walker>(Vec2{90, 10}, Vec2{});
    const Found<Walker> found = scene.all<Walker>();
    auto at = found.begin();
    EXPECT_EQ((at++)->position(), hero.position());
    EXPECT_EQ((at++)->position(), Vec2(90, 10));
    EXPECT_TRUE(at == found.end());
}

TEST_F(Directing, AnActionOfOnesOwnNeedsOnlyToAdvance) {
    struct AwaitPress : Action {
        Progress advance(const Cue& cue) override {
            return cue.step().input().pressed("action") ? Progress::done : Progress::running;
        }
    };
    hero.run("await", std::make_unique<AwaitPress>());
    play.step(5);
    EXPECT_TRUE(hero.running("await"));
    play.tap("action");
    EXPECT_FALSE(hero.running("await"));
}

TEST_F(Directing, StoppedActionsDoNoMore) {
    int of_hero = 0;
    int of_scene = 0;
    int left_running = 0;
    hero.run(act::every(1, [&] { ++of_hero; }));
    hero.run("named", act::every(1, [&] { ++of_hero; }));
    scene.run("named", act::every(1, [&] { ++of_scene; }));
    scene.run("other", act::every(1, [&] { ++left_running; }));
    play.step(2);
    hero.stop_actions();
    scene.stop("named");
    play.step(3);
    EXPECT_EQ(of_hero, 4);
    EXPECT_EQ(of_scene, 2);
    EXPECT_EQ(left_running, 5);
}

TEST_F(Directing, ACutscenePansAwayAndBack) {
    scene.scroller().follow(hero);
    play.step();
    scene.run("pan", act::sequence(act::pan_to({1200, 900}, 10), act::wait(10), act::pan_back(10)));
    play.step(15);
    EXPECT_EQ(scene.scroller().view().center(), Vec2(1200, 900));
    play.step_until("the pan is over", [&] { return !scene.running("pan"); }, 20);
    EXPECT_EQ(scene.scroller().view().center(), hero.center());
}

TEST_F(Directing, AnUnlockedViewGlidesBackToItsTarget) {
    Scroller& scroller = scene.scroller();
    scroller.follow(hero);
    scroller.lock_to({600, 600, 640, 360});
    play.step();
    EXPECT_EQ(scroller.view(), Rect(600, 600, 640, 360));
    scroller.unlock(10);
    play.step(5);
    EXPECT_TRUE(scroller.gliding());
    EXPECT_NE(scroller.view().center(), hero.center());
    play.step(200);
    EXPECT_EQ(scroller.view().center(), hero.center());
}

TEST_F(Directing, ADashAddsItsSpeedToTheWalk) {
    hero.set_dash_speed(7);
    EXPECT_EQ(hero.speed(), 2);
    hero.set_dashing(true);
    EXPECT_EQ(hero.speed(), 9);
    EXPECT_THROW(hero.set_dash_speed(-1), Error);
    EXPECT_EQ(hero.dash_speed(), 7);
}

TEST_F(Directing, AStateWithNoCodeCountsItsSteps) {
    struct Sleeper : Actor {
        struct Asleep : StateMachine<Sleeper>::State {};
        void update(Step& step) override { machine.update(step); }
        StateMachine<Sleeper> machine{*this};
    };
    auto& machine = scene.spawn<Sleeper>().machine;
    play.step(2);
    EXPECT_EQ(machine.steps(), 0);
    machine.switch_to<Sleeper::Asleep>();
    play.step(3);
    EXPECT_EQ(machine.steps(), 3);
    machine.switch_to<Sleeper::Asleep>();
    EXPECT_EQ(machine.steps(), 0);
}

struct Checkpoint {
    static constexpr auto key = "checkpoint";
    Entrance entrance;
    void fields(Fields& field) { field("entrance", entrance); }
};

TEST_F(Directing, ReplacingTheTopSceneKeepsThoseBelowAndTheState) {
    scene.state<Checkpoint>().entrance.map = "cave";
    const Handle<Scene> replaced = play.game().push<Scene>();
    play.step();
    Scene& top = play.game().replace<Scene>();
    play.step();
    EXPECT_FALSE(replaced);
    EXPECT_EQ(play.game().scenes(), (std::vector<Scene*>{&scene, &top}));
    EXPECT_EQ(std::as_const(top).state<Checkpoint>().entrance.map, "cave");
}

TEST_F(Directing, AnEntranceIsSavedWhole) {
    Checkpoint loaded;
    from_value(to_value(Checkpoint{{"cave", "mouth", Vec2{3, 4}, {0, -1}}}), loaded);
    EXPECT_EQ(loaded.entrance.map, "cave");
    EXPECT_EQ(loaded.entrance.spot, "mouth");
    EXPECT_EQ(loaded.entrance.at, Vec2(3, 4));
    EXPECT_EQ(loaded.entrance.facing, Vec2(0, -1));
}

TEST_F(Directing, QuittingEndsTheGameAfterAWholeStep) {
    scene.run(act::every(2, [&] { scene.services().quit(); }));
    hero.stride = {2, 0};
    play.step();
    EXPECT_TRUE(play.game().running());
    play.step();
    EXPECT_FALSE(play.game().running());
    EXPECT_EQ(hero.position(), Vec2(604, 600));
}

TEST_F(Directing, AWallOfAPolylineIsThinAndStopsAWalkerAtEachOfItsParts) {
    scene.spawn<Wall>(Polyline{{{700, 500}, {700, 700}, {500, 700}}});
    hero.stride = {5, 5};
    play.step(40);
    EXPECT_NEAR(hero.bounds().right(), 700, 0.01);
    EXPECT_NEAR(hero.bounds().bottom(), 700, 0.01);
}

}  // namespace
}  // namespace butai::test
