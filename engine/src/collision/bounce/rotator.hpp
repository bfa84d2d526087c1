#pragma once

#include "collision/bounce/pusher.hpp"

namespace butai::detail {

/// A shape that rotates about a point.
struct Rotation {
    Convex shape;  ///< At the angle 0.
    Vec2 pivot;
    float from = 0;
    float by = 0;  ///< Of either sign.

    /// The shape after `share` of the rotation.
    Convex at(double share) const { return shape.rotated(pivot, static_cast<float>(from + by * share)); }
    /// How far the fastest part of its outline goes.
    double arc() const { return shape.core_reach(pivot) * std::abs(by); }
};

/// The rotation that takes one segment to another, if the change can be nothing but that: the segment keeps its length
/// and an end, its middle or its distance from the origin. A flip to the other side is no rotation.
std::optional<Rotation> rotation_between(const Segment& before, const Segment& after);

/// Sweeps a body's shape through a rotation at once, while all else stands still. A mover stops at what blocks it, a
/// solid pushes movers, and everything that the shape passes over is noted for the next hit test.
class Rotator {
public:
    Rotator(Bodies& bodies, CollisionDetector& detector, Contacts& contacts, Pusher& pusher)
        : bodies_(bodies), detector_(detector), contacts_(contacts), pusher_(pusher) {}

    /// Returns the share of the rotation that the body made, and leaves it with that shape.
    double rotate(Body& body, const Rotation& rotation);

private:
    /// Where a rotating shape gets into another.
    struct Entry {
        double before;  ///< The last share at which it was not in.
        double share;
    };

    Box reach_of(const Body& body, const Rotation& rotation) const;
    void find_partners(const Body& body, const Rotation& rotation);
    std::optional<Entry> entry(const Body& body, const Rotation& rotation, const Piece& piece, double end,
                               double depth) const;
    void note(const Body& body, const Convex& shape, const Piece& piece, double share, bool blocked);
    double rotate_mover(const Body& mover, const Rotation& rotation);
    double rotate_solid(Body& solid, const Rotation& rotation);
    bool push_out(const Body& solid, const Box& reach);
    void note_crossings(const Body& body, const Rotation& rotation, double end);

    Bodies& bodies_;
    CollisionDetector& detector_;
    Contacts& contacts_;
    Pusher& pusher_;
    std::vector<Piece> partners_;
    std::vector<std::uint32_t> movers_;
};

}  // namespace butai::detail
