#include <gtest/gtest.h>

#include "butai/graphics/canvas.hpp"
#include "butai/scene/act.hpp"
#include "butai/testing/rehearsal.hpp"

namespace butai {
namespace {

struct Runner : Actor {
    Runner() : Actor({1000, 1000}, Rect{0, 0, 8, 8}) {}
    void update(Step& step) override {
        move_by({4, 0});
        const PlayerInput& input = step.input().player(slot);
        log += input.pressed("dash") ? 'P' : input.held("dash") ? 'h' : input.released("dash") ? 'R' : '.';
        if (input.pressed("dash") && !input.held("dash")) log += '?';
    }
    void render(Canvas& canvas) const override { canvas.fill(Rect{drawn_position(canvas), {8, 8}}, colors::white); }
    std::string log;
    int slot = 0;
};

class HitStop : public testing::Test {
protected:
    /// Where the runner shows.
    Vec2 shown(float blend) {
        Canvas canvas(game.game().assets(), game.game().view_size());
        game.game().render(canvas, blend);
        const Picture picture = canvas.to_picture();
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                if (picture.at(x, y) == colors::white) return {x, y};
            }
        }
        ADD_FAILURE() << "the runner does not show";
        return {};
    }

    Rehearsal game{Size{2000, 2000}, {.view_size = {64, 64}}};
    Scene& scene = game.scene();
    Runner& runner = scene.spawn<Runner>();
};

TEST_F(HitStop, FreezesActorsAndActionsForThatManySteps) {
    scene.run(act::call([&] {
        scene.hit_stop(3);
        scene.hit_stop(1);
    }));
    runner.run(act::move_by({0, 10}, 10));
    game.step(4);
    EXPECT_EQ(runner.position(), Vec2(1004, 1001));
    EXPECT_FALSE(scene.in_hit_stop());
    game.step();
    EXPECT_EQ(runner.position(), Vec2(1008, 1002));
}

TEST_F(HitStop, NothingTremblesButTheShakeAndAFadeGoOn) {
    scene.scroller().set_offset({-980, -980});
    game.step(2);
    scene.hit_stop(20);
    game.step();
    for (const float blend : {0.0F, 0.5F, 1.0F}) EXPECT_EQ(shown(blend), Vec2(28, 20));
    scene.scroller().shake(8, 4);
    game.step();
    EXPECT_NEAR(distance(shown(1), {28, 20}), 8, 1);
    scene.fade_in(5);
    game.step(5);
    EXPECT_EQ(shown(1), Vec2(28, 20));
}

TEST_F(HitStop, ATapWithinItIsPressedThenReleasedAfter) {
    runner.slot = 1;
    scene.hit_stop(5);
    game.tap("dash", 1);
    game.step(7);
    EXPECT_EQ(runner.log, "PR.");
}

TEST_F(HitStop, APressOrAReleaseWithinItArrivesOnce) {
    scene.hit_stop(3);
    game.hold("dash");
    game.step(5);
    scene.hit_stop(3);
    game.step(4);
    scene.hit_stop(3);
    game.let_go("dash");
    game.step(5);
    EXPECT_EQ(runner.log, "PhhR.");
}

}  // namespace
}  // namespace butai
