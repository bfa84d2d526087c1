#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "bench/workload.hpp"
#include "butai/core/random.hpp"
#include "collision/broad_phase/linear_quadtree.hpp"
#include "pairs.hpp"

namespace butai::detail {
namespace {

using Boxes = std::vector<Box>;
using Ids = std::vector<std::uint32_t>;

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

Box sized(float x, float y, float width, float height) { return {x, y, x + width, y + height}; }

/// At whole pixels, so that many boxes only touch.
Box small(Random& random, int side) {
    const Vec2 corner{random.below(side), random.below(side)};
    const Size size{random.below(33), random.below(33)};
    return sized(corner.x, corner.y, size.width, size.height);
}

/// A way to lay boxes out: given an ordinary box, its index and the world's side, the box to use instead.
struct Layout {
    const char* name;
    Box (*change)(Box box, int i, float side);
};

void PrintTo(const Layout& layout, std::ostream* out) { *out << layout.name; }

constexpr Layout layouts[] = {
    {"Scattered", [](Box b, int, float) { return b; }},
    {"OneFarAway", [](Box b, int i, float) { return i == 1 ? sized(1e6, -1e6, 9, 9) : b; }},
    {"EverFartherAway", [](Box b, int i, float) { return i < 12 ? sized(std::ldexp(1.0F, 10 * i), 0, 9, 9) : b; }},
    {"InOneCorner", [](Box b, int i, float) { return i % 50 ? b : sized(b.x0 * 300, b.y0 * 300, 900, 900); }},
    {"SomeSceneSized", [](Box b, int i, float side) { return i < 20 ? sized(-i, -i, side + 40, side + 40) : b; }},
    {"SomeIdentical", [](Box b, int i, float) { return i < 300 ? sized(50, 50, 16, 16) : b; }},
    {"NotExisting",
     [](Box b, int i, float) { return i % 3 == 0 ? b : Box{b.x0, b.y0, i % 3 == 1 ? not_a_number : -1, b.y1}; }},
    {"Infinite",
     [](Box b, int i, float) {
         const Box odd[] = {{-infinity, -infinity, infinity, infinity},
                            {b.x0, b.y0, infinity, b.y1},
                            {infinity, infinity, infinity, infinity},
                            {-infinity, b.y0, -infinity, b.y1},
                            {-3e38F, -3e38F, 3e38F, 3e38F}};
         return i < 10 ? odd[i % 5] : b;
     }},
    {"Huge",
     [](Box b, int, float side) {
         const auto blow_up = [side](float edge) { return (edge / (side + 32) - 0.5F) * 3e38F * 2; };
         return Box{blow_up(b.x0), blow_up(b.y0), blow_up(b.x1), blow_up(b.y1)};
     }},
    {"Minute", [](Box b, int, float) { return Box{b.x0 * 1e-30F, b.y0 * 1e-30F, b.x1 * 1e-30F, b.y1 * 1e-30F}; }},
    {"FarFromZero", [](Box b, int, float) { return Box{b.x0 + 1e8F, b.y0 - 1e8F, b.x1 + 1e8F, b.y1 - 1e8F}; }},
    {"InOneRow", [](Box b, int i, float) { return sized(i * 10, 0, b.x1 - b.x0, 16); }},
    {"LongAndThin", [](Box, int i, float side) { return sized(0, i * 0.25F, side, 0.25F); }},
    {"LongBothWays",
     [](Box, int i, float side) { return i % 2 ? sized(0, -i - 1, side * 99, 1) : sized(i, 0, 1, side * 99); }},
    {"Crossing", [](Box b, int i, float) { return i % 2 ? sized(b.x0, b.y0, 300, 0) : sized(b.x0, b.y0, 0, 300); }},
};

/// These overlap more the more there are, or share a leaf without being compared.
constexpr Layout piles[] = {
    {"Dense", [](Box b, int, float side) { return sized(b.x0 * 200 / side, b.y0 * 200 / side, b.x1 - b.x0, 20); }},
    {"Flat", [](Box, int i, float) { return Box{0, 0, 0, 0}.grown(i % 40 == 0 ? 1 : 0); }},
    {"FlatCrosses",
     [](Box, int i, float) {
         const Box kinds[] = {{-1, 0, 1, 0}, {0, -1, 0, 1}, {-1, -1, 1, 1}};
         return i % 10 < 3 ? kinds[i % 10] : Box{0, 0, 0, 0};
     }},
};

Boxes lay_out(const Layout& layout, int count, int seed) {
    Random random(seed);
    const int side = 1 + static_cast<int>(48 * std::sqrt(count));
    Boxes boxes(count);
    for (int i = 0; i < count; ++i) boxes[i] = layout.change(small(random, side), i, side);
    return boxes;
}

Pairs brute_force(const Boxes& probes, const Boxes& boxes) {
    Pairs pairs;
    const Box* others = boxes.data();
    const std::size_t count = boxes.size();
    for (std::uint32_t a = 0; a < probes.size(); ++a) {
        const Box box = probes[a];
        for (std::uint32_t b = &probes == &boxes ? a + 1 : 0; b < count; ++b) {
            if (overlap(box, others[b]) && box.exists() && others[b].exists()) pairs.push_back({a, b});
        }
    }
    return pairs;
}

Ids touching(const Box& area, const Boxes& boxes) {
    Ids ids;
    for (std::uint32_t id = 0; id < boxes.size() && area.exists(); ++id) {
        const Box& b = boxes[id];
        if (b.exists() && b.x0 <= area.x1 && area.x0 <= b.x1 && b.y0 <= area.y1 && area.y0 <= b.y1) ids.push_back(id);
    }
    return ids;
}

bool crosses(Vec2 from, Vec2 to, const Box& box) {
    double enter = 0;
    double leave = 1;
    const auto clip = [&](double start, double end, double low, double high) {
        if (start == end) return low <= start && start <= high;
        enter = std::max(enter, ((start < end ? low : high) - start) / (end - start));
        leave = std::min(leave, ((start < end ? high : low) - start) / (end - start));
        return enter <= leave;
    };
    return box.exists() && clip(from.x, to.x, box.x0, box.x1) && clip(from.y, to.y, box.y0, box.y1);
}

class QuadtreeOf : public ::testing::TestWithParam<Layout> {
protected:
    /// Runs `check` on trees of several sizes. The same two trees are rebuilt, so leftovers would show.
    void for_each_size(const auto& check) {
        for (const int count : {1500, 0, 1, 2, 17, 40, 257, 600}) {
            SCOPED_TRACE(count);
            boxes = lay_out(GetParam(), count, count);
            others = lay_out(GetParam(), count + 30, count + 1);
            std::reverse(others.begin() + 15, others.end());
            others.resize(30 + count / 20);
            others.push_back({-infinity, -infinity, infinity, infinity});
            simd.build(boxes);
            plain.build(boxes);
            check();
        }
    }

    Boxes boxes;
    Boxes others;
    LinearQuadtree simd;
    LinearQuadtree plain{LinearQuadtree::Kernel::plain};
};

TEST_P(QuadtreeOf, FindsEachOverlappingPairOnce) {
    for_each_size([&] {
        Pairs found{{7, 7}};
        Pairs twin;
        simd.pairs(found);
        plain.pairs(twin);
        EXPECT_TRUE(sorted(found) == brute_force(boxes, boxes));
        EXPECT_TRUE(found == twin);
    });
}

TEST_P(QuadtreeOf, FindsWhatEachProbeOverlapsOnce) {
    for_each_size([&] {
        Pairs found{{7, 7}};
        Pairs twin;
        simd.probe(others, found);
        plain.probe(others, twin);
        EXPECT_TRUE(sorted(found) == brute_force(others, boxes));
        EXPECT_TRUE(found == twin);
    });
}

TEST_P(QuadtreeOf, MissesAndRepeatsNothingInARoughMatch) {
    const auto expect_all_once = [](const Pairs& rough, const Pairs& exact) {
        const Pairs found = sorted(rough);
        EXPECT_TRUE(std::includes(found.begin(), found.end(), exact.begin(), exact.end(), before));
        EXPECT_TRUE(std::adjacent_find(found.begin(), found.end()) == found.end());
    };
    for_each_size([&] {
        Pairs found;
        Pairs twin;
        simd.pairs(found, LinearQuadtree::Match::roughly);
        plain.pairs(twin, LinearQuadtree::Match::roughly);
        EXPECT_TRUE(found == twin);
        expect_all_once(found, brute_force(boxes, boxes));
        simd.probe(others, found, LinearQuadtree::Match::roughly);
        plain.probe(others, twin, LinearQuadtree::Match::roughly);
        EXPECT_TRUE(found == twin);
        expect_all_once(found, brute_force(others, boxes));
    });
}

TEST_P(QuadtreeOf, FindsWhatTouchesAnAreaOrAPointOnce) {
    for_each_size([&] {
        for (const Box& other : others) {
            for (const Box& area : {other, other.grown(150), Box{other.x1, other.y0, other.x1, other.y0}}) {
                Ids found;
                Ids twin;
                simd.query(area, found);
                plain.query(area, twin);
                ASSERT_EQ(found, twin);
                std::ranges::sort(found);
                ASSERT_EQ(found, touching(area, boxes));
            }
        }
    });
}

TEST_P(QuadtreeOf, MissesNothingOnASegment) {
    for_each_size([&] {
        for (std::size_t i = 1; i < others.size(); ++i) {
            const Vec2 from{others[i - 1].x0, others[i - 1].y1};
            const Vec2 to{others[i].x1, others[i].y0};
            if (!from.finite() || !to.finite()) continue;
            Ids found;
            Ids twin;
            simd.along(from, to, found);
            plain.along(from, to, twin);
            ASSERT_EQ(found, twin);
            for (std::uint32_t id = 0; id < boxes.size(); ++id) {
                if (!crosses(from, to, boxes[id])) continue;
                ASSERT_EQ(std::ranges::equal_range(found, id).size(), 1U) << id << " from " << from << " to " << to;
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Boxes, QuadtreeOf, ::testing::ValuesIn(layouts), ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Piles, QuadtreeOf, ::testing::ValuesIn(piles), ::testing::PrintToStringParamName());

TEST(LinearQuadtree, WorksInProportionToItsBoxesAndHits) {
    constexpr int count = 50'000;
    LinearQuadtree tree;
    Pairs found;
    for (const Layout& layout : layouts) {
        const Boxes boxes = lay_out(layout, count, 1);
        tree.build(boxes);
        tree.pairs(found);
        EXPECT_LE(tree.entries(), 16U * count) << layout.name;
        // At worst a box shares its leaf with a crowd, and meets half of it.
        EXPECT_LE(tree.neighbors(), QuadtreeTuning::crowd / 2 * count + 32 * found.size()) << layout.name;
        const std::size_t hits = found.size();
        tree.pairs(found, LinearQuadtree::Match::roughly);
        EXPECT_LE(found.size(), hits + QuadtreeTuning::rough_pairs * count) << layout.name;
    }
}

TEST(LinearQuadtree, TakesManyProbesAtOnce) {
    for (const Layout& layout : {layouts[0], layouts[1], layouts[4], piles[0]}) {
        const Boxes boxes = lay_out(layout, 1000, 1);
        const Boxes probes = lay_out(layout, 700, 2);
        LinearQuadtree tree;
        Pairs found;
        tree.build(boxes);
        tree.probe(probes, found);
        EXPECT_TRUE(sorted(found) == brute_force(probes, boxes)) << layout.name;
    }
}

TEST(LinearQuadtree, AMillionPointsInOnePlaceOverlapOnlyWhatSurroundsThem) {
    Boxes boxes(1'000'000, Box{5, 5, 5, 5});
    boxes.push_back({0, 0, 9, 9});
    LinearQuadtree tree;
    Pairs found;
    tree.build(boxes);
    tree.pairs(found);
    EXPECT_EQ(found.size(), 1'000'000U);
}

TEST(LinearQuadtree, ALongDiagonalFindsOnlyWhatIsNearIt) {
    for (const Layout& layout : {layouts[0], layouts[1]}) {
        const Boxes boxes = lay_out(layout, 40'000, 1);
        LinearQuadtree tree;
        Ids found;
        tree.build(boxes);
        tree.along({-1e9, -1e9}, {1e9, 1e9}, found);
        EXPECT_GT(found.size(), 100U);
        EXPECT_LT(found.size(), boxes.size() / 20);
    }
}

TEST(LinearQuadtree, QueriesAppend) {
    const Boxes boxes{{0, 0, 4, 4}};
    LinearQuadtree tree;
    Ids found{9, 0};
    tree.query({0, 0, 1, 1}, found);
    tree.build(boxes);
    tree.query({4, 4, 4, 4}, found);
    tree.along({2, 2}, {2, 2}, found);
    tree.along({2, 2}, {infinity, 2}, found);
    tree.along({2, 2}, {not_a_number, 2}, found);
    tree.along({not_a_number, 2}, {2, 2}, found);
    EXPECT_EQ(found, (Ids{9, 0, 0, 0, 0}));
}

TEST(LinearQuadtree, GivesTheBenchmarkScenesTheirKnownPairs) {
    const struct {
        const char* scene;
        std::size_t count;
        std::uint64_t checksum;
    } known[] = {{"uniform", 189, 0x4d86c4ad8},
                 {"clustered", 801, 0x1518ec78ac},
                 {"mixed", 360, 0x8e41f9812},
                 {"static", 34, 0x1a88f922},
                 {"lines", 276, 0x762032b78}};
    for (const auto& [scene, count, checksum] : known) {
        bench::Workload workload(scene, 1000);
        for (int step = 0; step < 61; ++step) workload.move();
        LinearQuadtree tree;
        Pairs found;
        tree.build(workload.boxes());
        tree.pairs(found);
        std::erase_if(found, [&](IdPair pair) { return pair.a >= workload.movers(); });
        EXPECT_EQ(found.size(), count) << scene;
        EXPECT_EQ(bench::checksum(found), checksum) << scene;
    }
}

}  // namespace
}  // namespace butai::detail
