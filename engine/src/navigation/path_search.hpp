#pragma once

#include "navigation/walk_grid.hpp"

namespace butai {
class Scene;
}

namespace butai::detail {

/// Where a path is to end: with the walker's center at a place, or with the walker against a solid actor.
class Goal {
public:
    explicit Goal(Vec2 place) : place_(checked_goal(place)) {}
    Goal(const SpriteActor& walker, const Actor& target);

    Vec2 place() const { return place_; }
    bool solid() const { return solid_; }
    /// The shortest move that ends there, for a center at `from`, if nothing is in the way.
    Vec2 way_from(Vec2 from) const;

private:
    Vec2 place_;
    bool solid_ = false;
    Convex mine_;
    Convex theirs_;
    D2 origin_;
};

/// Throws if an option is out of range.
void check(const PathOptions& options);

/// A scene's path finding: memory for one search at a time, and who follows a path. No search reads what an earlier
/// one left.
class PathFinder {
public:
    static PathFinder& of(const Scene& scene);

    std::vector<std::weak_ptr<const PathProgress>> followers;

    /// Replaces `path` by one for `walker`, as if its center were at `from`.
    void find(const SpriteActor& walker, Vec2 from, const Goal& goal, const PathOptions& options, Path& path);
    /// The spot of every cell that can be walked to from `from`, the nearest first, up to the options' limit.
    std::vector<Vec2> flood(const SpriteActor& walker, Vec2 from, const PathOptions& options);
    /// Where `walker` can go now. Valid until the next call on this finder.
    WalkableArea& walkable(const SpriteActor& walker, const PathOptions& options);

private:
    using Id = WalkGrid::Id;

    template <class Estimate, class Visit>
    void search(Vec2 from, int limit, Estimate estimate, Visit visit);
    std::optional<WalkableArea::Link> last_leg(Vec2 from, const Goal& goal, float within);
    void trace(Id end, std::vector<Vec2>& points);
    Vec2 nearer(Vec2 from, Vec2 way);
    void smooth(std::vector<Vec2>& points);

    WalkGrid grid_;
    std::vector<Id> chain_;
};

}  // namespace butai::detail
