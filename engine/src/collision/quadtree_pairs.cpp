#include <algorithm>
#include <bit>

#include "collision/quadtree.hpp"
#include "collision/quadtree_kernel.hpp"

namespace butai::detail {
namespace {

bool has_width(const Box& box) { return box.x0 < box.x1; }
bool has_height(const Box& box) { return box.y0 < box.y1; }

/// Without a branch, as the order of two ids cannot be predicted.
IdPair in_order(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t low = a < b ? a : b;
    return {low, a ^ b ^ low};
}

}  // namespace

/// Compares outlines 16 at a time, queues what may overlap, and settles the queue in batches with the exact boxes.
template <class Loops>
class Quadtree::Matcher {
public:
    Matcher(Quadtree& tree, std::vector<IdPair>& out) : tree_(tree), layout_(tree.layout_), out_(out) {}

    void pairs() {
        for (const Grid& grid : layout_.grids) {
            for (std::uint32_t leaf = grid.first_leaf; leaf < grid.end_leaf; ++leaf) {
                const std::uint32_t first = layout_.starts[leaf];
                const std::uint32_t end = layout_.starts[leaf + 1];
                if (layout_.crowded(leaf) && (layout_.child_of(leaf) || pair_flat_pile(first, end))) continue;
                if (end - first > 1) pair_leaf(first, end);
            }
        }
        settle<Source::tree>();
    }

    void probe(std::span<const Box> probes) {
        probes_ = probes;
        const Grid& root = layout_.grids.front();
        const Loops loops(root);
        // A group's leaves are all asked for before any is read, as in a large tree most are out of the cache.
        std::array<Visit, 32> visits;
        for (std::uint32_t index = 0; index < probes.size();) {
            std::size_t planned = 0;
            for (; index < probes.size() && planned < visits.size(); ++index) {
                const Box& box = probes[index];
                if (!Loops::exists(box) || !Loops::overlaps(box, layout_.bounds)) continue;
                const Steps steps = loops.steps(box);
                const std::uint32_t leaf = layout_.leaf_at(root, steps.first_column(), steps.first_row());
                const std::uint32_t first = layout_.starts[leaf];
                Loops::prefetch(&layout_.outlines[first]);
                Loops::prefetch(&layout_.outlines[first + 16]);
                visits[planned++] = {steps, index, first, layout_.starts[leaf + 1] - first};
            }
            for (const Visit& visit : std::span(visits.data(), planned)) probe_root(root, visit);
            if (queued_ >= batch) settle<Source::probes>();
        }
        settle<Source::probes>();
    }

private:
    /// Where the first box of each pair is from.
    enum class Source { tree, probes };
    static constexpr std::size_t batch = 512;

    /// A probe, and the entries of its top left leaf.
    struct Visit {
        Steps steps;
        std::uint32_t index;
        std::uint32_t first;
        std::uint32_t count;
    };

    void pair_leaf(std::uint32_t first, std::uint32_t end) {
        const Outline* outlines = layout_.outlines.data();
        const Tag* tags = layout_.tags.data();
        // In runs of 32 entries, so that one word can track how many are left in the leaf.
        for (std::size_t run = first; run + 1 < end; run += 32) {
            for (std::size_t ahead = run + 1; ahead < end; ahead += 16) {
                Candidates* next = make_room(tree_.queue_, batch + 32) + queued_;
                std::uint64_t left = low_bits(end - ahead);
                const std::size_t count = std::min<std::size_t>(end - ahead, 32);
                for (std::size_t n = 0; n < count; ++n, left >>= 1) {
                    const std::uint32_t mask = Loops::touching(outlines[run + n], outlines + ahead + n, left);
                    *next = {tags[run + n], static_cast<std::uint32_t>(ahead + n), mask};
                    next += mask != 0;
                }
                queued_ = next - tree_.queue_.data();
                if (queued_ >= batch) settle<Source::tree>();
            }
        }
    }

    /// Points and segments can pile up without overlapping. If most of a leaf is such, tests only the kinds that can
    /// overlap, and returns true.
    bool pair_flat_pile(std::uint32_t first, std::uint32_t end) {
        const auto wide = [&](Tag tag) { return has_width(layout_.boxes[tag.id()]); };
        const auto tall = [&](Tag tag) { return has_height(layout_.boxes[tag.id()]); };
        const std::span<const Tag> leaf(&layout_.tags[first], end - first);
        const auto solids = std::ranges::count_if(leaf, [&](Tag tag) { return wide(tag) && tall(tag); });
        if (static_cast<std::size_t>(solids) > leaf.size() / 2) return false;

        Tag* const sorted = make_room(tree_.crowd_tags_, leaf.size());
        const auto take = [&](Tag* to, bool width, bool height) {
            return std::ranges::copy_if(leaf, to, [&](Tag t) { return wide(t) == width && tall(t) == height; }).out;
        };
        Tag* const level = take(sorted, true, true);
        Tag* const upright = take(level, true, false);
        Tag* const points = take(upright, false, true);
        Tag* const last = take(points, false, false);
        for (const Tag* tag = sorted; tag < level; ++tag) pair_exactly(*tag, {tag + 1, last});
        for (const Tag* tag = level; tag < upright; ++tag) pair_exactly(*tag, {upright, points});
        return true;
    }

    void pair_exactly(Tag tag, std::span<const Tag> others) {
        for (const Tag other : others) {
            if (!tag.met_before(other) && Loops::overlaps(layout_.boxes[tag.id()], layout_.boxes[other.id()])) {
                out_.push_back(in_order(tag.id(), other.id()));
            }
        }
    }

    /// Most probes lie in one small leaf, which takes no loop.
    void probe_root(const Grid& root, const Visit& visit) {
        const Steps& steps = visit.steps;
        if (steps.straddles() || visit.count > 32) return probe_grid(root, steps, {visit.index});
        const Outline outline = Loops::outline(steps, steps.first_column(), steps.first_row());
        const Outline* others = &layout_.outlines[visit.first];
        const std::uint64_t wanted = low_bits(visit.count);
        const std::uint32_t mask =
            Loops::touching(outline, others, wanted) | Loops::touching(outline, others + 16, wanted >> 16) << 16;
        enqueue({{visit.index}, visit.first, mask});
    }

    void enqueue(const Candidates& item) {
        make_room(tree_.queue_, queued_ + 1)[queued_] = item;
        queued_ += item.mask != 0;
    }

    void probe_grid(const Grid& grid, const Steps& steps, Tag tag) {
        for (int row = steps.first_row(); row <= steps.last_row(); ++row) {
            for (int column = steps.first_column(); column <= steps.last_column(); ++column) {
                const std::uint32_t leaf = layout_.leaf_at(grid, column, row);
                const Tag here = tag.continued(column != steps.first_column(), row != steps.first_row());
                if (const Grid* child = layout_.child_of(leaf)) {
                    probe_grid(*child, Loops(*child).steps(probes_[tag.id()]), here);
                } else {
                    probe_leaf(leaf, Loops::outline(steps, column, row), here);
                }
            }
        }
    }

    void probe_leaf(std::uint32_t leaf, Outline outline, Tag tag) {
        const std::uint32_t end = layout_.starts[leaf + 1];
        for (std::uint32_t other = layout_.starts[leaf]; other < end; other += 16) {
            const std::uint32_t mask = Loops::touching(outline, &layout_.outlines[other], low_bits(end - other));
            enqueue({tag, other, mask});
        }
    }

    /// Each round tests one candidate of every item and keeps the items that have more, so that nothing branches.
    template <Source From>
    void settle() {
        const Box* boxes = layout_.boxes.data();
        const Box* firsts = From == Source::tree ? boxes : probes_.data();
        const Tag* tags = layout_.tags.data();
        Candidates* queue = tree_.queue_.data();
        IdPair* found = make_room(tree_.found_, queued_);
        while (queued_ > 0) {
            std::size_t kept = 0;
            std::size_t hits = 0;
            for (const Candidates item : std::span(queue, queued_)) {
                const Tag other = tags[item.first + std::countr_zero(item.mask)];
                const std::uint32_t a = item.tag.id();
                const std::uint32_t b = other.id();
                found[hits] = From == Source::tree ? in_order(a, b) : IdPair{a, b};
                const std::size_t overlaps = Loops::overlaps(firsts[a], boxes[b]);
                hits += overlaps & static_cast<std::size_t>(!item.tag.met_before(other));
                const std::uint32_t rest = item.mask & (item.mask - 1);
                queue[kept] = {item.tag, item.first, rest};
                kept += rest != 0;
            }
            out_.insert(out_.end(), found, found + hits);
            queued_ = kept;
        }
    }

    Quadtree& tree_;
    const QuadtreeLayout& layout_;
    std::vector<IdPair>& out_;
    std::span<const Box> probes_;
    std::size_t queued_ = 0;
};

void Quadtree::pairs(std::vector<IdPair>& out) {
    out.clear();
    if (kernel_ == Kernel::simd) {
        Matcher<SimdKernel>(*this, out).pairs();
    } else {
        Matcher<PlainKernel>(*this, out).pairs();
    }
}

void Quadtree::probe(std::span<const Box> probes, std::vector<IdPair>& out) {
    out.clear();
    if (layout_.grids.empty()) return;
    if (kernel_ == Kernel::simd) {
        Matcher<SimdKernel>(*this, out).probe(probes);
    } else {
        Matcher<PlainKernel>(*this, out).probe(probes);
    }
}

std::uint64_t Quadtree::neighbors() const {
    std::uint64_t sum = 0;
    for (const Grid& grid : layout_.grids) {
        for (std::uint32_t leaf = grid.first_leaf; leaf < grid.end_leaf; ++leaf) {
            const std::uint64_t count = layout_.starts[leaf + 1] - layout_.starts[leaf];
            if (count > 1 && !layout_.child_of(leaf)) sum += count * (count - 1) / 2;
        }
    }
    return sum;
}

}  // namespace butai::detail
