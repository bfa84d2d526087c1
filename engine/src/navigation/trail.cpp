#include "navigation/trail.hpp"

#include <algorithm>

#include "butai/scene/sprite_actor.hpp"
#include "scene/actor_access.hpp"
#include "scene/stage.hpp"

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

Vec2 Trail::direction(const SpriteActor& walker, const Goal& goal, const PathOptions& options) {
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

void Trail::enlist(const SpriteActor& walker) {
    const Scene& scene = walker.scene();
    walker_ = walker;
    state = State::unplanned;
    if (std::exchange(scene_, scene).get() == &scene) return;
    auto& trails = PathFinder::of(scene).trails;
    if (trails.size() == trails.capacity()) std::erase_if(trails, [](const auto& trail) { return trail.expired(); });
    trails.push_back(weak_from_this());
}

bool Trail::is_stale(const SpriteActor& walker, const Goal& goal, const PathOptions& options) const {
    if (state == State::unplanned || state == State::arrived) return true;
    if (walls_ != Stage::of(walker.scene()).space.fixed_version()) return true;
    if (teleports_ != ActorAccess::body(walker).teleports) return true;
    if (distance(goal.place(), last_goal_) > options.cell) return true;  // Another goal, not the same on the move.

    const std::int64_t age = asked_at_ - planned_at_;
    if (state == State::cut_off) return age >= retry_interval;
    if (at_end() || stalled_ >= patience) return true;
    if (goal.place() != planned_for_ && age >= (path_.complete ? chase_interval : retry_interval)) return true;
    const float astray = distance_to_line(walker.center(), path_.points[next_ - 1], path_.points[next_]);
    return age >= patience && astray > options.cell / 2 + 2 * walker.speed();
}

void Trail::plan(const SpriteActor& walker, const Goal& goal, const PathOptions& options) {
    PathFinder::of(walker.scene()).find(walker, walker.center(), goal, options, path_);
    next_ = 1;
    planned_for_ = goal.place();
    planned_at_ = asked_at_;
    walls_ = Stage::of(walker.scene()).space.fixed_version();
    teleports_ = ActorAccess::body(walker).teleports;
    nearest_ = WalkGrid::endless;
    stalled_ = 0;
    advance(walker, options);
}

// A turn is taken a little early if the way on is clear, so that it costs no speed.
void Trail::advance(const SpriteActor& walker, const PathOptions& options) {
    for (; !at_end(); ++next_, nearest_ = WalkGrid::endless) {
        const float left = distance(walker.center(), path_.points[next_]);
        if (left <= at_place / 2) continue;
        if (left > 2 * walker.speed() || next_ + 1 == path_.points.size()) return;
        Ground& ground = PathFinder::of(walker.scene()).ground(walker, options);
        if (!ground.clear(walker.center(), path_.points[next_ + 1])) return;
    }
}

void Trail::note_progress(const SpriteActor& walker) {
    const float left = distance(walker.center(), path_.points[next_]);
    if (left > nearest_ - least_progress * walker.walk_speed()) {
        ++stalled_;
    } else {
        nearest_ = left;
        stalled_ = 0;
    }
}

std::vector<Vec2> Trail::ahead(const Scene& scene) const {
    if (state != State::walking || !walker_ || scene_.get() != &scene || asked_at_ + 1 < scene.steps()) return {};
    std::vector<Vec2> points{walker_->center()};
    points.insert(points.end(), path_.points.begin() + static_cast<std::ptrdiff_t>(next_), path_.points.end());
    return points;
}

std::vector<std::vector<Vec2>> followed_paths(const Scene& scene) {
    std::vector<std::vector<Vec2>> paths;
    for (const auto& listed : PathFinder::of(scene).trails) {
        const auto trail = listed.lock();
        if (auto points = trail ? trail->ahead(scene) : std::vector<Vec2>{}; !points.empty()) {
            paths.push_back(std::move(points));
        }
    }
    return paths;
}

}  // namespace butai::detail
