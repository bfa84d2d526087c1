#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include "butai/core/error.hpp"
#include "collision/broad_phase/linear_quadtree.hpp"
#include "collision/broad_phase/quadtree_kernel.hpp"

namespace butai::detail {

template <class Loops>
class LinearQuadtree::Builder {
public:
    explicit Builder(LinearQuadtree& tree) : tree_(tree), layout_(tree.layout_) {}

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
        for (std::uint32_t i = 0; i < count; ++i) boxes[i] = layout_.boxes[layout_.ids[first + i].id()];

        const Grid grid = fit_grid(boxes, Loops::survey(boxes));
        if (grid.columns == 1 && grid.rows == 1) return 0;
        const std::uint32_t first_new = entries_;
        add_grid(grid, boxes);
        // The new entries hold places in the crowd. They take the crowd's ids, and inherit its "continues" bits.
        for (std::uint32_t entry = first_new; entry < entries_; ++entry) {
            EntryId& entry_id = layout_.ids[entry];
            entry_id.bits = layout_.ids[first + entry_id.id()].bits | entry_id.continues();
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
        // One more slot counts the boxes that do not exist.
        std::uint32_t* starts = make_room(layout_.starts, grid.end_leaf + 2) + grid.first_leaf;
        const std::span counts(starts + 1, grid.end_leaf - grid.first_leaf + 1);
        starts[0] = entries_;
        std::ranges::fill(counts, 0);
        emit_homes(grid, boxes, counts);
        const std::size_t made = emit_straddlers(grid, boxes, counts);
        const std::uint32_t missing = counts.back();
        counts_to_cursors(counts);
        sort(boxes.size(), made, missing, counts);
    }

    /// Makes and counts an entry for each box in its top left leaf, and notes the boxes that go beyond it.
    void emit_homes(const Grid& grid, std::span<const Box> boxes, std::span<std::uint32_t> counts) {
        const Loops loops(grid);
        const std::uint32_t* column_keys = &layout_.keys[grid.first_key];
        const std::uint32_t* row_keys = column_keys + grid.columns;
        std::uint32_t* keys = make_room(tree_.unsorted_.keys, boxes.size() + 3);
        Outline* outlines = make_room(tree_.unsorted_.outlines, boxes.size() + 3);
        std::uint64_t* straddlers = make_room(tree_.straddlers_, boxes.size() / 64 + 1);
        std::fill_n(straddlers, boxes.size() / 64 + 1, 0);

        const std::size_t whole = boxes.size() / 4 * 4;
        std::array<Box, 4> last{};
        std::ranges::copy(boxes.subspan(whole), last.begin());
        for (std::size_t id = 0; id < boxes.size(); id += 4) {
            const Homes homes = loops.homes(id < whole ? &boxes[id] : last.data());
            const auto key = [&](int n) { return column_keys[homes.columns[n]] + row_keys[homes.rows[n]]; };
            keys[id] = key(0);
            keys[id + 1] = key(1);
            keys[id + 2] = key(2);
            keys[id + 3] = key(3);
            for (std::uint32_t missing = homes.existing ^ 15; missing != 0; missing &= missing - 1) {
                keys[id + std::countr_zero(missing)] = counts.size() - 1;
            }
            std::memcpy(outlines + id, homes.outlines.data(), sizeof homes.outlines);
            straddlers[id / 64] |= std::uint64_t{homes.straddling & homes.existing} << id % 64;
        }
        for (const std::uint32_t key : std::span(keys, boxes.size())) ++counts[key];
    }

    /// Makes and counts the entries in those boxes' other leaves. Returns how many there are.
    std::size_t emit_straddlers(const Grid& grid, std::span<const Box> boxes, std::span<std::uint32_t> counts) {
        const Loops loops(grid);
        const std::uint32_t* column_keys = &layout_.keys[grid.first_key];
        const std::uint32_t* row_keys = column_keys + grid.columns;
        std::vector<Extra>& extras = tree_.unsorted_.extras;
        std::size_t made = 0;
        for (std::size_t word = 0; word <= boxes.size() / 64; ++word) {
            for (std::uint64_t bits = tree_.straddlers_[word]; bits != 0; bits &= bits - 1) {
                const EntryId entry_id{static_cast<std::uint32_t>(word * 64 + std::countr_zero(bits))};
                const Steps steps = loops.steps(boxes[entry_id.bits]);
                steps.beyond_home([&](int column, int row, bool from_left, bool from_above) {
                    Extra& extra = make_room(extras, made + 1)[made];
                    extra.key = column_keys[column] + row_keys[row];
                    extra.outline = Loops::outline(steps, column, row);
                    extra.entry_id = entry_id.continued(from_left, from_above);
                    ++counts[extra.key];
                    ++made;
                });
            }
        }
        return made;
    }

    void counts_to_cursors(std::span<std::uint32_t> counts) {
        std::uint32_t end = entries_;
        std::uint32_t largest = 0;
        for (std::uint32_t& slot : counts.first(counts.size() - 1)) {
            largest = std::max(largest, slot);
            end += std::exchange(slot, end);
        }
        counts.back() = entries_ = end;
        if (largest > QuadtreeTuning::crowd) crowds_end_ = layout_.grids.size();
    }

    /// A counting sort by key onto the end of the layout. Boxes that do not exist land past that end.
    void sort(std::size_t homes, std::size_t extras, std::size_t missing, std::span<std::uint32_t> cursors) {
        Outline* outlines = make_room(layout_.outlines, entries_ + missing + 32);
        EntryId* ids = make_room(layout_.ids, entries_ + missing);
        const Unsorted& unsorted = tree_.unsorted_;
        const auto place = [&](std::uint32_t key, Outline outline, EntryId entry_id) {
            const std::uint32_t to = cursors[key]++;
            outlines[to] = outline;
            ids[to] = entry_id;
        };
        // Once the layout outgrows the cache, each entry's place is asked for a little ahead.
        constexpr std::size_t ahead = 16;
        const std::size_t prefetched = homes > QuadtreeTuning::cached_boxes ? homes - ahead : 0;
        std::uint32_t id = 0;
        for (; id < prefetched; ++id) {
            const std::uint32_t soon = cursors[unsorted.keys[id + ahead]];
            Loops::prefetch(outlines + soon);
            Loops::prefetch(ids + soon);
            place(unsorted.keys[id], unsorted.outlines[id], {id});
        }
        for (; id < homes; ++id) place(unsorted.keys[id], unsorted.outlines[id], {id});
        for (const auto [key, outline, entry_id] : std::span(unsorted.extras.data(), extras))
            place(key, outline, entry_id);
    }

    LinearQuadtree& tree_;
    QuadtreeLayout& layout_;
    std::uint32_t entries_ = 0;
    std::size_t crowds_end_ = 0;  // No grid from this one on has a crowded leaf.
};

void LinearQuadtree::build(std::span<const Box> boxes) {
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
