#pragma once

#include "collision/wall_exit.hpp"

namespace butai::detail {

/// Takes movers out of what they overlap before they move.
class Unstick {
public:
    Unstick(Space& space, const Obstacles& obstacles) : space_(space), obstacles_(obstacles), exit_(space) {}

    /// Puts each mover that is in a fixed body at the nearest free place. True if one went further than was planned
    /// for. It adds to `touches` each mover that has no way out, and each that it takes out of a solid that is not
    /// fixed.
    bool leave_walls(std::vector<Touch>& touches);
    /// The same for other solids that have come onto a mover, once the obstacles are gathered.
    bool leave_loose_solids(std::vector<Touch>& touches);
    /// Takes one step out of the other bodies, if that makes the overlap smaller.
    void leave_bodies(std::uint32_t mover);

private:
    struct Crowding {
        D2 way_out;
        double squared_depth = 0;
    };

    bool free_the_stuck(std::vector<Touch>& touches);
    bool leave_wall(std::uint32_t mover, std::vector<Touch>& touches);
    double room_for_center(std::uint32_t mover, D2 direction, double length) const;
    Crowding crowding(std::uint32_t mover, D2 at) const;

    Space& space_;
    const Obstacles& obstacles_;
    WallExit exit_;
    std::vector<std::uint32_t> stuck_;
};

}  // namespace butai::detail
