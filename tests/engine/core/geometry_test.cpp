#include <climits>
#include <cmath>
#include <set>

#include "butai/core/color.hpp"
#include "butai/core/math.hpp"
#include "butai/core/random.hpp"
#include "butai/core/shapes.hpp"
#include "support/errors.hpp"

namespace butai {
namespace {

using ::testing::PrintToString;

TEST(Math, AgreesWithTheCLibrary) {
    for (int i = -20'000; i <= 20'000; ++i) {
        const float angle = static_cast<float>(i) * 0.0137F;
        ASSERT_NEAR(math::sin(angle), std::sin(double{angle}), 6e-8) << angle;
        ASSERT_NEAR(math::cos(angle), std::cos(double{angle}), 6e-8) << angle;
    }
    for (int y = -50; y <= 50; ++y) {
        for (int x = -50; x <= 50; ++x) {
            const Vec2 v{x, y};
            ASSERT_NEAR(math::atan2(v.y, v.x), std::atan2(y, x), 1.3e-7) << v;
        }
    }
    EXPECT_NEAR(math::sin(1e6F), std::sin(1e6), 6e-8);
}

TEST(Math, AnglesTurnTheShortWayRound) {
    EXPECT_NEAR(math::wrap_angle(math::radians(270)), math::radians(-90), 1e-6);
    EXPECT_NEAR(math::angle_between(math::radians(170), math::radians(-170)), math::radians(20), 1e-6);
    EXPECT_EQ(math::lerp(1e8F, 0.1F, 1), 0.1F);
}

TEST(Vec2, MeasuresAndTurnsWithYDown) {
    const Vec2 v{3, 4};
    EXPECT_EQ(v.length(), 5);
    EXPECT_EQ(v.normalized(), Vec2(0.6, 0.8));
    EXPECT_EQ(v.limited(2.5F), Vec2(1.5, 2));
    EXPECT_EQ(v.limited(9), v);
    EXPECT_EQ(v.perpendicular(), Vec2(-4, 3));
    EXPECT_LT(distance(v.rotated(math::pi / 2), {-4, 3}), 1e-6);
    EXPECT_FLOAT_EQ(Vec2(0, 1).angle(), math::pi / 2);
    EXPECT_EQ(dot(v, {2, 1}), 10);
    EXPECT_EQ(cross({1, 0}, {0, 1}), 1);
    EXPECT_EQ(2 * v - v / 2, Vec2(4.5, 6));
    EXPECT_EQ(PrintToString(v / 2), "(1.5, 2)");
}

TEST(Vec2, OfAnyLengthNormalizesWithoutNaN) {
    EXPECT_EQ(Vec2().normalized(), Vec2());
    EXPECT_EQ(Vec2().limited(0), Vec2());
    EXPECT_EQ(Vec2(1e-40, 0).normalized(), Vec2(1, 0));
    EXPECT_EQ(Vec2(0, -1e38).normalized(), Vec2(0, -1));
    EXPECT_FALSE(Vec2(0, std::nan("")).finite());
}

TEST(Rect, SideBySideSharesNoPoint) {
    const Rect left{0, 0, 16, 16};
    EXPECT_TRUE(left.contains({0, 0}));
    EXPECT_FALSE(left.contains({16, 8}));
    EXPECT_TRUE(left.moved({16, 0}).contains({16, 8}));
    EXPECT_EQ(left.grown(-2), Rect(2, 2, 12, 12));
}

TEST(Shape, OfEachKindHasBoundsAndMovesWhole) {
    const std::pair<Shape, Rect> cases[] = {{Rect{1, 2, 3, 4}, {1, 2, 3, 4}},
                                            {Circle{8, 8, 3}, {5, 5, 6, 6}},
                                            {Segment{9, 1, -1, 5}, {-1, 1, 10, 4}},
                                            {Point{2, 3}, {2, 3, 0, 0}}};
    for (const auto& [shape, bounds] : cases) {
        EXPECT_TRUE(shape.valid());
        EXPECT_EQ(shape.bounds(), bounds);
        EXPECT_EQ(shape.center(), bounds.center());
        EXPECT_EQ(shape.moved({10, -20}).bounds(), bounds.moved({10, -20}));
    }
    EXPECT_FALSE(Shape(Circle{0, 0, -1}).valid());
    EXPECT_FALSE(Shape(Point{std::nan(""), 0}).valid());
    EXPECT_ERROR(Shape(Circle{8, 8, 4}).rect(), "a Circle, not a Rect");
    EXPECT_EQ(PrintToString(Shape(Circle{8, 8, 4})), "Circle{8, 8, 4}");
}

TEST(Random, IsSplitmix64AndCarriesOnFromItsState) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(Random(random.state()).next(), 9817491932198370423U);
    EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU);
}

TEST(Random, ReachesBothEndsAndNothingPastThem) {
    Random random;
    std::set<int> seen;
    int hits = 0;
    for (int i = 0; i < 10'000; ++i) {
        seen.insert(random.between(-2, 2));
        hits += random.chance(0.25F) ? 1 : 0;
        ASSERT_FALSE(random.chance(0));
        ASSERT_TRUE(random.chance(1));
        ASSERT_NEAR(random.direction().length(), 1, 1e-6);
    }
    EXPECT_EQ(seen, (std::set{-2, -1, 0, 1, 2}));
    EXPECT_NEAR(hits, 2500, 175);  // Four standard deviations.
    EXPECT_NO_THROW(random.between(INT_MIN, INT_MAX));
    EXPECT_ERROR(random.below(0), "among 0");
    EXPECT_ERROR(random.between(2, 1), "between 2 and 1");
}

TEST(Random, APlaceInsideAnAreaIsInsideItFarFromTheOriginToo) {
    const Rect area{100'000, 100'000, 1, 1};
    Random random;
    for (int i = 0; i < 10'000; ++i) ASSERT_TRUE(area.contains(random.inside(area)));
    EXPECT_EQ(random.uniform(3, 3), 3);
}

TEST(Color, ReadsHexTextAndNothingElse) {
    EXPECT_EQ(Color::parse("#FF8000"), (Color{255, 128, 0}));
    EXPECT_EQ(Color::parse("ff800040"), (Color{255, 128, 0, 64}));
    for (const char* text : {"", "#", "#f80", "#ff80zz", "-f8000", "0xff80", " ff800"})
        EXPECT_FALSE(Color::parse(text));
    EXPECT_EQ(PrintToString(Color::hex(0x0a0b0c)), "#0a0b0cff");
}

TEST(Color, MixesToTheNearestValue) {
    const Color orange{255, 128, 0};
    EXPECT_EQ(orange * colors::white, orange);
    EXPECT_EQ(orange * orange, (Color{255, 64, 0}));
    EXPECT_EQ(lerp(colors::black, orange, 0.5F), (Color{128, 64, 0}));
    EXPECT_EQ(lerp(orange, colors::black, 7), colors::black);
    EXPECT_EQ(orange.faded(0.25F).a, 64);
    EXPECT_EQ(orange.faded(std::nanf("")).a, 0);
}

}  // namespace
}  // namespace butai
