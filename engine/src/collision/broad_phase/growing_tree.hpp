#pragma once

#include "collision/broad_phase/linear_quadtree.hpp"

namespace butai::detail {

/// Finds boxes that are added or changed one at a time, between searches. A `LinearQuadtree` can only be built whole,
/// so this keeps a stack of them, each under a quarter of the one below, and merges the top ones as boxes come. A
/// change then costs a logarithm, and nothing at all is built until somebody searches.
class GrowingTree {
public:
    /// Adds the box of `id`, or replaces it. One that does not exist is never found.
    void set(std::uint32_t id, const Box& box) {
        if (id >= slots_.size()) slots_.resize(id + 1);
        Slot& slot = slots_[id];
        if (slot.level != loose) loose_.push_back(id);
        slot = {box, loose};
    }
    void clear();
    bool has(std::uint32_t id) const { return id < slots_.size() && slots_[id].level != absent; }
    const Box& box(std::uint32_t id) const { return slots_[id].box; }

    /// Appends to `ids` what `ask` appends to it from a tree, once each. `area` holds all that `ask` can find.
    template <class Ask>
    void collect(const Box& area, Ask ask, std::vector<std::uint32_t>& ids) {
        if (loose_.size() > most_loose) merge(Merge::small_levels);
        for (std::uint32_t level = 0; level < depth_; ++level) {
            const std::size_t first = ids.size();
            ask(levels_[level].tree);
            keep_current(level, first, ids);
        }
        for (const std::uint32_t id : loose_) {
            if (box(id).exists() && touch(area, box(id))) ids.push_back(id);
        }
    }
    /// As `LinearQuadtree::probe`. It first merges everything into one tree.
    void probe(std::span<const Box> probes, std::vector<IdPair>& out);

private:
    static constexpr std::uint32_t absent = 0xFFFF;
    static constexpr std::uint32_t loose = 0xFFFE;  // In no tree yet.
    static constexpr std::size_t most_loose = 64;

    enum class Merge { small_levels, all };

    struct Slot {
        Box box;
        std::uint32_t level = absent;  ///< Which tree has this box. Others may still have older boxes of its id.
    };
    struct Level {
        std::vector<std::uint32_t> ids;
        std::vector<Box> boxes;
        LinearQuadtree tree;
    };

    void merge(Merge which);
    void keep_current(std::uint32_t level, std::size_t first, std::vector<std::uint32_t>& ids) const;

    std::vector<Slot> slots_;  // By id.
    std::vector<std::uint32_t> loose_;
    std::vector<Level> levels_;  // Those from `depth_` on are kept only for their memory.
    std::uint32_t depth_ = 0;
};

}  // namespace butai::detail
