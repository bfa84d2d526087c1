#include "navigation/path_progress.hpp"

#include <algorithm>

#include "butai/scene/sprite_actor.hpp"
#include "scene/actor_store.hpp"

namespace butai::detail {

namespace {

// In steps.
constexpr int patience = 8;
constexpr int chase_interval = 15;
constexpr int retry_interval = 30;

constexpr float least_progress = 0.1F;  // Of a stride.

float distance_to_line(Vec2 place, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    if (way == Vec2{}) return distance(place, from);
    return distance(place, from + way * std::clamp(dot(place - from, way) / way.length_squared(), 0.0F, 1.0F));
}

}  // namespace

Vec2 PathProgress::direction(const SpriteActor& walker, const Goal& goal, const PathOptions& options) {
    if (walker_.get() != &walker) enlist(walker);
    asked_at_ = walker.scene().steps();
    if (goal.way_from(walker.center()).length() <= options.within + at_place) {
        state = State::arrived;
        return {};
    }
    if (state == State::walking) advance(walker, options);
    if (is_stale(walker, goal, options)) plan(walker, goal, options);
    last_goal_ = goal.place();
    state = at_end() ? State::cut_off : State::walking;
    if (at_end()) return {};
    note_progress(walker);
    return stride_to(walker, path_.points[next_]);
}

void PathProgress::enlist(const SpriteActor& walker) {
    const Scene& scene = walker.scene();
    walker_ = walker;
    state = State::unplanned;
    if (std::exchange(scene_, scene).get() == &scene) return;
    auto& followers = PathFinder::of(scene).followers;
    if (followers.size() == followers.capacity())
        std::erase_if(followers, [](const auto& progress) { return progress.expired(); });
    followers.push_back(weak_from_this());
}

bool PathProgress::is_stale(const SpriteActor& walker, const Goal& goal, const PathOptions& options) const {
    if (state == State::unplanned || state == State::arrived) return true;
    if (walls_ != physics_of(walker.scene()).bodies().fixed_version()) return true;
    if (teleports_ != ActorAccess::body(walker).teleports) return true;
    if (distance(goal.place(), last_goal_) > options.cell) return true;  // Another goal, not the same on the move.

    const std::int64_t age = asked_at_ - planned_at_;
    if (state == State::cut_off) return age >= retry_interval;
    if (at_end() || stalled_ >= patience) return true;
    if (goal.place() != planned_for_ && age >= (path_.complete ? chase_interval : retry_interval)) return true;
    const float astray = distance_to_line(walker.center(), path_.points[next_ - 1], path_.points[next_]);
    return age >= patience && astray > options.cell / 2 + 2 * walker.speed();
}

void PathProgress::plan(const SpriteActor& walker, const Goal& goal, const PathOptions& options) {
    PathFinder::of(walker.scene()).find(walker, walker.center(), goal, options, path_);
    next_ = 1;
    planned_for_ = goal.place();
    planned_at_ = asked_at_;
    walls_ = physics_of(walker.scene()).bodies().fixed_version();
    teleports_ = ActorAccess::body(walker).teleports;
    nearest_ = WalkGrid::endless;
    stalled_ = 0;
    advance(walker, options);
}

// The walker passes a waypoint a little early if the way to the next is clear, so that corners cost no speed.
void PathProgress::advance(const SpriteActor& walker, const PathOptions& options) {
    while (!at_end()) {
        const float left = distance(walker.center(), path_.points[next_]);
        if (left > at_place / 2) {
            if (left > 2 * walker.speed() || next_ + 1 == path_.points.size()) return;
            WalkableArea& walkable = PathFinder::of(walker.scene()).walkable(walker, options);
            if (!walkable.clear(walker.center(), path_.points[next_ + 1])) return;
        }
        ++next_;
        nearest_ = WalkGrid::endless;
    }
}

void PathProgress::note_progress(const SpriteActor& walker) {
    const float left = distance(walker.center(), path_.points[next_]);
    if (left > nearest_ - least_progress * walker.walk_speed()) {
        ++stalled_;
    } else {
        nearest_ = left;
        stalled_ = 0;
    }
}

std::vector<Vec2> PathProgress::ahead(const Scene& scene) const {
    if (state != State::walking || !walker_ || scene_.get() != &scene || asked_at_ + 1 < scene.steps()) return {};
    std::vector<Vec2> points{walker_->center()};
    points.insert(points.end(), path_.points.begin() + static_cast<std::ptrdiff_t>(next_), path_.points.end());
    return points;
}

std::vector<std::vector<Vec2>> followed_paths(const Scene& scene) {
    std::vector<std::vector<Vec2>> paths;
    for (const auto& listed : PathFinder::of(scene).followers) {
        const auto progress = listed.lock();
        if (auto points = progress ? progress->ahead(scene) : std::vector<Vec2>{}; !points.empty()) {
            paths.push_back(std::move(points));
        }
    }
    return paths;
}

}  // namespace butai::detail
