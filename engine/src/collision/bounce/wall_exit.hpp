#pragma once

#include "collision/bounce/obstacles.hpp"

namespace butai::detail {

/// Finds the way out for a mover that is inside walls, which here are all solids that are no movers. The way leads
/// through what the mover is in, and not through another wall.
class WallExit {
public:
    WallExit(Bodies& bodies, CollisionDetector& detector) : bodies_(bodies), detector_(detector) {}

    /// Whether a mover at `at` is inside a piece of a wall by more than rounding.
    bool is_in(const Body& mover, D2 at, const Piece& piece) const;
    /// The pieces that a mover at `at` is in. They last until the next call of any method.
    std::span<const Piece> walls_at(const Body& mover, D2 at);
    /// The shortest move to a free place, along `hint` or one of eight other directions.
    std::optional<D2> way_out(const Body& mover, D2 hint);

private:
    /// Which pieces a way may lead through, besides those that hold the mover's center.
    enum class Leave {
        new_walls_around,  ///< The new pieces of the walls that it is in.
        any_new_walls,
        walls_around,  ///< All pieces of the walls that hold its center.
        any_walls,
    };

    bool holds_center(const Body& mover, const Piece& piece) const;
    bool may_cross(const Body& mover, const Piece& piece, Leave leave) const;
    bool crosses_a_wall(const Body& mover, D2 direction, double length, Leave leave);
    std::optional<double> distance_out(const Body& mover, D2 direction, double most);
    std::optional<D2> shortest_way(const Body& mover, D2 hint, Leave leave);

    Bodies& bodies_;
    CollisionDetector& detector_;
    std::vector<Piece> walls_;
    std::vector<std::uint32_t> around_;  // The walls that the mover is in.
};

}  // namespace butai::detail
