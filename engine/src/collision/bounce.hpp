#pragma once

#include "collision/unstick.hpp"

namespace butai::detail {

/// Carries out every body's request to move, in spawn order, so that no mover ever enters what stops it.
class Bounce {
public:
    explicit Bounce(Space& space) : space_(space), obstacles_(space), unstick_(space, obstacles_) {}

    /// A solid's request that is still to be carried out.
    struct Drive {
        std::uint32_t solid;
        Vec2 way;
    };

    void run();
    /// The requests of the solids that could meet a mover, in spawn order. Those solids have not moved, as they push.
    std::span<const Drive> drives() const { return drives_; }
    /// The pairs in which one stopped the other. A pair can be there more than once.
    std::span<const Touch> blocks() const { return blocks_; }
    /// The movers that have just gone wholly out of the space.
    std::span<const std::uint32_t> departures() const { return departures_; }

private:
    /// One mover on its way.
    struct Trip {
        std::uint32_t mover;
        int depth;    ///< How many pushes led to it; 0 for a mover's own request.
        D2 velocity;  ///< What was asked for.
        D2 going;     ///< What obstacles have made of that.
        D2 at;
        double left = 1;  ///< The share of the step that remains.
        bool may_nudge = false;
    };

    void plan();
    void hold_solids();
    void move(std::uint32_t mover);
    void prepare(std::uint32_t mover);
    D2 with_ledges(std::uint32_t mover) const;
    D2 travel(std::uint32_t mover, D2 velocity, int depth);
    void advance(Trip& trip, D2 way, double share);
    void report(const Trip& trip, const Stops& stops);
    bool push(const Trip& trip, const Stops& stops);
    bool nudge(Trip& trip, const Stops& stops, double slide_speed);
    std::optional<D2> shift_past(const Trip& trip, const Piece& blocker);
    bool is_free_ahead(const Trip& trip, D2 shift, D2 forward);
    void note_departure(std::uint32_t mover);

    Space& space_;
    Obstacles obstacles_;
    Unstick unstick_;
    std::uint32_t turn_ = 0;  // The body whose turn it is.
    std::vector<Piece> nearby_;
    std::vector<Touch> blocks_;
    std::vector<Drive> drives_;
    std::vector<std::uint32_t> departures_;
};

}  // namespace butai::detail
