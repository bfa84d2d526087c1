#include "butai/navigation/paths.hpp"

#include "butai/scene/sprite_actor.hpp"
#include "navigation/path_progress.hpp"

namespace butai {

using detail::Goal;
using detail::PathProgress;

namespace {

Path path_to(const SpriteActor& walker, const Goal& goal, const PathOptions& options) {
    Path path;
    detail::PathFinder::of(walker.scene()).find(walker, walker.center(), goal, options, path);
    return path;
}

}  // namespace

float Path::length() const {
    float sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) sum += distance(points[i - 1], points[i]);
    return sum;
}

Path find_path(const SpriteActor& walker, Vec2 goal, const PathOptions& options) {
    return path_to(walker, Goal(goal), options);
}

Path find_path(const SpriteActor& walker, const Actor& target, const PathOptions& options) {
    return path_to(walker, Goal(walker, target), options);
}

PathFollower::PathFollower(const PathOptions& options) : options_(options) { detail::check(options); }

PathProgress& PathFollower::progress() {
    if (!progress_) progress_ = std::make_shared<PathProgress>();
    return *progress_;
}

Vec2 PathFollower::direction(const SpriteActor& walker, Vec2 goal) {
    return progress().direction(walker, Goal(goal), options_);
}

Vec2 PathFollower::direction(const SpriteActor& walker, const Actor& target) {
    return progress().direction(walker, Goal(walker, target), options_);
}

bool PathFollower::arrived() const { return progress_ && progress_->state == PathProgress::State::arrived; }

bool PathFollower::cut_off() const { return progress_ && progress_->state == PathProgress::State::cut_off; }

void PathFollower::reset() {
    if (progress_) progress_->state = PathProgress::State::unplanned;
}

}  // namespace butai
