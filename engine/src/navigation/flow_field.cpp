#include "butai/navigation/flow_field.hpp"

#include <algorithm>

#include "butai/core/error.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "navigation/walk_grid.hpp"
#include "scene/actor_store.hpp"

namespace butai {

namespace detail {

// All about a walker that decides where it can go.
struct WalkerKind {
    Shape hit_area;
    Size extent;
    std::uint64_t tags = 0;
    std::uint64_t passes = 0;
    std::uint64_t ignores = 0;
    bool confined = false;
    bool hittable = false;

    bool operator==(const WalkerKind&) const = default;
};

}  // namespace detail

namespace {

constexpr float longest_reach = 512;    // In cells.
constexpr std::size_t most_kinds = 32;  // Each kind of walker keeps a field in memory.

detail::WalkerKind kind_of(const SpriteActor& walker) {
    const detail::Body& body = detail::ActorAccess::body(walker);
    return {walker.hit_area(), body.extent, body.tags, body.passes, body.ignores, body.confined, body.hittable};
}

Vec2 stride_along(const SpriteActor& walker, const detail::WalkableArea::Link& link) {
    for (const Vec2 point : link.points) {
        if (const Vec2 stride = detail::stride_to(walker, point); stride != Vec2{}) return stride;
    }
    return {};
}

// Whether its end is among the spots nearby from every place on it.
bool stays_near_its_end(const detail::WalkableArea& walkable, const detail::WalkableArea::Link& link) {
    const detail::CellAt end = walkable.cell_at(link.points.back());
    return std::ranges::all_of(link.points, [&](Vec2 point) {
        const detail::CellAt at = walkable.cell_at(point);
        return std::abs(at.x - end.x) <= 1 && std::abs(at.y - end.y) <= 1;
    });
}

}  // namespace

namespace detail {

/// The cost of the way to the goal from every spot within reach, for one kind of walker.
class Flow {
public:
    explicit Flow(const FlowOptions& options) : options_(options) {}

    bool suits(const WalkerKind& kind) const { return kind == kind_; }
    Vec2 direction(const SpriteActor& walker, Vec2 goal);

private:
    using Id = WalkGrid::Id;

    void follow_scene(const SpriteActor& walker);
    void follow_goal(Vec2 goal);
    void list_drops();
    void fill();
    std::optional<WalkGrid::Entry> best_entry(Vec2 from);

    FlowOptions options_;
    WalkerKind kind_;
    Handle<const Scene> scene_;
    Size size_;
    std::uint64_t walls_ = 0;

    WalkGrid grid_;
    std::optional<Vec2> goal_;
    Vec2 aim_;  // The goal, or the free place beside it.
    Id source_ = WalkGrid::none;
    std::vector<std::pair<Id, Id>> drops_;  // Where each ends, and where it starts.
};

void Flow::follow_scene(const SpriteActor& walker) {
    const Scene& scene = walker.scene();
    const Bodies& bodies = physics_of(scene).bodies();
    const int span = 2 * static_cast<int>(options_.reach / options_.cell) / WalkableArea::patch_side + 4;
    const bool too_large = grid_.walkable.patches() > 4 * static_cast<std::size_t>(span * span);
    if (scene_.get() == &scene && walls_ == bodies.fixed_version() && size_ == scene.size() && !too_large &&
        suits(kind_of(walker))) {
        return grid_.walkable.lend_to(walker);
    }
    kind_ = kind_of(walker);
    scene_ = scene;
    size_ = scene.size();
    walls_ = bodies.fixed_version();
    grid_.reset(walker, Avoid::fixed, options_.cell);
    goal_.reset();
    source_ = WalkGrid::none;
}

void Flow::follow_goal(Vec2 goal) {
    if (goal_ == goal) return;
    goal_ = goal;
    aim_ = grid_.walkable.settle(goal).value_or(goal);
    const auto entry = grid_.entry(aim_);
    const Id source = entry ? entry->id : WalkGrid::none;
    if (std::exchange(source_, source) != source && source != WalkGrid::none) fill();
}

void Flow::list_drops() {
    drops_.clear();
    if (!physics_of(*scene_).detector().has_ledges()) return;
    const Vec2 span{options_.reach, options_.reach};
    const CellAt first = grid_.walkable.cell_at(grid_.walkable.confined(grid_.place(source_) - span));
    const CellAt last = grid_.walkable.cell_at(grid_.walkable.confined(grid_.place(source_) + span));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Id top = grid_.walkable.near_ledge({x, y}) ? grid_.spot_in({x, y}) : WalkGrid::none;
            if (top != WalkGrid::none && grid_.below(top) != WalkGrid::none) drops_.emplace_back(grid_.below(top), top);
        }
    }
    std::ranges::sort(drops_);
}

// Dijkstra's search, backward from the goal.
void Flow::fill() {
    list_drops();
    grid_.begin();
    grid_.offer(source_, {0}, 0);
    for (Id id = grid_.take(); id != WalkGrid::none && grid_.mark(id).cost <= options_.reach; id = grid_.take()) {
        grid_.spread(id, [](Vec2 /*place*/) { return 0.0F; });
        for (const auto& [end, top] : std::ranges::equal_range(drops_, id, {}, &std::pair<Id, Id>::first)) {
            const float cost = grid_.mark(id).cost + distance(grid_.place(top), grid_.place(end));
            grid_.offer(top, {cost, id, true}, cost);
        }
    }
}

// The way to the cheapest spot nearby that can be walked to.
std::optional<WalkGrid::Entry> Flow::best_entry(Vec2 from) {
    std::array<Id, 9> spots = grid_.spots_near(from);
    const auto cost = [&](Id id) { return id == WalkGrid::none ? WalkGrid::endless : grid_.mark(id).cost; };
    for (;;) {
        Id& best = *std::ranges::min_element(spots, {}, cost);
        if (cost(best) == WalkGrid::endless) return std::nullopt;
        const auto link = grid_.walkable.link(from, grid_.place(best));
        if (link && stays_near_its_end(grid_.walkable, *link)) return WalkGrid::Entry{best, *link};
        best = WalkGrid::none;
    }
}

Vec2 Flow::direction(const SpriteActor& walker, Vec2 goal) {
    const Vec2 from = walker.center();
    if (distance(from, goal) > options_.reach) return {};
    follow_scene(walker);
    follow_goal(goal);
    WalkableArea& walkable = grid_.walkable;
    if (const auto fall = walkable.fall(from)) return fall->down;
    if (walkable.clear(from, aim_)) return stride_to(walker, aim_);
    const auto entry = source_ != WalkGrid::none ? best_entry(from) : std::nullopt;
    if (!entry) return {};

    const WalkGrid::Mark mark = grid_.mark(entry->id);
    if (const auto last = entry->id == source_ ? walkable.link(from, aim_) : std::nullopt) {
        return stride_along(walker, *last);
    }
    if (const auto drop = mark.dropped ? walkable.drop(from) : std::nullopt) {
        const auto onward = best_entry(drop->landing);
        if (onward && grid_.mark(onward->id).cost < mark.cost) return drop->down;
    }
    // A lane may lead out of the cells round the spot that it goes to. Whoever is in it must not turn back.
    if (mark.from != WalkGrid::none && !mark.dropped) {
        const Vec2 next = grid_.place(mark.from);
        const bool by_lane = mark.cost - grid_.mark(mark.from).cost > distance(grid_.place(entry->id), next) + at_place;
        if (const auto lane = by_lane ? walkable.link(from, next) : std::nullopt) return stride_along(walker, *lane);
    }
    return stride_along(walker, entry->link);
}

}  // namespace detail

FlowField::FlowField(const FlowOptions& options) : options_(options) {
    detail::check_cell(options.cell);
    if (!(options.reach > 0 && options.reach <= longest_reach * options.cell)) {
        throw Error("a flow field's reach must be above 0, and at most 512 cells");
    }
}

FlowField::FlowField(FlowField&& other) noexcept = default;

FlowField& FlowField::operator=(FlowField&& other) noexcept = default;

FlowField::~FlowField() = default;

Vec2 FlowField::direction(const SpriteActor& walker, Vec2 goal) {
    goal = detail::checked_goal(goal);
    if (!detail::ActorAccess::joined(walker)) return {};
    const detail::WalkerKind kind = kind_of(walker);
    const auto found = std::ranges::find_if(flows_, [&](const auto& flow) { return flow->suits(kind); });
    if (found != flows_.end()) return (*found)->direction(walker, goal);
    if (distance(walker.center(), goal) > options_.reach) return {};
    if (flows_.size() == most_kinds) flows_.erase(flows_.begin());
    return flows_.emplace_back(std::make_unique<detail::Flow>(options_))->direction(walker, goal);
}

}  // namespace butai
