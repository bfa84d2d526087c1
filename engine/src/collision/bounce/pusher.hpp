#pragma once

#include "collision/bounce/obstacles.hpp"
#include "collision/contacts.hpp"

namespace butai::detail {

/// Moves bodies at once, outside the movers' own moves: a solid that pushes the movers in its way, and a mover that is
/// pushed or dragged. No mover enters what stops it. What meets on the way is noted for the next hit test.
class Pusher {
public:
    /// A solid may end this deep in a mover, which leaves room for rounding.
    static constexpr double tolerance = slop / 4;

    Pusher(Bodies& bodies, CollisionDetector& detector, Contacts& contacts)
        : bodies_(bodies), detector_(detector), contacts_(contacts) {}

    /// Takes a body that is no mover along a line to `to`. It stops short, and returns false, at a mover that has
    /// nowhere to go.
    bool drive(Body& solid, Vec2 to) {
        if (bodies_.may_block(solid)) return drive_solid(solid, to);
        bodies_.carry(solid, to);
        return true;
    }
    /// Takes a mover toward `to`, sliding along what stops it. Returns false if something did.
    bool drag(Body& mover, Vec2 to);
    /// How much of `way` a body could go from `from` before a wall would stop it, if it were a mover.
    Vec2 free_part(const Body& body, Vec2 from, Vec2 way);
    /// If a wall lies between `origin` and a mover's center, brings that center back to the near side of the wall.
    void keep_on_side_of(Body& mover, Vec2 origin);

    /// Replaces `out` by the movers near `area` that `solid` stops.
    void find_movers(const Body& solid, const Box& area, std::vector<std::uint32_t>& out);
    /// Starts a round of `push`es. Within one, a mover that could not give way is not tried again.
    void begin_round();
    /// Has `solid` push a mover `depth` along the unit `normal`, and returns how much of that is lacking.
    double push(const Body& solid, std::uint32_t mover, D2 normal, double depth);
    /// Grows whenever a mover is pushed.
    std::uint64_t pushes() const { return pushes_; }

private:
    /// An area in which a kind of solid found no mover to push. A pile of solids then looks only once.
    struct Vacancy {
        Box area;
        std::uint32_t family = 0;
        std::uint64_t version = 0;  ///< The bodies' version, for as long as the area is vacant.
    };

    bool drive_solid(Body& solid, Vec2 to);
    bool is_vacant(const Body& solid, const Box& area);
    std::optional<Impact> meeting(const Body& solid, std::uint32_t mover, D2 direction, double length) const;
    double clear_way(const Body& solid, D2 direction, double length);
    double shove(std::uint32_t mover, D2 direction, double need, int chain);
    Stops stops_for(const Body& mover, D2 from, D2 direction, double length, Obstacles::Kinds kinds);
    void note_block(std::uint32_t mover, const Piece& other, D2 normal);

    Bodies& bodies_;
    CollisionDetector& detector_;
    Contacts& contacts_;
    std::vector<Piece> nearby_;
    std::vector<std::uint32_t> movers_;
    std::vector<int> tries_;            // For each body: how often it was pushed in this round.
    std::vector<std::uint32_t> tried_;  // Those for which that is not 0.
    Vacancy vacancy_;
    std::uint64_t pushes_ = 0;
};

}  // namespace butai::detail
