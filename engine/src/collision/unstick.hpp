#pragma once

#include "collision/obstacles.hpp"

namespace butai::detail {

/// Takes movers out of what they overlap before they move.
class Unstick {
public:
    Unstick(Space& space, const Obstacles& obstacles) : space_(space), obstacles_(obstacles) {}

    /// Puts each mover that is in a wall at the nearest free place. True if one went further than was planned for.
    bool leave_walls();
    /// Takes one step out of the other bodies, if that makes the overlap smaller.
    void leave_bodies(std::uint32_t mover);

private:
    struct Crowding {
        D2 way_out;
        double squared_depth = 0;
    };

    void find_walls(const Body& body, D2 at, double depth);
    std::optional<double> distance_out(const Body& body, D2 direction, double most);
    bool leave_wall(Body& body);
    Crowding crowding(std::uint32_t mover, D2 at) const;

    Space& space_;
    const Obstacles& obstacles_;
    std::vector<std::uint32_t> stuck_;
    std::vector<Piece> walls_;
};

}  // namespace butai::detail
