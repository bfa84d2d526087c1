#include "collision/space.hpp"

#include <algorithm>
#include <utility>

#include "collision/separation.hpp"

namespace butai::detail {

namespace {

using Role = Body::Role;

constexpr auto margin = static_cast<float>(4 * slop);  // Covers the rounding of boxes to floats.

// Within these, floats round a place or a disc's box by much less than the margin of `stay_apart`.
constexpr float farthest_ahead = 1 << 20;
constexpr Box exact_discs = Box{0, 0, 0, 0}.grown(1 << 16);

bool in_tree(const Body& body) { return body.hittable && body.role != Role::fixed; }

// A slide, a nudge or a rebound turns a move in any direction, but never lengthens it.
[[gnu::always_inline]] inline Box reach_box(const Body& mover, Vec2 at, Vec2 way, float slack, bool ledges) {
    const float reach = std::sqrt(way.length_squared()) + slack + (ledges ? mover.walk_speed : 0);
    return mover.shape.box_at(at).grown(reach + margin);
}

// Whether only other bodies could make more of its request than a straight move. `room` is the space's size.
[[gnu::always_inline]] inline bool is_plain_move(const Body& body, Size room) {
    const Vec2 from = body.position;
    const Vec2 to = from + body.request;
    if (body.role != Role::mover) return std::max(std::abs(to.x), std::abs(to.y)) < farthest_ahead;
    return !body.crowded && !body.outside && std::min(std::min(from.x, to.x), std::min(from.y, to.y)) > 0 &&
           std::max(from.x, to.x) < room.width - body.extent.width &&
           std::max(from.y, to.y) < room.height - body.extent.height;
}

}  // namespace

void Space::add(const Body& body) {
    Body& added = bodies.emplace_back(body);
    added.previous = added.position;
    waiting.reach(bodies.size());
    watched.reach(bodies.size());
    placements.reach(bodies.size());
    placements.add(index_of(added));
    reshaped(added);
}

void Space::remove(Body& body) {
    const bool fixed = body.role == Role::fixed;
    body = {};
    body.role = Role::gone;
    body.hittable = false;
    ++gone_;
    if (!fixed) return;
    ++fixed_version_;
    fixed_tree_.note(body, index_of(body));
}

std::span<const std::uint32_t> Space::compact() {
    constexpr std::size_t fewest = 32;
    if (gone_ < fewest || gone_ * 4 < bodies.size()) return {};
    ids_.clear();
    std::uint32_t kept = 0;
    for (const Body& body : bodies) {
        ids_.push_back(kept);
        if (body.role != Role::gone) bodies[kept++] = body;
    }
    ids_.push_back(kept);
    bodies.resize(kept);
    placements.renumber(ids_);
    change_log.reset();
    gone_ = 0;
    fixed_tree_.renumber(ids_);
    sifter_.forget_kinds();
    tree_stale_ = pairs_stale_ = true;
    return ids_;
}

void Space::carry(Body& body, Vec2 to) {
    begin_path(body);
    body.position = to;
    if (body.shape.box.x0 == body.shape.box.x1) kinds_changed();
    check_box(body);
}

void Space::teleport(Body& body, Vec2 to) {
    body.position = body.previous = to;
    body.turns = 0;
    ++body.teleports;
    placements.add(index_of(body));
    reshaped(body);
}

void Space::reshaped(Body& body) {
    body.displaced_at = hit_test;
    body.crowded = true;
    if (body.role != Role::mover) placements.add(index_of(body));
    turn(body, body.shape);
}

void Space::turn(Body& body, const Convex& shape) {
    body.shape = shape;
    body.round = shape.form == Convex::Form::disc && exact_discs.holds(shape.box);
    kinds_changed();
    check_box(body);
}

void Space::filter_changed(const Body& body) {
    kinds_changed();
    change_log.add(index_of(body));
    if (body.role == Role::mover) {
        passed_by_all_ &= body.passes | body.ignores;
    } else {
        placements.add(index_of(body));
    }
    if (body.role == Role::fixed) ++fixed_version_;
}

void Space::piece_changed(const Body& body, std::uint32_t piece) {
    ++fixed_version_;
    change_log.add(index_of(body));
    fixed_tree_.note(body, index_of(body), piece);
}

void Space::piece_added(const Body& body, std::uint32_t piece) {
    placements.add(body.shapes()[piece].box_at(body.position));
    piece_changed(body, piece);
}

[[gnu::always_inline]] inline Box Space::path_box(const Body& body) const {
    Box box = body.shape.box_at(body.previous).joined(body.shape.box_at(body.position));
    for (std::uint32_t i = 0; i < body.turns; ++i) box = box.joined(body.shape.box_at(turns[body.first_turn + i].at));
    return box;
}

void Space::check_box(Body& body) {
    ++changes;
    const std::uint32_t index = index_of(body);
    change_log.add(index);
    if (body.role == Role::fixed) {
        ++fixed_version_;
        return fixed_tree_.note(body, index);
    }
    watched.add(index);
    if (!body.hittable) return;
    const Box path = path_box(body);
    const Box box = path.grown(2 * margin);
    if (index < boxes_.size()) {
        if (boxes_[index].holds(path)) return;
        boxes_[index] = box;
    }
    pairs_stale_ = true;
    if (!tree_stale_) strays_.set(index, box);
}

[[gnu::always_inline]] inline Box Space::planned_box(const Body& body) const {
    if (!in_tree(body)) return {};
    const Box start = body.shape.box_at(body.previous);
    if (body.role != Role::mover) return start.joined(body.shape.box_at(body.position + body.intent)).grown(2 * margin);
    return start.joined(reach_box(body, body.position, body.intent, body.slack, has_ledges()));
}

void Space::update_fixed_tree() {
    if (!fixed_tree_.update(bodies)) return;
    tree_.forget_fixed();
    pairs_stale_ = true;
}

void Space::plan_for_turn(Body& body) {
    begin_path(body);
    if (body.role == Role::mover && body.confined) {
        const Vec2 inside{std::max(0.0F, std::min(body.position.x, size.width - body.extent.width)),
                          std::max(0.0F, std::min(body.position.y, size.height - body.extent.height))};
        if (inside != body.position && body.displaced_at == hit_test) body.previous = inside;
        body.position = inside;
    }
    const std::uint32_t index = index_of(body);
    boxes_[index] = planned_box(body);
    waiting.add(index);
    watched.add(index);
}

void Space::plan_moves() {
    fixed_tree_.tidy();
    update_fixed_tree();
    change_log.reset();
    ++changes;
    moved_step = step;
    turns.clear();
    boxes_.resize(bodies.size());
    waiting.clear();
    watched.clear();
    const std::span<Body> all = bodies;
    const Size room{std::min(size.width, farthest_ahead), std::min(size.height, farthest_ahead)};
    const bool ledges = has_ledges();
    const std::uint32_t now = step;
    for (std::size_t index = 0; index < all.size(); ++index) {
        prefetch_after(all, index);
        Body& body = all[index];
        const Vec2 from = body.position;
        const Vec2 way = body.request;
        const bool plain = body.begun_at != now && is_plain_move(body, room);
        body.rebound = body.intent = way;
        body.request = {};
        body.slack = body.crowded || body.pushable ? body.walk_speed : 0;
        body.ahead = plain;
        const bool mover = body.role == Role::mover;
        if (mover) body.walked += stride_of(way);
        if (!plain) {
            plan_for_turn(body);
            continue;
        }
        body.begun_at = now;
        body.previous = from;
        body.turns = 0;
        boxes_[index] = mover && body.hittable ? reach_box(body, from, way, body.slack, ledges) : planned_box(body);
        body.position = from + way;
    }
    strays_.clear();
    sifter_.forget_points();
    tree_.step(boxes_);
    tree_stale_ = false;
    tree_.probe(fixed_tree_, fixed_pairs_);
    for (const IdPair pair : fixed_pairs_) {
        if (bodies[pair.a].role != Role::mover) continue;
        take_back(pair.a);
        watched.add(pair.a);
    }
}

void Space::replan_moves() {
    for (std::uint32_t i = waiting.first(); i != IdSet::none; i = waiting.after(i)) {
        take_back(i);
        boxes_[i] = planned_box(bodies[i]);
    }
    tree_.amend(boxes_);
    tree_.probe(fixed_tree_, fixed_pairs_);
}

void Space::pair_up() {
    pairs_stale_ = false;
    sifted_ = tree_.neighbors() > PileSifter::piled * bodies.size();
    if (!sifted_) return tree_.pairs(pairs_);
    sifter_.pairs(bodies, boxes_, pairs_);
    watched.fill();  // Nobody will look at the pairs that are left out, and they may be listed before the hit test.
}

// Each body is inside its box already, unless it is new or the indices have changed.
void Space::rebuild_tree() {
    if (std::exchange(tree_stale_, false)) boxes_.clear();
    const std::size_t known = boxes_.size();
    boxes_.resize(bodies.size());
    for (std::size_t i = known; i < bodies.size(); ++i) {
        if (in_tree(bodies[i])) boxes_[i] = path_box(bodies[i]).grown(2 * margin);
    }
    strays_.clear();
    tree_.amend(boxes_);
}

void Space::refresh_pairs() {
    update_fixed_tree();
    if (!pairs_stale_) return;
    rebuild_tree();
    tree_.probe(fixed_tree_, fixed_pairs_);
    pair_up();
}

template <class Ask>
void Space::collect_fixed(const Box& area, Ask ask, std::vector<Piece>& out) {
    update_fixed_tree();
    fixed_tree_.collect(area, ask, ids_);
    out.clear();
    for (const std::uint32_t number : ids_) out.push_back(fixed_piece(number));
}

void Space::fixed_near(const Box& area, std::vector<Piece>& out) {
    collect_fixed(area, [&](const Quadtree& tree) { tree.query(area, ids_); }, out);
}

template <class Ask>
void Space::collect(const Box& area, Ask ask, std::vector<Piece>& out) {
    if (tree_stale_) rebuild_tree();
    collect_fixed(area, ask, out);
    ids_.clear();
    ask(tree_);
    std::erase_if(ids_, [&](std::uint32_t index) { return strays_.has(index); });
    strays_.collect(area, ask, ids_);
    for (const std::uint32_t index : ids_) {
        if (in_tree(bodies[index])) out.push_back({index, &bodies[index].shape});
    }
    std::sort(out.begin(), out.end());
}

void Space::near(const Box& area, std::vector<Piece>& out) {
    collect(area, [&](const auto& tree) { tree.query(area, ids_); }, out);
}

void Space::near(const Segment& line, std::vector<Piece>& out) {
    collect(Convex::of(line).box, [&](const auto& tree) { tree.along(line.from, line.to, ids_); }, out);
}

}  // namespace butai::detail
