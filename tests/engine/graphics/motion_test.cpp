#include "butai/graphics/animator.hpp"
#include "butai/graphics/particles.hpp"
#include "pictures.hpp"

namespace butai::test {
namespace {

using Direction = Animation::Direction;

class Sheets : public Studio {
public:
    Sheets() {
        add_picture("a.png", "rgb");
        folder.write("a.json", R"({"frames": [
            {"frame": {"x":0,"y":0,"w":1,"h":1}, "trimmed": true, "spriteSourceSize": {"x":2,"y":0,"w":1,"h":1},
             "sourceSize": {"w":3,"h":2}, "duration": 50},
            {"frame": {"x":1,"y":0,"w":2,"h":1}, "duration": 100}],
            "meta": {"image": "a.png", "frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "forward"}],
            "slices": [{"name": "hand", "keys": [{"frame": 1, "bounds": {"x":1,"y":0,"w":1,"h":1}}]}]}})");
    }
};

// The frame before each of `steps` steps, with `!` after the step that reports the end.
std::string run(Animator& animator, int steps) {
    std::string frames;
    for (int i = 0; i < steps; ++i) {
        frames += std::to_string(animator.frame());
        if (animator.step()) frames += '!';
    }
    return frames;
}

// At three steps a frame and three times the speed, each step is a frame.
std::string order(Direction direction, Play mode, int passes = 0) {
    Animator animator;
    animator.set_speed(3);
    animator.play({.from = 1, .to = 3, .milliseconds = 50, .direction = direction, .passes = passes}, mode);
    return run(animator, 8);
}

TEST_F(Sheets, ATrimmedFrameKeepsItsPlaceAlsoWhenFlipped) {
    EXPECT_EQ(measure(assets, Sprite{.image = "a.json"}), Size(3, 2));
    begin({3, 3});
    canvas.draw(Sprite{.image = "a.json"}, {});
    canvas.draw(Sprite{.image = "a.json", .flip_x = true, .flip_y = true}, {});
    canvas.draw(Sprite{.image = "a.json", .frame = 1}, {0, 2});
    EXPECT_EQ(shown(), "..r/r../gb.");
}

TEST_F(Sheets, ASliceBeginsAtItsKey) {
    const auto& sheet = assets.get<Sheet>("a.json");
    EXPECT_FALSE(sheet.slice("hand", 0));
    EXPECT_EQ(sheet.slice("hand", 1).value().bounds, Rect(1, 0, 1, 1));
}

TEST_F(Sheets, WhatIsNotThereIsNamed) {
    const auto& sheet = assets.get<Sheet>("a.json");
    EXPECT_ERROR(sheet.tag("wakl"), "a.json", "did you mean \"walk\"");
    EXPECT_ERROR(sheet.slice("hnad"), "no slice");
    EXPECT_ERROR(measure(assets, Sprite{.image = "a.json", .frame = 2}), "a.json", "no frame 2");
    folder.write("b.json", R"({"frames": [{"frame": {"x":2,"y":0,"w":2,"h":1}}], "meta": {"image": "a.png"}})");
    EXPECT_ERROR(assets.get<Sheet>("b.json"), "b.json", "frame 0 lies outside");
}

TEST_F(Sheets, EachFrameLastsItsOwnTimeAndPlayingAgainDoesNotRestart) {
    const auto& sheet = assets.get<Sheet>("a.json");
    Animator animator;
    animator.play(sheet, "walk");
    EXPECT_EQ(run(animator, 4), "0001");
    animator.play(sheet, "walk");
    EXPECT_EQ(run(animator, 7), "1111100");
    EXPECT_TRUE(animator.playing("walk"));
    animator.play(sheet, "walk", Play::once);
    EXPECT_EQ(run(animator, 9), "0111111!11");
    EXPECT_TRUE(animator.finished());
    animator.play(sheet, "walk", Play::once);
    EXPECT_EQ(run(animator, 4), "0001");
}

TEST(Animator, PlaysEachDirection) {
    EXPECT_EQ(order(Direction::forward, Play::loop), "12312312");
    EXPECT_EQ(order(Direction::reverse, Play::loop), "32132132");
    EXPECT_EQ(order(Direction::pingpong, Play::loop), "12321232");
    EXPECT_EQ(order(Direction::pingpong_reverse, Play::loop), "32123212");
    EXPECT_EQ(order(Direction::pingpong, Play::once), "12321!111");
    EXPECT_EQ(order(Direction::forward, Play::once, 2), "123123!33");
    EXPECT_EQ(order(Direction::pingpong, Play::once, 3), "1232123!3");
}

TEST(Animator, DoesNotDriftWhenAFrameIsNoWholeNumberOfSteps) {
    Animator animator;
    animator.play({.to = 9999, .milliseconds = 40});
    run(animator, 3600);
    EXPECT_EQ(animator.frame(), 60000 / 40);
}

using Sparks = Studio;

TEST_F(Sparks, MoveByGravityAndDragAndAreDrawnBetweenSteps) {
    Particles sparks(
        {.size = 1, .color = red, .fade = 0, .speed = 16, .variety = 0, .spread = 0, .gravity = {0, 8}, .drag = 0.5F});
    sparks.burst({0.5, 0.5}, 1);
    sparks.step();  // By (8, 4).
    sparks.step();  // By (4, 6).
    for (const auto& [blend, x, y] : {std::tuple{1.0F, 12, 10}, {0.5F, 10, 7}}) {
        begin({20, 20}, {}, blend);
        sparks.render(canvas);
        EXPECT_EQ(canvas.to_picture().at(x, y), red);
    }
}

TEST_F(Sparks, FadeOutAndEndWithTheirLife) {
    Particles sparks({.color = red, .fade = 0.5F, .life = 8, .speed = 0, .variety = 0});
    sparks.burst({1, 1}, 1);
    for (int i = 0; i < 6; ++i) sparks.step();
    begin({2, 2});
    sparks.render(canvas);
    EXPECT_TRUE(near(canvas.to_picture().at(0, 0), {255, 0, 0, 128}));
    sparks.step();
    EXPECT_EQ(sparks.count(), 1);
    sparks.step();
    EXPECT_EQ(sparks.count(), 0);
}

TEST_F(Sparks, AStreamCarriesFractionsAndStopsAtTheCapacity) {
    Particles sparks({.capacity = 20});
    for (int i = 0; i < 40; ++i) sparks.stream({}, 0.25F);
    EXPECT_EQ(sparks.count(), 10);
    sparks.burst({}, 2'000'000'000);
    EXPECT_EQ(sparks.count(), 20);
    EXPECT_ERROR(Particles({.drag = 2}), "drag");
}

TEST_F(Sparks, EqualSeedsGiveEqualClouds) {
    add_picture("leaf.png", "rg");
    const auto cloud = [&](std::uint64_t seed) {
        Particles sparks({.sprite = {"leaf.png", {1, 1}}, .frames = 2, .fade = 0, .life = 10}, seed);
        sparks.burst({16, 16}, 30);
        for (int i = 0; i < 6; ++i) sparks.step();
        begin({32, 32});
        sparks.render(canvas);
        return shown();
    };
    EXPECT_EQ(cloud(1), cloud(1));
    EXPECT_NE(cloud(1), cloud(2));
    EXPECT_EQ(cloud(1).find('r'), std::string::npos) << "past half its life, each shows the second frame";
}

TEST_F(Sheets, ListTheirFramesInOrder) {
    const auto frames = assets.get<Sheet>("a.json").frames();
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].milliseconds, 50);
    EXPECT_EQ(frames[1].source, Rect(1, 0, 2, 1));
}

TEST_F(Sparks, AimingTurnsOnlyTheNewOnesAndClearingRemovesAll) {
    Particles sparks({.size = 1, .color = red, .fade = 0, .speed = 2, .variety = 0, .spread = 0});
    sparks.burst({0.5, 0.5}, 1);
    sparks.aim(math::pi / 2);
    sparks.burst({0.5, 0.5}, 1);
    sparks.step();
    begin({3, 3});
    sparks.render(canvas);
    EXPECT_EQ(shown(), "..r/.../r..");
    sparks.clear();
    begin({3, 3});
    sparks.render(canvas);
    EXPECT_EQ(shown(), ".../.../...");
}

}  // namespace
}  // namespace butai::test
