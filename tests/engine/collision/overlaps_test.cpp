#include "butai/collision/overlaps.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <limits>
#include <sstream>

#include "butai/core/files.hpp"
#include "butai/core/random.hpp"
#include "collision/narrow_phase/convex.hpp"
#include "support/places.hpp"

namespace butai {
namespace {

Shape read_shape(std::istream& in) {
    std::string kind;
    float x = 0;
    float y = 0;
    float a = 0;
    float b = 0;
    in >> kind >> x >> y;
    if (kind == "point") return Point{x, y};
    in >> a;
    if (kind == "circle") return Circle{x, y, a};
    in >> b;
    return kind == "rect" ? Shape(Rect{x, y, a, b}) : Shape(Segment{x, y, a, b});
}

// The table's verdicts were worked out in exact fractions. BUTAI_SHAPE_PAIRS names another table to check.
TEST(Overlaps, AgreesWithExactArithmeticOnEveryPairing) {
    const char* other = std::getenv("BUTAI_SHAPE_PAIRS");
    std::istringstream rows(
        files::read_text(other != nullptr ? other : test::source_path("tests/fixtures/shapes/pairs.tsv")));
    int count = 0;
    for (std::string row; std::getline(rows, row); ++count) {
        std::istringstream in(row);
        const Shape a = read_shape(in);
        const Shape b = read_shape(in);
        std::string verdict;
        in >> verdict;
        ASSERT_EQ(overlaps(a, b), verdict == "yes") << row;
        ASSERT_EQ(overlaps(b, a), verdict == "yes") << row;
    }
    EXPECT_GE(count, 3000);
}

TEST(Overlaps, AShapeThatIsNotANumberOverlapsNothing) {
    EXPECT_FALSE(overlaps(Circle{std::numeric_limits<float>::quiet_NaN(), 0, 5}, Rect{-9, -9, 18, 18}));
}

bool inside_by_crossings(const Polygon& polygon, Vec2 p) {
    bool inside = false;
    Vec2 a = polygon.points.back();
    for (const Vec2 b : polygon.points) {
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) inside = !inside;
        a = b;
    }
    return inside;
}

TEST(Polygon, ItsPiecesFillItEvenIfItCrossesItself) {
    Random random(5);
    for (int round = 0; round < 100; ++round) {
        Polygon polygon;
        for (int i = random.between(3, 12); i > 0; --i) polygon.points.push_back({random.below(20), random.below(20)});
        std::vector<detail::Convex> pieces;
        detail::split(polygon, pieces);
        for (int i = 0; i < 100; ++i) {
            const Vec2 p = random.inside({0, 0, 20, 20});
            int holders = 0;
            for (const auto& piece : pieces) holders += detail::overlaps(detail::Convex{}, piece, p) ? 1 : 0;
            ASSERT_EQ(holders, inside_by_crossings(polygon, p) ? 1 : 0) << "polygon " << round << " at " << p;
        }
    }
}

}  // namespace
}  // namespace butai
