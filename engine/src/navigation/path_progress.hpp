#pragma once

#include "butai/core/handle.hpp"
#include "navigation/path_search.hpp"

namespace butai::detail {

/// The state of a `PathFollower`: a path, and how far along it the walker is.
class PathProgress : public std::enable_shared_from_this<PathProgress> {
public:
    enum class State : std::uint8_t { unplanned, walking, arrived, cut_off };

    State state = State::unplanned;

    Vec2 direction(const SpriteActor& walker, const Goal& goal, const PathOptions& options);
    /// The walker's center and the points still ahead; empty unless `direction` was called in the latest step.
    std::vector<Vec2> ahead(const Scene& scene) const;

private:
    void enlist(const SpriteActor& walker);
    bool is_stale(const SpriteActor& walker, const Goal& goal, const PathOptions& options) const;
    void plan(const SpriteActor& walker, const Goal& goal, const PathOptions& options);
    void advance(const SpriteActor& walker, const PathOptions& options);
    void note_progress(const SpriteActor& walker);
    bool at_end() const { return next_ >= path_.points.size(); }

    Handle<const SpriteActor> walker_;
    Handle<const Scene> scene_;
    Path path_;
    std::size_t next_ = 0;
    Vec2 planned_for_;
    Vec2 last_goal_;
    std::uint64_t walls_ = 0;
    std::uint16_t teleports_ = 0;
    std::int64_t planned_at_ = 0;
    std::int64_t asked_at_ = 0;
    float nearest_ = 0;  // How near it has come to the next point.
    int stalled_ = 0;    // For how many steps it has come no nearer.
};

/// What is left of each path that is being followed in `scene`.
std::vector<std::vector<Vec2>> followed_paths(const Scene& scene);

}  // namespace butai::detail
