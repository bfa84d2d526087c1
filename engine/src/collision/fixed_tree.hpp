#pragma once

#include "collision/body.hpp"
#include "collision/quadtree.hpp"

namespace butai::detail {

/// Finds the pieces of fixed bodies, each by a number. Pieces that changed since the last whole build are struck out
/// of the large tree and kept in a small one, so that a change to a large wall costs what it changes.
class FixedTree {
public:
    /// Calls for a whole build.
    void invalidate() { stale_ = true; }
    /// Notes that one of a body's pieces is new, different or gone.
    void note(std::uint32_t body, std::uint32_t piece);
    /// Gives each body the index that `new_indices` has at its old one.
    void renumber(std::span<const std::uint32_t> new_indices);
    /// Catches up with `bodies`, and returns whether there was anything to do.
    bool update(std::span<const Body> bodies);

    /// A body's index, and which of its shapes.
    IdPair piece(std::uint32_t number) const {
        const IdPair found = number < pieces_.size() ? pieces_[number] : late_pieces_[number - pieces_.size()];
        return {bodies_[found.a], found.b};
    }
    const Box& box(std::uint32_t number) const {
        return number < boxes_.size() ? boxes_[number] : late_boxes_[number - boxes_.size()];
    }
    bool has_ledges() const { return has_ledges_; }

    /// As `Quadtree::probe`.
    void probe(std::span<const Box> probes, std::vector<IdPair>& out);
    /// Replaces `ids` by the numbers, in spawn order, of what `ask` appends to it from each tree.
    template <class Ask>
    void collect(Ask ask, std::vector<std::uint32_t>& ids) const {
        ids.clear();
        if (!late_pieces_.empty()) ask(late_tree_);
        const std::size_t late = ids.size();
        ask(tree_);
        put_in_order(ids, late);
    }

private:
    void build(std::span<const Body> bodies);
    void build_late(std::span<const Body> bodies);
    void put_in_order(std::vector<std::uint32_t>& ids, std::size_t late) const;

    std::vector<std::uint32_t> bodies_;
    std::vector<std::uint32_t> firsts_;  // The number of each body's first piece, then of all pieces.
    Quadtree tree_;
    std::vector<Box> boxes_;
    std::vector<IdPair> pieces_;  // A place in `bodies_`, and which of that body's shapes.
    std::vector<bool> struck_out_;

    Quadtree late_tree_;
    std::vector<Box> late_boxes_;
    std::vector<IdPair> late_pieces_;
    std::vector<IdPair> late_pairs_;

    bool stale_ = false;
    bool late_stale_ = false;
    bool has_ledges_ = false;
};

}  // namespace butai::detail
