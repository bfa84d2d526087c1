#include <algorithm>
#include <string>

#include "butai/core/error.hpp"
#include "collision/quadtree.hpp"
#include "collision/quadtree_kernel.hpp"

namespace butai::detail {

template <class Loops>
class Quadtree::Builder {
public:
    explicit Builder(Quadtree& tree) : tree_(tree), layout_(tree.layout_) {}

    void build() {
        const Survey survey = Loops::survey(layout_.boxes);
        if (survey.count == 0) return;
        layout_.bounds = {survey.least.x0, survey.least.y0, survey.most.x1, survey.most.y1};
        add_grid(fit_grid(layout_.boxes, survey), layout_.boxes);

        const std::size_t budget = QuadtreeTuning::most_entries * survey.count;
        for (std::size_t next = 0; next < crowds_end_; ++next) {
            const Grid grid = layout_.grids[next];
            for (std::uint32_t leaf = grid.first_leaf; leaf < grid.end_leaf; ++leaf) {
                if (!layout_.crowded(leaf)) continue;
                const std::uint32_t child = entries_ < budget ? subdivide(leaf) : 0;
                make_room(layout_.children, leaf + 1)[leaf] = child;
            }
        }
    }

private:
    /// Returns the index of the new grid, or 0 if the leaf's boxes cannot be told apart.
    std::uint32_t subdivide(std::uint32_t leaf) {
        const std::uint32_t first = layout_.starts[leaf];
        const std::uint32_t count = layout_.starts[leaf + 1] - first;
        const std::span boxes(make_room(tree_.crowd_boxes_, count), count);
        for (std::uint32_t i = 0; i < count; ++i) boxes[i] = layout_.boxes[layout_.tags[first + i].id()];

        const Grid grid = fit_grid(boxes, Loops::survey(boxes));
        if (grid.columns == 1 && grid.rows == 1) return 0;
        const std::uint32_t first_new = entries_;
        add_grid(grid, boxes);
        // The new tags hold places in the crowd. They take its ids, and inherit its "continues" bits.
        for (std::uint32_t entry = first_new; entry < entries_; ++entry) {
            Tag& tag = layout_.tags[entry];
            tag.bits = layout_.tags[first + tag.id()].bits | tag.continues();
        }
        return static_cast<std::uint32_t>(layout_.grids.size() - 1);
    }

    void add_grid(Grid grid, std::span<const Box> boxes) {
        if (!layout_.grids.empty()) {
            const Grid& last = layout_.grids.back();
            grid.first_key = last.first_key + last.columns + last.rows;
            grid.first_leaf = last.end_leaf + 1;
        }
        write_morton_tables(grid, make_room(layout_.keys, grid.first_key + grid.columns + grid.rows) + grid.first_key);
        grid.end_leaf = layout_.leaf_at(grid, grid.columns - 1, grid.rows - 1) + 1;
        layout_.grids.push_back(grid);

        // A leaf's count, and then its cursor, is kept in the next leaf's slot, which so ends up as that one's start.
        std::uint32_t* starts = make_room(layout_.starts, grid.end_leaf + 1) + grid.first_leaf;
        const std::span counts(starts + 1, grid.end_leaf - grid.first_leaf);
        starts[0] = entries_;
        std::ranges::fill(counts, 0);
        sort(emit(grid, boxes, counts.data()), counts);
    }

    /// Makes and counts an entry for each leaf that a box touches: first its top left leaf, then the rest.
    std::span<const Unsorted> emit(const Grid& grid, std::span<const Box> boxes, std::uint32_t* counts) {
        const Loops loops(grid);
        const std::uint32_t* column_keys = &layout_.keys[grid.first_key];
        const std::uint32_t* row_keys = column_keys + grid.columns;
        Unsorted* entries = make_room(tree_.unsorted_, boxes.size());
        std::size_t made = 0;
        const auto add = [&](const Steps& steps, int column, int row, Tag tag) {
            const std::uint32_t key = column_keys[column] + row_keys[row];
            entries[made++] = {key, Loops::outline(steps, column, row), tag};
            ++counts[key];
        };

        std::uint32_t* straddlers = make_room(tree_.straddlers_, boxes.size());
        std::size_t straddling = 0;
        for (std::uint32_t id = 0; id < boxes.size(); ++id) {
            if (!Loops::exists(boxes[id])) continue;
            const Steps steps = loops.steps(boxes[id]);
            add(steps, steps.first_column(), steps.first_row(), {id});
            straddlers[straddling] = id;
            straddling += steps.straddles();
        }

        for (const std::uint32_t id : std::span(straddlers, straddling)) {
            const Steps steps = loops.steps(boxes[id]);
            const int left = steps.first_column();
            const int top = steps.first_row();
            const int right = steps.last_column();
            const int rest = (right - left + 1) * (steps.last_row() - top + 1) - 1;
            entries = make_room(tree_.unsorted_, made + rest);
            // One flat loop, as its length is nearly always 1 while its direction cannot be predicted.
            for (int n = 0, column = left, row = top; n < rest; ++n) {
                const int wraps = column == right;
                row += wraps;
                column += 1 - wraps * (right - left + 1);
                add(steps, column, row, Tag{id}.continued(column != left, row != top));
            }
        }
        return {entries, made};
    }

    /// A counting sort by key onto the end of the layout.
    void sort(std::span<const Unsorted> entries, std::span<std::uint32_t> counts) {
        std::uint32_t end = entries_;
        std::uint32_t largest = 0;
        for (std::uint32_t& slot : counts) {
            const std::uint32_t count = slot;
            slot = end;
            end += count;
            largest = std::max(largest, count);
        }
        entries_ = end;
        if (largest > QuadtreeTuning::crowd) crowds_end_ = layout_.grids.size();

        Outline* outlines = make_room(layout_.outlines, end + 16);
        Tag* tags = make_room(layout_.tags, end);
        for (const Unsorted entry : entries) {
            const std::uint32_t place = counts[entry.key]++;
            outlines[place] = entry.outline;
            tags[place] = entry.tag;
        }
    }

    Quadtree& tree_;
    QuadtreeLayout& layout_;
    std::uint32_t entries_ = 0;
    std::size_t crowds_end_ = 0;  // No grid from this one on has a crowded leaf.
};

void Quadtree::build(std::span<const Box> boxes) {
    constexpr std::size_t most = 1U << 26;
    if (boxes.size() > most) throw Error("too many bodies: the limit is " + std::to_string(most));
    layout_.boxes = boxes;
    layout_.grids.clear();
    if (kernel_ == Kernel::simd) {
        Builder<SimdKernel>(*this).build();
    } else {
        Builder<PlainKernel>(*this).build();
    }
}

}  // namespace butai::detail
