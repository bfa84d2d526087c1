#pragma once

#include "collision/body.hpp"
#include "collision/broad_phase/linear_quadtree.hpp"

namespace butai::detail {

/// Finds pairs in a scene that has piles, without listing those that cannot matter. It sorts the bodies into kinds and
/// pairs no two of one large kind. A kind is: bodies that ignore a tag that they share; one family of attached bodies;
/// points that stand still; or bodies that have no hit handler and cannot block each other.
class FilteredPairFinder {
public:
    /// With more neighbors than this for each body, a tree has piles.
    static constexpr std::uint64_t piled = 64;

    /// As `LinearQuadtree::pairs` of `boxes`, one for each body, less pairs of one kind.
    void pairs(std::span<const Body> bodies, std::span<const Box> boxes, std::vector<IdPair>& out);
    /// To be called when a body may have changed its kind or its index, or got a box that it did not have.
    void forget_kinds() { kinds_known_ = false; }
    /// To be called before each step, as a point's kind depends on whether it moves.
    void forget_points() { kinds_known_ &= !has_points_; }

private:
    struct Member {
        std::uint64_t kind;
        std::uint32_t id;

        friend auto operator<=>(const Member&, const Member&) = default;
    };

    void sort_by_kind(std::span<const Body> bodies, std::span<const Box> boxes);
    void pair_within(std::size_t first, std::size_t end, std::vector<IdPair>& out);
    void append_found(std::size_t first_a, std::size_t first_b, std::vector<IdPair>& out) const;

    std::vector<Member> members_;  // By kind.
    std::vector<Box> boxes_;       // In step with `members_`.
    bool kinds_known_ = false;
    bool has_points_ = false;
    LinearQuadtree tree_;
    std::vector<IdPair> found_;
};

}  // namespace butai::detail
