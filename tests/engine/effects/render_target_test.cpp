#include "butai/graphics/render_target.hpp"

#include <cmath>

#include "../graphics/pictures.hpp"
#include "butai/core/math.hpp"
#include "graphics/offscreen.hpp"

namespace butai::test {
namespace {

using RenderTargets = Studio;

TEST_F(RenderTargets, KeepWhatIsPaintedAsOneCanvasWouldShowIt) {
    const Picture tile = from_letters("rg/b.");
    const std::function<void(Canvas&)> strokes[] = {
        [](Canvas& on) { on.fill(Circle{64, 64, 30}, green); },
        [&](Canvas& on) { on.draw(tile, {120, 60}, {.size = {20, 8}, .rotation = math::pi / 2}); },
        [](Canvas& on) { on.line({-9, 99}, {400, 0}, red, 3); },
        [](Canvas& on) { on.fill(Rect{55, 55, 20, 20}, blue.faded(0.5F)); }};
    fx::RenderTarget target(assets, {150, 100});
    begin(target.size());
    for (const auto& stroke : strokes) {
        target.paint(stroke);
        stroke(canvas);
    }
    const Picture wanted = canvas.to_picture();
    EXPECT_TRUE(target.to_picture() == wanted);
    begin(target.size());
    target.render(canvas);
    EXPECT_TRUE(canvas.to_picture() == wanted);
}

TEST_F(RenderTargets, AreShownAtAPlaceInTheWorldAndClearedInPartOrWhole) {
    fx::RenderTarget moved(assets, {1, 1});
    fx::RenderTarget made(assets, {1000, 70});
    made.paint([](Canvas& on) { on.fill(Rect{894, 63, 3, 2}, red); });
    moved = std::move(made);
    fx::RenderTarget target = std::move(moved);
    const auto seen = [&] {
        begin({4, 2}, {.offset = {-900, -60}});
        target.render(canvas, {7, -3});
        return shown();
    };
    EXPECT_EQ(seen(), ".rrr/.rrr");
    target.clear({895, 0, 999, 64});
    EXPECT_EQ(seen(), ".r../.rrr");
    target.clear();
    EXPECT_EQ(seen(), "..../....");
    EXPECT_EQ(count(target.to_picture(), red), 0);
}

TEST_F(RenderTargets, RefuseMisuseAndStayAsTheyWere) {
    EXPECT_ERROR(fx::RenderTarget(assets, {0, 9}), "0x9");
    EXPECT_ERROR(fx::RenderTarget(assets, {60000, 60000}), "60000x60000");
    fx::RenderTarget target(assets, {2, 1});
    const auto nested = [&](Canvas& on) {
        on.fill(Rect{0, 0, 1, 1}, red);
        target.paint([](Canvas&) {});
    };
    EXPECT_ERROR(target.paint(nested), "inside its own paint");
    EXPECT_ERROR(target.clear({std::nanf(""), 0, 1, 1}), "NaN");
    EXPECT_ERROR(target.render(canvas, {}, std::nanf("")), "NaN");
    target.paint([](Canvas& on) { on.fill(Rect{1, 0, 1, 1}, blue); });
    EXPECT_EQ(to_letters(target.to_picture()), ".b");
}

TEST_F(RenderTargets, OneThatChangesInEveryFrameNeitherGrowsTheAtlasNorEmptiesIt) {
    const Picture scenery(8, 8, green);
    fx::RenderTarget target(assets, {256, 64});
    detail::Offscreen screen({256, 64});
    const auto place_of_scenery = [&] {
        return screen.painter().atlas().find(scenery.shared_pixels(), {0, 0, 8, 8}, 0).area;
    };
    std::optional<detail::Area> place;
    for (int frame = 0; frame < 140; ++frame) {  // Enough tiles for three pages.
        const Color color{static_cast<std::uint8_t>(frame), 0, 0};
        target.paint([&](Canvas& on) { on.fill(Rect{{}, on.size()}, color); });
        begin({256, 64});
        target.render(canvas);
        screen.paint(canvas);
        ASSERT_EQ(screen.picture({255, 63, 1, 1}).at(0, 0), color);
        ASSERT_LE(screen.painter().atlas().rows(), 1040);
        if (!place) place = place_of_scenery();
        ASSERT_EQ(place_of_scenery(), *place);
    }
}

TEST(Atlas, GivesBackTheRoomOfWhatHasNotBeenDrawnForHalfAMinute) {
    const Picture scenery(2048, 1024, Color{0, 255, 0});
    detail::Offscreen screen({8, 8});
    detail::Atlas& atlas = screen.painter().atlas();
    for (int i = 0; i < 8; ++i) atlas.find(scenery.shared_pixels(), {i % 4 * 512, i / 4 * 512, 512, 512}, 0);
    for (int frame = 0; frame < 1700; ++frame) atlas.begin_frame();
    EXPECT_GT(atlas.rows(), 2048);
    for (int frame = 0; frame < 200; ++frame) atlas.begin_frame();
    EXPECT_EQ(atlas.rows(), 0);
}

}  // namespace
}  // namespace butai::test
