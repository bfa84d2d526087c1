#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "butai/core/vec2.hpp"
#include "collision/box.hpp"
#include "collision/broad_phase/quadtree_layout.hpp"

namespace butai::detail {

/// Finds the boxes that overlap each other, or an area. It has no nodes or pointers, only flat arrays that are cheap
/// enough to build anew each step.
///
/// `build` cuts the world into a grid of leaves and numbers them in Morton (Z) order. It makes an entry for each leaf
/// that a box touches, and sorts the entries by leaf with a counting sort. A crowded leaf gets a finer grid of its own.
/// `pairs` (quadtree_pairs.cpp) then compares only the entries within each leaf: 16 at a time by their boxes quantized
/// to 4 bytes, and the few that remain by their real boxes. `QuadtreeLayout` has the arrays.
///
/// Results come in an order that depends on the boxes alone, and steady use allocates nothing.
class LinearQuadtree {
public:
    /// Which inner loops run. Both give the same results in the same order; without SSE2 both are plain C++.
    enum class Kernel { simd, plain };

    /// `roughly` is faster, and may add pairs that are only near each other: `QuadtreeTuning::rough_pairs` for each
    /// box of the tree at most.
    enum class Match { exactly, roughly };

    LinearQuadtree() = default;
    explicit LinearQuadtree(Kernel kernel) : kernel_(kernel) {}

    /// Ids are indices. A box that does not exist is skipped. `boxes` must stay valid and unchanged until the next
    /// build. Throws if there are more than 2^26.
    void build(std::span<const Box> boxes);

    /// Replaces `out` by every overlapping pair, once, with `a < b`.
    void pairs(std::vector<IdPair>& out, Match match = Match::exactly);
    /// Replaces `out` by every (index in `probes`, id) that overlap, once.
    void probe(std::span<const Box> probes, std::vector<IdPair>& out, Match match = Match::exactly);
    /// Appends, once, each id whose box overlaps or touches `area`.
    void query(const Box& area, std::vector<std::uint32_t>& out) const;
    /// Appends, once, each id whose box the segment touches, and some that it nearly does.
    void along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const;

    const Box& box(std::uint32_t id) const { return layout_.boxes[id]; }
    /// How many entries the last build made: a measure of its work and memory.
    std::size_t entries() const { return layout_.grids.empty() ? 0 : layout_.starts[layout_.grids.back().end_leaf]; }
    /// How many pairs of entries share a leaf: a measure of the work in `pairs`.
    std::uint64_t neighbors() const;
    /// What the last build made.
    const QuadtreeLayout& layout() const { return layout_; }

private:
    template <class Loops>
    class Builder;
    template <class Loops>
    class Matcher;

    /// A box's entry in a leaf other than its top left one.
    struct Extra {
        std::uint32_t key;
        std::uint32_t outline;
        EntryId entry_id;
    };
    /// Entries before they are sorted. Each box has a key and an outline at its id.
    struct Unsorted {
        std::vector<std::uint32_t> keys;
        std::vector<std::uint32_t> outlines;
        std::vector<Extra> extras;
    };
    /// A probe in one leaf: at first that leaf, and then the entries that it has yet to be compared with.
    struct Visit {
        EntryId entry_id;
        std::uint32_t outline;
        std::uint32_t first;
        std::uint32_t end;
    };
    /// A box, and those of the 16 entries from `first` whose outlines touch its own.
    struct Candidates {
        EntryId entry_id;
        std::uint32_t first;
        std::uint32_t mask;

        /// Takes these values, and returns 1 if they are worth keeping. Assigning the whole compiles to twice the work.
        std::size_t offer(EntryId new_id, std::uint32_t new_first, std::uint32_t new_mask) {
            entry_id = new_id;
            first = new_first;
            mask = new_mask;
            return static_cast<std::size_t>(new_mask != 0);
        }
    };

    Kernel kernel_ = Kernel::simd;
    QuadtreeLayout layout_;

    // Working space, kept between calls.
    Unsorted unsorted_;
    std::vector<std::uint64_t> straddlers_;  // A bit for each box.
    std::vector<Box> crowd_boxes_;
    std::vector<EntryId> crowd_ids_;
    std::vector<Visit> visits_;
    std::vector<Candidates> queue_;
    std::vector<IdPair> found_;
};

}  // namespace butai::detail
