#pragma once

#include "scene/nearest_search.hpp"

namespace butai::detail {

/// Answers a scene's searches by place: in an area, along a ray, and nearest to a point.
class Searches {
public:
    explicit Searches(ActorStore& actors) : actors_(actors), bodies_(actors.physics().bodies()), nearest_(actors) {}
    static Searches& of(const Scene& scene) { return *scene.searches_; }

    /// The pieces that may touch `area`. Valid until the next search.
    std::span<const Piece> pieces_near(const Box& area);
    ActorList in_area(const Shape& area);
    ActorList along(const Segment& ray);
    std::optional<RayHit> raycast(const Segment& ray, const std::function<bool(const Actor&)>& accept);
    NearestSearch& nearest() { return nearest_; }

private:
    /// Where a ray first enters an actor.
    struct RayEntry {
        Actor* actor;
        std::uint32_t body;
        float distance;
        Vec2 normal;
    };
    /// Removes one search's entries at the end of its scope.
    struct PopEntries {
        std::vector<RayEntry>& entries;
        std::size_t first;
        ~PopEntries() { entries.resize(first); }
    };

    bool overlaps_piece(const Convex& area, const Piece& piece) const;
    void keep_overlapping(const Convex& area);
    std::size_t push_entries(const Segment& ray);

    ActorStore& actors_;
    const Bodies& bodies_;
    NearestSearch nearest_;
    std::vector<Piece> pieces_;
    std::vector<RayEntry> entries_;  // A stack, as ray searches may nest.
};

}  // namespace butai::detail
