#include <algorithm>
#include <bit>
#include <cmath>

#include "collision/broad_phase/linear_quadtree.hpp"
#include "collision/broad_phase/quadtree_kernel.hpp"

namespace butai::detail {
namespace {

/// One axis of a piece of a segment. In doubles, so that halving it stays on the line.
struct Run {
    double from;
    double to;
    double error;  ///< How far halving may have drifted.

    Run(double start, double end) : Run(start, end, (std::abs(start) + std::abs(end)) * 1e-14) {}
    Run(double start, double end, double drift) : from(start), to(end), error(drift) {}

    Run first_half() const { return {from, (from + to) / 2, error}; }
    Run second_half() const { return {(from + to) / 2, to, error}; }
    /// Covers the rounding to float as well.
    double margin() const { return error + (std::abs(from) + std::abs(to)) * 2e-7; }
    bool worth_halving() const { return std::abs(to - from) > 4 * margin(); }
    float low() const { return narrow(std::min(from, to) - margin()); }
    float high() const { return narrow(std::max(from, to) + margin()); }

    static float narrow(double value) {
        constexpr double largest = std::numeric_limits<float>::max();
        return static_cast<float>(std::clamp(value, -largest, largest));
    }
};

template <class Loops>
class Search {
public:
    Search(const QuadtreeLayout& layout, std::vector<std::uint32_t>& out) : layout_(layout), out_(out) {}

    /// `entry_id` has only the "continues" bits of `area` in the leaf that `grid` subdivides.
    void in_area(const Grid& grid, const Box& area, EntryId entry_id = {}) {
        scan(grid, area, Loops(grid).steps(area), entry_id,
             [&](const Grid& child, EntryId here) { in_area(child, area, here); });
    }

    /// Halves the segment until each piece's box is a thin strip of leaves. An id may be found more than once.
    void on_segment(const Grid& grid, const Run& x, const Run& y) {
        const Box area{x.low(), y.low(), x.high(), y.high()};
        if (!touch(area, layout_.bounds)) return;
        const Steps steps = Loops(grid).steps(area);
        if (std::min(steps.x1 - steps.x0, steps.y1 - steps.y0) > 256 && x.worth_halving() && y.worth_halving()) {
            on_segment(grid, x.first_half(), y.first_half());
            on_segment(grid, x.second_half(), y.second_half());
        } else {
            scan(grid, area, steps, {}, [&](const Grid& child, EntryId) { on_segment(child, x, y); });
        }
    }

private:
    void scan(const Grid& grid, const Box& area, const Steps& steps, EntryId entry_id, const auto& enter) {
        for (int row = steps.first_row(); row <= steps.last_row(); ++row) {
            for (int column = steps.first_column(); column <= steps.last_column(); ++column) {
                const std::uint32_t leaf = layout_.leaf_at(grid, column, row);
                const EntryId here = entry_id.continued(column != steps.first_column(), row != steps.first_row());
                if (const Grid* child = layout_.child_of(leaf)) {
                    enter(*child, here);
                } else {
                    scan_leaf(leaf, area, Loops::outline(steps, column, row), here);
                }
            }
        }
    }

    void scan_leaf(std::uint32_t leaf, const Box& area, Outline outline, EntryId entry_id) {
        const std::uint32_t end = layout_.starts[leaf + 1];
        for (std::uint32_t first = layout_.starts[leaf]; first < end; first += 16) {
            std::uint32_t mask = Loops::touching(outline, &layout_.outlines[first], low_bits(end - first));
            for (; mask != 0; mask &= mask - 1) {
                const EntryId other = layout_.ids[first + std::countr_zero(mask)];
                if (!entry_id.met_before(other) && touch(area, layout_.boxes[other.id()])) out_.push_back(other.id());
            }
        }
    }

    const QuadtreeLayout& layout_;
    std::vector<std::uint32_t>& out_;
};

}  // namespace

void LinearQuadtree::query(const Box& area, std::vector<std::uint32_t>& out) const {
    if (layout_.grids.empty() || !area.exists() || !touch(area, layout_.bounds)) return;
    if (kernel_ == Kernel::simd) {
        Search<SimdKernel>(layout_, out).in_area(layout_.grids.front(), area);
    } else {
        Search<PlainKernel>(layout_, out).in_area(layout_.grids.front(), area);
    }
}

void LinearQuadtree::along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const {
    if (layout_.grids.empty()) return;
    if (!from.finite() || !to.finite()) {
        // With a NaN, one edge of this box is NaN too, and it finds nothing.
        query({std::min(from.x, to.x), std::min(from.y, to.y), std::max(to.x, from.x), std::max(to.y, from.y)}, out);
        return;
    }
    const auto before = std::ssize(out);
    if (kernel_ == Kernel::simd) {
        Search<SimdKernel>(layout_, out).on_segment(layout_.grids.front(), {from.x, to.x}, {from.y, to.y});
    } else {
        Search<PlainKernel>(layout_, out).on_segment(layout_.grids.front(), {from.x, to.x}, {from.y, to.y});
    }
    std::sort(out.begin() + before, out.end());
    out.erase(std::unique(out.begin() + before, out.end()), out.end());
}

}  // namespace butai::detail
