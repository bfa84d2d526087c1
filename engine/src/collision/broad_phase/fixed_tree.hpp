#pragma once

#include <unordered_map>

#include "collision/body.hpp"
#include "collision/broad_phase/growing_tree.hpp"

namespace butai::detail {

/// Finds the pieces of fixed bodies, each by a number. Pieces that changed since the last whole build are struck out
/// of the large tree and kept in a growing one, so that a change costs what it changes.
class FixedTree {
public:
    /// Notes that a body is new, different or gone.
    void note(const Body& body, std::uint32_t index);
    /// Notes that one of a body's pieces is new, different or gone.
    void note(const Body& body, std::uint32_t index, std::uint32_t piece);
    /// Gives each body the index that `new_indices` has at its old one.
    void renumber(std::span<const std::uint32_t> new_indices);
    /// Calls for a whole build if so much has changed that each step would be slower without one.
    void tidy();
    /// Catches up with `bodies`, and returns whether anything has changed since the last call.
    bool update(std::span<const Body> bodies);

    /// A body's index, and which of its shapes.
    IdPair piece(std::uint32_t number) const { return {owners_[pieces_[number].a].index, pieces_[number].b}; }
    const Box& box(std::uint32_t number) const {
        return number < boxes_.size() ? boxes_[number] : late_tree_.box(number - first_late());
    }
    /// It may stay true for a while after the last ledge has gone.
    bool has_ledges() const { return has_ledges_; }

    /// As `LinearQuadtree::probe`.
    void probe(std::span<const Box> probes, std::vector<IdPair>& out);
    /// Replaces `ids` by the numbers, in spawn order, of what `ask` appends to it from each tree, all within `area`.
    template <class Ask>
    void collect(const Box& area, Ask ask, std::vector<std::uint32_t>& ids) {
        ids.clear();
        late_tree_.collect(area, ask, ids);
        const std::size_t late = ids.size();
        ask(tree_);
        put_in_order(ids, late);
    }

private:
    static constexpr std::uint32_t no_id = UINT32_MAX;

    /// A fixed body.
    struct Owner {
        std::uint32_t index;
        std::uint32_t first = 0;        ///< The number of its first piece in the large tree.
        std::uint32_t built = 0;        ///< How many it has there.
        std::uint32_t known = 0;        ///< The most pieces that it has had since.
        std::uint32_t late_id = no_id;  ///< Of its first piece, which is all that most bodies have.
    };

    std::uint32_t first_late() const { return static_cast<std::uint32_t>(boxes_.size()); }
    std::uint32_t late_count() const { return static_cast<std::uint32_t>(pieces_.size()) - first_late(); }
    std::uint32_t owner_of(std::uint32_t index);
    void replace(const Body& body, std::uint32_t owner, std::uint32_t piece);
    void build(std::span<const Body> bodies);
    void put_in_order(std::vector<std::uint32_t>& ids, std::size_t late) const;

    std::vector<Owner> owners_;   // In spawn order.
    std::vector<IdPair> pieces_;  // By number: a place in `owners_`, and which of that body's shapes.
    LinearQuadtree tree_;
    std::vector<Box> boxes_;
    std::vector<bool> struck_out_;

    GrowingTree late_tree_;                                      // Its ids count from `first_late`.
    std::unordered_map<std::uint64_t, std::uint32_t> late_ids_;  // Of further pieces, by owner and piece.
    std::vector<IdPair> late_pairs_;

    bool stale_ = true;
    bool changed_ = false;
    bool has_ledges_ = false;
};

}  // namespace butai::detail
