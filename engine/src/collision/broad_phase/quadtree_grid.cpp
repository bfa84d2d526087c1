#include "collision/broad_phase/quadtree_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace butai::detail {
namespace {

using Tuning = QuadtreeTuning;

/// The stretch of an axis on which boxes can be told apart: from the first end of a box to the last start of one.
/// A huge box does not widen it, and in a subdivided leaf it lies within that leaf.
struct Stretch {
    double from;
    double to;

    Stretch(float first_end, float last_start) : from(finite(first_end)), to(std::max(from, finite(last_start))) {}

    static double finite(float edge) {
        return std::clamp(edge, std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max());
    }
    double length() const { return to - from; }
    double share(double size) const { return length() > 0 ? size / length() : 1; }
    double share(double start, double end) const { return share(std::min(end, to) - std::max(start, from)); }
    float scale(int leaves) const { return length() > 0 ? std::min(leaves * 256 / length(), 1e37) : 1; }
};

/// The mean box, as shares of the grid.
struct Shares {
    double width = 0;
    double height = 0;
    double area = 0;
};

Shares clipped_shares(std::span<const Box> boxes, const Stretch& x, const Stretch& y, double count) {
    Shares sum;
    for (const Box& box : boxes) {
        if (!box.exists()) continue;
        const double width = std::max(0.0, x.share(box.x0, box.x1));
        const double height = std::max(0.0, y.share(box.y0, box.y1));
        sum = {sum.width + width, sum.height + height, sum.area + width * height};
    }
    return {sum.width / count, sum.height / count, sum.area / count};
}

double most_leaves_along(double share) {
    if (share > Tuning::pile_share) return 1;
    return std::clamp(1 / (Tuning::leaf_over_box * share + 1e-9), 2.0, Tuning::most_leaves);
}

/// Square leaves if the boxes allow; otherwise what one axis cannot take goes to the other.
void cut(Grid& grid, double leaves, double aspect, const Shares& mean) {
    leaves = std::min(leaves, std::max(4.0, Tuning::area_entries / (mean.area + 1e-9)));
    const double most_columns = std::min(leaves, most_leaves_along(mean.width));
    const double most_rows = std::min(leaves, most_leaves_along(mean.height));
    const double columns = std::clamp(std::sqrt(leaves * aspect), 1.0, most_columns);
    grid.rows = static_cast<int>(std::lround(std::clamp(leaves / columns, 1.0, most_rows)));
    grid.columns = static_cast<int>(std::lround(std::clamp(leaves / grid.rows, 1.0, most_columns)));
}

/// Moves bit n of a 16-bit number to bit 2n.
std::uint32_t spread(std::uint32_t bits) {
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

}  // namespace

Grid fit_grid(std::span<const Box> boxes, const Survey& survey) {
    const Stretch x(survey.least.x1, survey.most.x0);
    const Stretch y(survey.least.y1, survey.most.y0);
    const double count = survey.count;
    const double leaves = count / Tuning::boxes_per_leaf;

    Grid grid{.left = static_cast<float>(x.from), .top = static_cast<float>(y.from)};
    if (leaves >= 2) {
        const double aspect = y.length() > 0 ? x.length() / y.length() : leaves;
        // The survey's sums count what lies outside the grid too, so only when they would limit it is a second pass
        // due.
        const Shares rough{x.share(survey.widths / count), y.share(survey.heights / count),
                           x.share(y.share(survey.areas / count))};
        cut(grid, leaves, aspect, {});
        const bool roomy = rough.width * grid.columns * Tuning::leaf_over_box <= 1 &&
                           rough.height * grid.rows * Tuning::leaf_over_box <= 1 &&
                           rough.area * leaves <= Tuning::area_entries;
        if (!roomy) cut(grid, leaves, aspect, clipped_shares(boxes, x, y, count));
    }
    grid.scale_x = x.scale(grid.columns);
    grid.scale_y = y.scale(grid.rows);
    return grid;
}

void write_morton_tables(const Grid& grid, std::uint32_t* tables) {
    // Bits interleave as far as the shorter side has any, so that a long narrow grid wastes few keys.
    const auto shared = std::bit_width(static_cast<std::uint32_t>(std::min(grid.columns, grid.rows) - 1));
    const auto key = [shared](std::uint32_t place, int axis) {
        return spread(place & ((1U << shared) - 1)) << axis | (place >> shared) << (2 * shared);
    };
    for (int column = 0; column < grid.columns; ++column) tables[column] = key(column, 0);
    for (int row = 0; row < grid.rows; ++row) tables[grid.columns + row] = key(row, 1);
}

}  // namespace butai::detail
