// The scroller, and how a scene is drawn under it.

#include <gtest/gtest.h>

#include <set>

#include "butai/graphics/canvas.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

constexpr Color red = Color::hex(0xff0000);
constexpr Color blue = Color::hex(0x0000ff);

class Block : public Walker {
public:
    Block(Vec2 at, Vec2 stride, Color color) : Walker(at, stride, Rect{0, 0, 8, 8}, {"event"}), color_(color) {}
    void render(Canvas& canvas) const override { canvas.fill(Rect{drawn_position(canvas), {8, 8}}, color_); }

private:
    Color color_;
};

class View : public ::testing::Test {
protected:
    Picture frame(float blend) {
        Canvas canvas(play.game().assets());
        play.game().render(canvas, blend);
        return canvas.to_picture();
    }
    // The first column of `color` on a row.
    static int left_of(const Picture& picture, Color color, int row) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.at(x, row) == color) return x;
        }
        return -1;
    }

    Rehearsal play{field};
    Scene& scene = play.scene();
    Scroller& scroller = scene.scroller();
};

TEST_F(View, ABumpNeverShakesTheViewAndATeleportSnaps) {
    scene.spawn<Wall>(Segment{700, 0, 700, 1500});
    auto& hero = scene.spawn<Walker>(Vec2{600, 600}, Vec2{7, 0});
    scroller.follow(hero);
    for (int i = 0; i < 20; ++i) {
        play.step();
        ASSERT_EQ(scroller.view().center(), hero.center());
    }
    hero.set_position({1500, 300});
    play.step();
    EXPECT_EQ(scroller.view().center(), hero.center());
}

TEST_F(View, MarginsMoveOnlyEnoughAndCenterThoseWhoCannotFit) {
    auto& one = scene.spawn<Walker>(Vec2{980, 734}, Vec2{4, 0});
    scroller.follow(one, Follow::margin);
    play.step();  // The first step centers the view.
    play.step(52);
    EXPECT_EQ(scroller.offset(), (Vec2{-680, -570}));
    play.step(10);
    EXPECT_EQ(scroller.view().right(), one.bounds().right() + 96);

    auto& two = scene.spawn<Walker>(Vec2{400, 734}, Vec2{});
    scroller.also_follow(two);
    play.step();
    EXPECT_EQ(scroller.view().center(), (one.center() + two.center()) / 2);
}

TEST_F(View, ASmallSceneOrRoomIsCentered) {
    scroller.follow(scene.spawn<Walker>(Vec2{10, 10}, Vec2{}));
    scene.set_size({320, 1000});
    play.step();
    EXPECT_EQ(scroller.offset(), (Vec2{160, 0}));
    scroller.lock_to({0, 100, 320, 200});
    play.step();
    EXPECT_EQ(scroller.view().center(), (Vec2{160, 200}));
}

TEST_F(View, APanArrivesOnTimeAndResumes) {
    auto& hero = scene.spawn<Walker>(Vec2{600, 600}, Vec2{});
    scroller.follow(hero);
    play.step();
    scroller.pan_to({1016, 616}, 20);
    play.step(10);
    EXPECT_EQ(scroller.view().center(), (Vec2{816, 616}));
    play.step(10);
    EXPECT_FALSE(scroller.gliding());
    EXPECT_EQ(scroller.view().center(), (Vec2{1016, 616}));
    scroller.pan_back(5);
    play.step(5);
    EXPECT_EQ(scroller.view().center(), hero.center());
}

TEST_F(View, AShakeIsOnlyDrawn) {
    scene.spawn<Block>(Vec2{100, 100}, Vec2{}, red);
    const Picture still = frame(1);
    const std::uint64_t hash = play.game().hash();
    scroller.shake(6, 10);
    play.step();
    EXPECT_FALSE(frame(1) == still);
    EXPECT_EQ(scroller.offset(), Vec2{});
    EXPECT_EQ(play.game().hash(), hash);
    play.step(11);
    EXPECT_TRUE(frame(1) == still);
}

TEST_F(View, ASlowHeroNeverTremblesAndPropsKeepTheirSpacing) {
    scene.spawn<Block>(Vec2{650.3, 560}, Vec2{}, blue);
    scene.spawn<Block>(Vec2{700.7, 640}, Vec2{}, blue);
    scroller.follow(scene.spawn<Block>(Vec2{600.2, 600}, Vec2{0.62, 0}, red));
    play.step(5);
    std::set<int> places;
    std::set<int> spacings;
    for (int i = 0; i < 40; ++i) {
        play.step();
        const Picture picture = frame(static_cast<float>(i % 4 + 1) / 4);
        places.insert(left_of(picture, red, 180));
        spacings.insert(left_of(picture, blue, 220) - left_of(picture, blue, 140));
    }
    EXPECT_EQ(places, std::set<int>{316});
    EXPECT_EQ(spacings, std::set<int>{51});
}

TEST_F(View, MotionIsInterpolatedButATeleportIsNot) {
    auto& block = scene.spawn<Block>(Vec2{100, 100}, Vec2{8, 0}, red);
    play.step();
    EXPECT_EQ(left_of(frame(0.25F), red, 102), 102);
    block.set_position({300, 100});
    EXPECT_EQ(left_of(frame(0.25F), red, 102), 300);

    play.step();
    play.game().push<Scene>().set_below(Below::paused);
    play.step();
    EXPECT_EQ(left_of(frame(0.25F), red, 102), 308);
}

TEST_F(View, ActorsAreDrawnByLayerThenFeetThenSpawnOrder) {
    auto& first = scene.spawn<Block>(Vec2{100, 101}, Vec2{}, red);
    auto& second = scene.spawn<Block>(Vec2{100, 100}, Vec2{}, blue);
    EXPECT_EQ(frame(1).at(104, 104), red);
    second.set_position({100, 101});
    EXPECT_EQ(frame(1).at(104, 104), blue);
    first.set_layer(1);
    EXPECT_EQ(frame(1).at(104, 104), red);
}

TEST_F(View, AFadeCoversThePicture) {
    scene.set_background(colors::white);
    scene.fade_out(10, blue);
    play.step(5);
    EXPECT_NEAR(frame(1).at(5, 5).r, 128, 2);
    play.step(5);
    EXPECT_FALSE(scene.fading());
    EXPECT_EQ(frame(1).at(5, 5), blue);
}

}  // namespace
}  // namespace butai::test
