#include <gtest/gtest.h>

#include "butai/core/math.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/scene/act.hpp"
#include "butai/scene/cooldown.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "butai/scene/state_machine.hpp"
#include "butai/scene/wall.hpp"
#include "butai/testing/rehearsal.hpp"
#include "support/errors.hpp"
#include "support/pose_sheet.hpp"

namespace butai {
namespace {

class Actions : public testing::Test {
protected:
    /// Writes the text and the step's number to `log`.
    std::function<void()> noting(const std::string& text) {
        return [this, text] { log += text + std::to_string(scene.steps()) + " "; };
    }
    std::unique_ptr<Action> note(const std::string& text) { return act::call(noting(text)); }

    Rehearsal game{Size{2000, 2000}};
    Scene& scene = game.scene();
    SpriteActor& actor = scene.spawn<SpriteActor>(Vec2{100, 100}, Sprite{.size = {16, 16}}, Rect{0, 0, 16, 16});
    std::string log;
};

TEST(Easing, GoesFromZeroToOneThroughItsMidpoint) {
    const std::pair<Ease, float> midpoints[] = {
        {ease::linear, 0.5F},         {ease::in_quad, 0.25F},    {ease::out_quad, 0.75F},    {ease::in_out_quad, 0.5F},
        {ease::in_cubic, 0.125F},     {ease::out_cubic, 0.875F}, {ease::in_out_cubic, 0.5F}, {ease::in_sine, 0.29289F},
        {ease::out_sine, 0.70711F},   {ease::in_out_sine, 0.5F}, {ease::in_back, -0.0877F},  {ease::out_back, 1.0877F},
        {ease::out_bounce, 0.765625F}};
    for (const auto& [easing, midpoint] : midpoints) {
        EXPECT_NEAR(easing(0), 0, 1e-6);
        EXPECT_NEAR(easing(0.5F), midpoint, 1e-4);
        EXPECT_NEAR(easing(1), 1, 1e-6);
    }
    EXPECT_FLOAT_EQ(ease::in_out_quad(0.75F), 0.875F);
}

TEST_F(Actions, MoveFollowsItsEasingAndArrivesExactlyOnTime) {
    actor.run("go", act::move_to({200.3F, 33.7F}, 12, ease::out_quad));
    game.step(6);
    EXPECT_NEAR(actor.position().x, 100 + 0.75 * 100.3, 1e-3);
    game.step(5);
    EXPECT_TRUE(actor.running("go"));
    game.step();
    EXPECT_EQ(actor.position(), Vec2(200.3F, 33.7F));
    EXPECT_FALSE(actor.running("go"));
}

TEST_F(Actions, AWallStopsAMoveAndItDoesNotLeapWhenFreed) {
    auto& wall = scene.spawn<Wall>(Rect{126, 0, 1, 300});
    actor.run(act::move_to({200, 100}, 10));
    game.step(8);
    EXPECT_NEAR(actor.position().x, 110, 0.02);
    wall.release();
    game.step(5);
    EXPECT_NEAR(actor.position().x, 130, 0.02);
}

TEST_F(Actions, WhatFollowsAMoveSeesWhereItEndedAndNoStepIsLost) {
    Vec2 seen;
    actor.run(act::sequence(act::move_by({10, 0}, 2), act::call([&] { seen = actor.position(); }),
                            act::move_to({110, 130}, 3), act::move_by({5, 0}, 0), act::move_to({0, 0}, 0)));
    game.step(5);
    EXPECT_EQ(seen, Vec2(110, 100));
    EXPECT_EQ(actor.position(), Vec2(110, 130));
    game.step();
    EXPECT_EQ(actor.position(), Vec2(115, 130));
    game.step();
    EXPECT_EQ(actor.position(), Vec2(0, 0));
}

TEST_F(Actions, TurnTakesTheShortWayAcrossHalfATurn) {
    actor.sprite().rotation = math::radians(170);
    actor.run(act::turn_to(math::radians(-170), 4));
    game.step();
    EXPECT_NEAR(actor.sprite().rotation, math::radians(175), 1e-5);
    game.step(3);
    EXPECT_NEAR(math::wrap_angle(actor.sprite().rotation), math::radians(-170), 1e-5);
}

TEST_F(Actions, ParallelLastsAsLongAsItsLongest) {
    float share = 0;
    actor.run(act::sequence(act::parallel(act::scale_to({3, 1}, 2), act::fade_to(0, 4), act::turn_by(8, 4),
                                          act::tween(
                                              4, [&](float t) { share = t; }, ease::in_quad)),
                            note("end")));
    game.step(2);
    EXPECT_EQ(actor.sprite().scale, Vec2(3, 1));
    EXPECT_EQ(actor.sprite().opacity, 0.5F);
    EXPECT_EQ(actor.sprite().rotation, 4);
    EXPECT_EQ(share, 0.25F);
    game.step(9);
    EXPECT_EQ(log, "end4 ");
}

TEST_F(Actions, TimersKeepTheirPeriod) {
    scene.run(act::after(4, noting("once")));
    actor.run("tick", act::every(3, noting("tick")));
    game.step(10);
    actor.stop("tick");
    game.step(10);
    EXPECT_EQ(log, "tick3 once4 tick6 tick9 ");
}

TEST_F(Actions, RepeatStartsEachRoundAfreshAndNeverSpins) {
    actor.run(act::sequence(act::repeat(0, note("never")), act::repeat(3, act::move_by({4, 0}, 2)), note("end")));
    scene.run(act::repeat(act::sequence()));
    game.step(20);
    EXPECT_EQ(actor.position(), Vec2(112, 100));
    EXPECT_EQ(log, "end7 ");
}

TEST_F(Actions, WaitUntilGoesOnInTheStepInWhichItHolds) {
    actor.run(act::sequence(act::wait_until([] { return true; }), note("a"),
                            act::wait_until([&] { return scene.steps() == 5; }), note("b")));
    game.step(9);
    EXPECT_EQ(log, "a1 b5 ");
}

TEST_F(Actions, AKeyReplacesOnlyItsOwn) {
    actor.run("a", act::after(2, noting("old")));
    actor.run("b", act::after(2, noting("other")));
    actor.run("a", act::after(3, noting("new")));
    EXPECT_EQ(actor.find_action("c"), nullptr);
    game.step(5);
    EXPECT_EQ(log, "other2 new3 ");
}

TEST_F(Actions, OneThatStopsReplacesOrReleasesItselfGoesNoFurther) {
    const auto then_late = [&](std::function<void()> first) {
        return act::repeat(act::parallel(act::sequence(act::call(std::move(first)), note("late")), note("late")));
    };
    actor.run("a", then_late([&] { actor.stop("a"); }));
    actor.run("b", then_late([&] { actor.run("b", note("new")); }));
    scene.run(then_late([&] { scene.stop_actions(); }));
    game.step(3);
    actor.run(then_late([&] { actor.release(); }));
    actor.run(note("late"));
    game.step(3);
    EXPECT_EQ(log, "new2 ");
}

TEST_F(Actions, RunAfterAllUpdatesInSpawnOrderEvenIfQueuedInAConstructor) {
    struct Queuer : Actor {
        Queuer(std::unique_ptr<Action> action, std::function<void()> given) : on_update(std::move(given)) {
            run(std::move(action));
        }
        void update(Step& /*step*/) override { on_update(); }
        std::function<void()> on_update;
    };
    struct Stagehand : Scene {
        void after_actions(Step& /*step*/) override { last(); }
        std::function<void()> last;
    };
    auto& top = game.game().push<Stagehand>();
    top.last = noting("after");
    auto& early = top.spawn<Actor>();
    top.spawn<Queuer>(note("late"), noting("update"));
    early.run(note("early"));
    top.run(note("scene"));
    game.step();
    EXPECT_EQ(log, "update0 scene0 early0 late0 after0 ");
}

TEST_F(Actions, OfAnActorSpawnedInAStepStartInTheNext) {
    scene.run(act::call([&] { scene.spawn<Actor>().run(note("born")); }));
    game.step(3);
    EXPECT_EQ(log, "born2 ");
}

TEST_F(Actions, ACutsceneDirectsActorsAndOutlivesThem) {
    scene.run(act::sequence(act::direct(actor, act::move_by({8, 0}, 4)), act::direct(actor, act::wait(1000)),
                            act::pan_to({1000, 1000}, 10), act::fade_scene_out(10), note("end")));
    game.step(6);
    EXPECT_EQ(actor.position(), Vec2(108, 100));
    actor.release();
    game.step(12);
    EXPECT_EQ(scene.scroller().view().center(), Vec2(1000, 1000));
    EXPECT_TRUE(scene.fading());
    game.step(20);
    EXPECT_EQ(log, "end27 ");  // The pan starts in step 7.
}

TEST_F(Actions, AnimatePlaysTheTagForTheFacingOnce) {
    const test::TempFolder folder;
    actor.set_sprite({.image = test::write_pose_sheet(folder, {"idle", "wind_up", "wind_up_left"})});
    actor.face({-1, 0});
    actor.run(
        act::sequence(act::animate("wind_up"), note("a"), act::animate(Animation{.from = 1, .to = 1}), note("b")));
    for (const int frame : {4, 4, 4, 5, 5, 5, 1}) {
        game.step();
        EXPECT_EQ(actor.sprite().frame, frame);
    }
    game.step(10);
    EXPECT_EQ(log, "a6 b12 ");
    actor.run(act::animate("wind_op"));
    EXPECT_ERROR(game.step(), "wind_op", "did you mean \"wind_up\"");
}

TEST_F(Actions, AGameCanWriteItsOwn) {
    struct Blink : Action {
        Progress start(const Cue& /*cue*/) override {
            left = 3;
            return Progress::running;
        }
        Progress advance(const Cue& cue) override {
            cue.actor().set_visible(--left % 2 == 0);
            return left > 0 ? Progress::running : Progress::done;
        }
        int left = 0;
    };
    actor.run(act::repeat(2, act::sequence(std::make_unique<Blink>(), note("round"))));
    game.step(2);
    EXPECT_FALSE(actor.visible());
    game.step(9);
    EXPECT_EQ(log, "round3 round6 ");
}

TEST_F(Actions, MisuseIsNamed) {
    EXPECT_ERROR(act::wait(-1), "-1 steps");
    EXPECT_ERROR(act::call({}), "null function");
    EXPECT_ERROR(actor.run(nullptr), "null action");
    EXPECT_ERROR(act::move_to({std::numeric_limits<float>::quiet_NaN(), 0}, 1), "not finite");
    scene.run(act::move_by({1, 0}, 1));
    EXPECT_ERROR(game.step(), "act::direct");
}

TEST(Cooldown, CanBeUsedOnceInEachWait) {
    Cooldown cooldown(3);
    std::string uses;
    for (int i = 0; i < 7; ++i, cooldown.step()) uses += cooldown.use() ? 'x' : '.';
    EXPECT_EQ(uses, "x..x..x");
}

struct Thinker : Actor {
    void update(Step& step) override { mind.update(step); }
    StateMachine<Thinker> mind{*this};
    std::string log;
};

struct Carry : StateMachine<Thinker>::State {
    explicit Carry(int given) : load(given) {}
    void enter(Thinker& owner) override { owner.log += "enter" + std::to_string(load) + " "; }
    void update(Thinker& owner, Step& /*step*/) override {
        if (steps() == 1) owner.mind.switch_to<Carry>(load + 1);
        owner.log += std::to_string(load) + ":" + std::to_string(steps()) + " ";
    }
    void exit(Thinker& owner) override { owner.log += "exit" + std::to_string(load) + " "; }
    int load;
};

struct Spin : StateMachine<Thinker>::State {
    void enter(Thinker& owner) override { owner.mind.switch_to<Spin>(); }
};

TEST_F(Actions, AStateCountsFromZeroAndItsSwitchCarriesValuesAfterItsUpdate) {
    auto& thinker = scene.spawn<Thinker>();
    game.step();
    thinker.mind.switch_to<Carry>(7);
    game.step(3);
    EXPECT_EQ(thinker.log, "enter7 7:0 7:1 exit7 enter8 8:0 ");
    EXPECT_EQ(thinker.mind.as<Carry>()->load, 8);
    EXPECT_FALSE(thinker.mind.in<Spin>());
    EXPECT_ERROR(thinker.mind.switch_to<Spin>(), "keep switching");
}

}  // namespace
}  // namespace butai
