#include "navigation/path_search.hpp"

#include <algorithm>

#include "butai/core/error.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "scene/actor_store.hpp"

namespace butai::detail {

namespace {

constexpr int highest_limit = 1 << 24;  // Each cell that is searched stays in memory.
constexpr float last_leg_cells = 1.5F;

void append(std::vector<Vec2>& points, std::span<const Vec2> more) {
    for (const Vec2 point : more) {
        if (point != points.back()) points.push_back(point);
    }
}

// The length of a way in eight directions: what a grid makes of it when nothing is in between.
float on_grid(Vec2 way) {
    const auto [low, high] = std::minmax({std::abs(way.x), std::abs(way.y)});
    return high + low * 0.4143F;
}

}  // namespace

Goal::Goal(const SpriteActor& walker, const Actor& target)
    : place_(checked_goal(target.center())),
      solid_(walker.hittable() && walker.is_stopped_by(target)),
      mine_(ActorAccess::body(walker).shape),
      theirs_(Convex::of(target.hit_area())),
      origin_(D2(target.position()) + walker.hit_area().center()) {
    if (&target.scene() != &walker.scene()) refuse(walker, "a path's target is in another scene");
}

// A gap between corners is understated, so what is left of it is closed in turn.
Vec2 Goal::way_from(Vec2 from) const {
    if (!solid_) return place_ - from;
    D2 way;
    for (int round = 0; round < 3; ++round) {
        const auto [gap, normal] = separation(mine_, theirs_, way + from - origin_);
        if (gap <= 0) break;
        way = way - normal * gap;
    }
    return way.stored();
}

void check(const PathOptions& options) {
    check_cell(options.cell);
    if (!(options.within >= 0)) throw Error("a path's `within` must be 0 or more");
    if (options.limit < 1 || options.limit > highest_limit) throw Error("a path's limit must be from 1 to 16777216");
}

PathFinder& PathFinder::of(const Scene& scene) { return scene_data<PathFinder>(scene); }

WalkableArea& PathFinder::walkable(const SpriteActor& walker, const PathOptions& options) {
    check(options);
    grid_.reset(walker, options.avoid, options.cell);
    grid_.walkable.run_out = 2 * walker.walk_speed() + (walker.dashing() ? walker.dash_speed() : 0);
    return grid_.walkable;
}

// A*. It ends when `visit` returns true.
template <class Estimate, class Visit>
void PathFinder::search(Vec2 from, int limit, Estimate estimate, Visit visit) {
    const auto offer = [&](Id id, const WalkGrid::Mark& way) {
        grid_.offer(id, way, way.cost + estimate(grid_.place(id)));
    };
    grid_.begin();
    for (const Id id : grid_.spots_near(from)) {
        const auto link = id != WalkGrid::none ? grid_.walkable.link(from, grid_.place(id)) : std::nullopt;
        if (link) offer(id, {link->length});
    }
    for (int visited = 0; visited < limit; ++visited) {
        const Id id = grid_.take();
        if (id == WalkGrid::none || visit(id)) return;
        grid_.spread(id, estimate);
        if (const Id below = grid_.below(id); below != WalkGrid::none) {
            offer(below, {grid_.mark(id).cost + distance(grid_.place(id), grid_.place(below)), id, true});
        }
    }
}

std::optional<WalkableArea::Link> PathFinder::last_leg(Vec2 from, const Goal& goal, float within) {
    const Vec2 way = goal.way_from(from);
    if (way.length() <= within) return WalkableArea::Link{{from, from, from}, 0};
    if (way.length() > within + last_leg_cells * grid_.walkable.cell()) return std::nullopt;
    if (way.length() <= last_leg_cells * grid_.walkable.cell()) {
        if (auto whole = grid_.walkable.link(from, goal.solid() ? from + way : goal.place())) return whole;
    }
    return within > 0 ? grid_.walkable.link(from, from + way.limited(way.length() - within)) : std::nullopt;
}

void PathFinder::find(const SpriteActor& walker, Vec2 from, const Goal& goal, const PathOptions& options, Path& path) {
    WalkableArea& area = walkable(walker, options);
    path.points.assign(1, from);
    if (const auto fall = area.fall(from)) path.points.push_back(from = fall->landing);

    // No search need go on past the free place that is beside a goal in a wall.
    const Goal aim = goal.solid() ? goal : Goal(area.settle(goal.place()).value_or(goal.place()));
    const float aside = distance(aim.place(), goal.place());
    const float within = std::max(0.0F, options.within - aside);
    const Vec2 straight = aim.solid() ? from + aim.way_from(from) : aim.place();

    std::optional<WalkableArea::Link> leg = last_leg(from, aim, within);
    if (!leg && area.clear(from, straight)) leg = WalkableArea::Link{{straight, straight, straight}, 0};
    if (!leg) {
        Id nearest = WalkGrid::none;
        float least = goal.way_from(from).length() - at_place;
        const auto visit = [&](Id id) {
            const float left = goal.way_from(grid_.place(id)).length();
            leg = last_leg(grid_.place(id), aim, within);
            if (leg || left < least) {
                nearest = id;
                least = left;
            }
            return leg.has_value();
        };
        search(from, options.limit, [&](Vec2 place) { return on_grid(aim.way_from(place)); }, visit);
        trace(nearest, path.points);
    }
    const Vec2 last = path.points.back();
    const Vec2 end = leg ? last : nearer(last, goal.way_from(last).limited(options.cell));
    append(path.points, leg ? leg->points : std::array{end, end, end});
    path.complete = goal.way_from(path.points.back()).length() <= options.within + at_place;
    smooth(path.points);
    smooth(path.points);
}

void PathFinder::trace(Id end, std::vector<Vec2>& points) {
    chain_.clear();
    for (Id id = end; id != WalkGrid::none; id = grid_.mark(id).from) chain_.push_back(id);
    std::reverse(chain_.begin(), chain_.end());
    for (const Id id : chain_) {
        const WalkGrid::Mark mark = grid_.mark(id);
        if (mark.dropped) points.push_back(grid_.walkable.drop(grid_.place(mark.from)).value().landing);
        const bool neighbor = mark.from != WalkGrid::none && !mark.dropped;
        const WalkableArea::Link link =
            neighbor ? grid_.link(mark.from, id) : grid_.walkable.link(points.back(), grid_.place(id)).value();
        append(points, link.points);
    }
}

// As far along `way` as is clear.
Vec2 PathFinder::nearer(Vec2 from, Vec2 way) {
    Vec2 gone;
    for (; way.length() > at_place / 4; way /= 2) {
        if (grid_.walkable.clear(from, from + gone + way / 2)) gone += way / 2;
    }
    return gone.length() > at_place ? from + gone : from;
}

// A drop is never clear, so both its ends stay.
void PathFinder::smooth(std::vector<Vec2>& points) {
    std::size_t kept = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 == points.size() || !grid_.walkable.clear(points[kept], points[i + 1])) points[++kept] = points[i];
    }
    points.resize(kept + 1);
}

std::vector<Vec2> PathFinder::flood(const SpriteActor& walker, Vec2 from, const PathOptions& options) {
    if (const auto fall = walkable(walker, options).fall(checked_goal(from))) from = fall->landing;
    std::vector<Vec2> places;
    const auto visit = [&](Id id) {
        places.push_back(grid_.place(id));
        return false;
    };
    search(from, options.limit, [](Vec2 /*place*/) { return 0.0F; }, visit);
    return places;
}

}  // namespace butai::detail
