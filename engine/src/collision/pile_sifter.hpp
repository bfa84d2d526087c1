#pragma once

#include "collision/body.hpp"
#include "collision/quadtree.hpp"

namespace butai::detail {

/// Pairs the boxes of a scene that has piles. It never lists the pairs within a large kind of bodies that cannot hit
/// each other: those that ignore a tag that they share, one family of attached bodies, and points that stand still.
class PileSifter {
public:
    /// With more neighbors than this for each body, a tree has piles.
    static constexpr std::uint64_t piled = 64;

    /// As `Quadtree::pairs` of `boxes`, one for each body, less pairs of one kind.
    void pairs(std::span<const Body> bodies, std::span<const Box> boxes, std::vector<IdPair>& out);

private:
    struct Member {
        std::uint64_t kind;
        std::uint32_t id;

        friend auto operator<=>(const Member&, const Member&) = default;
    };

    void pair_within(std::size_t first, std::size_t end, std::vector<IdPair>& out);
    void append_found(std::size_t first_a, std::size_t first_b, std::vector<IdPair>& out) const;

    std::vector<Member> members_;  // By kind.
    std::vector<Box> boxes_;       // In step with `members_`.
    Quadtree tree_;
    std::vector<IdPair> found_;
};

}  // namespace butai::detail
