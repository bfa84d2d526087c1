// Zoom, parallax, fading scenery, light and shadows: what a player sees of them.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "butai/scene/act.hpp"
#include "butai/scene/background_actor.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

class Scenery : public ::testing::Test {
protected:
    static constexpr Color green = Color::hex(0x00ff00);

    Scenery() {
        Picture(40, 40, green).write(folder.path("tree.png"));
        scene.set_background(colors::black);
    }
    // The part of the screen that is green.
    Rect green_part() {
        const Picture picture = play.picture();
        int left = picture.width();
        int top = picture.height();
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < picture.height(); y += 2) {
            for (int x = 0; x < picture.width(); x += 2) {
                if (picture.at(x, y) != green) continue;
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 2);
                bottom = std::max(bottom, y + 2);
            }
        }
        return {left, top, right - left, bottom - top};
    }

    TempFolder folder;
    Rehearsal play{field, {.assets = folder.path()}};
    Scene& scene = play.scene();
    Scroller& scroller = scene.scroller();
    const Sprite tree{.image = "tree.png"};
};

TEST_F(Scenery, AZoomEnlargesAboutTheMiddleOfTheView) {
    scene.spawn<BackgroundActor>(Vec2{700, 600}, tree);
    scroller.set_offset({-400, -400});
    EXPECT_EQ(green_part(), Rect(300, 200, 40, 40));
    scroller.set_zoom(2);
    play.step();
    EXPECT_EQ(scroller.zoom(), 2);
    EXPECT_EQ(scroller.view(), Rect(560, 490, 320, 180));
    EXPECT_EQ(green_part(), Rect(280, 220, 80, 80));
}

TEST_F(Scenery, AZoomedViewFollowsAndStaysInsideTheScene) {
    auto& hero = scene.spawn<Walker>(Vec2{900, 700}, Vec2{2, 0});
    scroller.follow(hero);
    scroller.set_zoom(0.5F);
    play.step(5);
    EXPECT_EQ(scroller.view().center(), hero.center());
    hero.set_position({0, 0});
    play.step();
    EXPECT_EQ(scroller.view(), Rect(0, 0, 1280, 720));
}

TEST_F(Scenery, AZoomOutOfRangeIsRefused) {
    for (const float zoom : {0.F, -1.F, 65.F, std::numeric_limits<float>::quiet_NaN()}) {
        EXPECT_ERROR(scroller.set_zoom(zoom), "from 1/64 to 64");
    }
    EXPECT_EQ(scroller.zoom(), 1);
}

TEST_F(Scenery, AViewThatStopsFollowingStays) {
    auto& hero = scene.spawn<Walker>(Vec2{600, 600}, Vec2{2, 0});
    scroller.follow(hero);
    play.step(5);
    const Vec2 left_at = hero.center();
    scroller.stop_following();
    play.step(5);
    hero.set_position({1500, 300});
    play.step();
    EXPECT_EQ(scroller.view().center(), left_at);
}

TEST_F(Scenery, FarThingsScrollSlowerAndAreInPlaceInTheMiddleOfTheView) {
    scene.spawn<BackgroundActor>(Vec2{700, 560}, tree).set_parallax({0.5F, 1});
    scroller.set_offset({-400, -400});
    EXPECT_EQ(green_part(), Rect(300, 160, 40, 40));
    scroller.set_offset({-500, -500});
    EXPECT_EQ(green_part(), Rect(250, 60, 40, 40));
}

TEST_F(Scenery, ATreeFadesOnlyWhileAPlayerIsBehindIt) {
    auto& oak = scene.spawn<BackgroundActor>(Vec2{100, 100}, tree, Rect{16, 32, 8, 8});
    auto& hero = scene.spawn<Walker>(Vec2{110, 105}, Vec2{}, Rect{0, 0, 8, 8}, Tags{"player"});
    scene.spawn<Walker>(Vec2{125, 105}, Vec2{}, Rect{0, 0, 8, 8});
    const auto green_later = [&] {
        play.step(20);
        return play.picture().at(102, 102).g;
    };
    EXPECT_EQ(green_later(), 255);
    oak.set_fades(true);
    EXPECT_NEAR(green_later(), 0.45 * 255, 2);
    hero.set_position({100, 136});  // In front of it.
    EXPECT_EQ(green_later(), 255);
    hero.set_position({110, 105});
    EXPECT_LT(green_later(), 255);
    oak.set_fades(false);
    EXPECT_EQ(green_later(), 255);
}

TEST_F(Scenery, ABackdropShowsAChangeToItsSprite) {
    auto& bush = scene.spawn<BackgroundActor>(Vec2{100, 100}, tree);
    bush.sprite().scale = {2, 1};
    EXPECT_EQ(std::as_const(bush).sprite().scale, Vec2(2, 1));
    EXPECT_EQ(green_part(), Rect(80, 100, 80, 40));
}

TEST_F(Scenery, AmbientLightDimsTheWorld) {
    scene.spawn<BackgroundActor>(Vec2{100, 100}, tree);
    EXPECT_EQ(scene.ambient(), colors::white);
    scene.set_ambient(Color::hex(0x808080));
    EXPECT_NEAR(play.picture().at(110, 110).g, 128, 2);
}

TEST_F(Scenery, AShadowLiesUnderTheFeetUnlessItIsTurnedOff) {
    scene.set_background(colors::white);
    auto& hero = scene.spawn<SpriteActor>(Vec2{100, 100}, tree, Rect{0, 0, 40, 40});
    EXPECT_EQ(std::as_const(hero).sprite().image, tree.image);
    EXPECT_EQ(hero.shadow(), 1);
    EXPECT_LT(play.picture().at(120, 142).r, 255);
    hero.set_shadow(0);
    EXPECT_EQ(play.picture().at(120, 142), colors::white);
}

TEST_F(Scenery, AnActionFadesTheSceneIn) {
    scene.spawn<Walker>(Vec2{}, Vec2{})
        .run(act::sequence(act::fade_scene_out(1, green), act::fade_scene_in(20, green)));
    play.step(11);
    EXPECT_NEAR(play.picture().at(5, 5).g, 128, 30);
    play.step(15);
    EXPECT_FALSE(scene.fading());
    EXPECT_EQ(play.picture().at(5, 5), colors::black);
}

}  // namespace
}  // namespace butai::test
