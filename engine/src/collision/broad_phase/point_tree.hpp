#pragma once

#include <optional>

#include "collision/narrow_phase/convex.hpp"

namespace butai::detail {

/// Finds the nearest of points that come, go and move between searches. It is a point-region quadtree.
class PointTree {
public:
    /// Adds the point of `id`, or moves it.
    void set(std::uint32_t id, Vec2 point);
    /// Does nothing if `id` has no point.
    void remove(std::uint32_t id);
    /// The id of the nearest point within `reach`. The lowest wins a tie.
    std::optional<std::uint32_t> nearest(Vec2 to, double reach) const;

private:
    struct Node {
        D2 middle;
        double half = 0;
        std::uint32_t children = 0;  ///< The first of four, or 0 in a leaf.
        std::uint32_t count = 0;     ///< Of the points in it and below it.
        std::vector<std::uint32_t> ids{};

        std::uint32_t quarter_of(D2 point) const {
            return (point.x >= middle.x ? 1 : 0) + (point.y >= middle.y ? 2 : 0);
        }
    };
    struct Slot {
        Vec2 point;
        std::uint32_t place = 0;  ///< In its leaf's `ids`.
        bool present = false;
    };
    struct Search {
        D2 to;
        double shortest;  ///< Squared.
        std::optional<std::uint32_t> best;
    };

    std::uint32_t count_down_to_leaf(Vec2 point, int change);
    void put(std::uint32_t leaf, std::uint32_t id);
    void split(std::uint32_t leaf);
    void visit(const Node& node, D2 gap, Search& search) const;

    std::vector<Node> nodes_{Node{{}, 1 << 30}};
    std::vector<Slot> slots_;  // By id.
};

}  // namespace butai::detail
