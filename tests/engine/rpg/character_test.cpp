#include "butai/rpg/character.hpp"

#include <gtest/gtest.h>

#include "butai/scene/wall.hpp"
#include "butai/testing/rehearsal.hpp"
#include "support/errors.hpp"
#include "support/pose_sheet.hpp"

namespace butai {
namespace {

const std::vector<std::string> tags{"idle_down",   "idle", "walk_left", "walk_up", "walk",
                                    "attack_down", "hurt", "death",     "held",    "wind_up"};

class Characters : public testing::Test {
protected:
    Characters() {
        goblin.on<PoseEnded>(
            [this](const PoseEnded& ended) { ends += ended.pose.str() + std::to_string(game.scene().steps()) + " "; });
    }
    Character& spawn(Vec2 center, const Shape& area = Rect{-8, -8, 16, 16}) {
        return game.scene().spawn<Character>(center, Sprite{.image = sheet}, area);
    }
    /// The tag that shows after one more step.
    std::string next_tag() {
        game.step();
        return tags[goblin.sprite().frame / 2];
    }

    test::TempFolder folder;
    std::string sheet = test::write_pose_sheet(folder, tags);
    Rehearsal game{Size{1000, 1000}};
    Character& goblin = spawn({100, 100});
    std::string ends;
};

TEST_F(Characters, ShowTheTagForTheFacingThenThePlainOneThenIdle) {
    EXPECT_EQ(next_tag(), "idle_down");
    goblin.walk_toward({100, 0});
    EXPECT_EQ(next_tag(), "walk_up");
    goblin.walk_toward(goblin.center() + Vec2{-50, -50});
    EXPECT_EQ(next_tag(), "walk_left");
    goblin.walk_toward({900, 100});
    EXPECT_EQ(next_tag(), "walk");
    EXPECT_EQ(next_tag(), "idle");
    goblin.play("attack");
    EXPECT_EQ(next_tag(), "idle");
    EXPECT_EQ(goblin.pose(), Name("attack"));
}

TEST_F(Characters, DeathOutranksHurtHurtAttackAndAttackWalk) {
    const std::vector<Name> ranks{"idle", "walk", "attack", "hurt", "death"};
    for (std::size_t high = 1; high < ranks.size(); ++high) {
        goblin.play(ranks[high]);
        goblin.play(ranks[high - 1]);
        game.step();
        EXPECT_EQ(goblin.pose(), ranks[high]);
        goblin.play(ranks[high - 1]);
        game.step();
        EXPECT_EQ(goblin.pose(), high == 1 ? ranks[0] : ranks[high]);
    }
    EXPECT_EQ(ends, "");
}

TEST_F(Characters, AskingAgainDoesNotRestartAndTheEndIsToldOnce) {
    for (const int frame : {10, 10, 10, 11, 11, 11}) {
        goblin.play("attack");
        game.step();
        EXPECT_EQ(goblin.sprite().frame, frame);
        goblin.face({1, 0});
    }
    EXPECT_EQ(next_tag(), "idle");
    game.step(20);
    EXPECT_EQ(ends, "attack6 ");
}

TEST_F(Characters, PlayOtherTagsLoopedOrOnceAndNameAnUnknownOne) {
    for (int i = 0; i < 10; ++i) {
        goblin.play("held");
        EXPECT_EQ(next_tag(), "held");
    }
    EXPECT_EQ(next_tag(), "idle_down");
    goblin.play("wind_up");
    game.step(10);
    EXPECT_EQ(ends, "wind_up17 ");
    goblin.play("helt");
    EXPECT_ERROR(game.step(), "helt", "did you mean \"held\"");
}

TEST_F(Characters, StayDeadWhileTheShadowFadesOverNinetySteps) {
    goblin.play("death");
    game.step(6 + 45);
    EXPECT_FLOAT_EQ(goblin.shadow(), 0.5F);
    goblin.play("hurt");
    game.step(45);
    EXPECT_EQ(goblin.shadow(), 0);
    EXPECT_EQ(goblin.sprite().frame, 15);
    EXPECT_EQ(ends, "death6 ");
    goblin.reset_pose();
    EXPECT_EQ(next_tag(), "idle_down");
    EXPECT_EQ(goblin.shadow(), 1);
}

TEST_F(Characters, AWindUpKeepsItsLengthWhenHurtShowsOverIt) {
    goblin.run("attack",
               act::sequence(act::animate("wind_up"), act::move_to({160, 100}, 12, ease::out_quad), act::wait(20)));
    EXPECT_EQ(next_tag(), "wind_up");
    goblin.play("hurt");
    for (int i = 0; i < 5; ++i) EXPECT_EQ(next_tag(), "hurt");
    EXPECT_EQ(goblin.position(), Vec2(100, 100));
    game.step(12 + 19);
    EXPECT_EQ(goblin.position(), Vec2(160, 100));
    EXPECT_TRUE(goblin.running("attack"));
    game.step();
    EXPECT_FALSE(goblin.running("attack"));
}

TEST_F(Characters, WalkToAPointWithoutOvershootingAndKeepTheirFacingThere) {
    for (const float x : {98.0F, 96.0F, 95.0F}) {
        EXPECT_FALSE(goblin.walk_toward({95, 100}));
        game.step();
        EXPECT_EQ(goblin.center(), Vec2(x, 100));
    }
    EXPECT_TRUE(goblin.walk_toward({95, 100}));
    EXPECT_TRUE(goblin.walk_toward({95, 110}, 10));
    EXPECT_EQ(goblin.facing(), Vec2(-1, 0));
}

TEST_F(Characters, PassEachOtherHeadOnAndGoRoundOneWhoStands) {
    auto& other = spawn({300, 100});
    spawn({260, 102}, Circle{0, 0, 10});
    goblin.run(act::walk_to({300, 100}));
    other.run(act::walk_to({100, 100}));
    game.step(140);
    EXPECT_LT(distance(goblin.center(), {300, 100}), 0.02);
    EXPECT_LT(distance(other.center(), {100, 100}), 0.02);
}

TEST_F(Characters, ARingOfThemCrossesThroughItsMiddle) {
    std::vector<std::pair<Character*, Vec2>> walkers;
    for (int i = 0; i < 12; ++i) {
        const Vec2 out = Vec2::from_angle(static_cast<float>(i) * 0.5236F) * 120;
        walkers.emplace_back(&spawn(Vec2{500, 500} + out), Vec2{500, 500} - out);
        walkers.back().first->run(act::walk_to(walkers.back().second));
    }
    game.step(400);
    for (const auto& [walker, goal] : walkers) EXPECT_LT(distance(walker->center(), goal), 0.02);
}

TEST_F(Characters, AWalkThatCannotArriveGivesUp) {
    game.scene().spawn<Wall>(Rect{128, 0, 4, 1000});
    goblin.run("go", act::walk_to({300, 100}));
    game.step(10 + 60);
    EXPECT_TRUE(goblin.running("go"));
    game.step();
    EXPECT_FALSE(goblin.running("go"));
}

}  // namespace
}  // namespace butai
