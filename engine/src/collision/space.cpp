#include "collision/space.hpp"

#include <algorithm>

#include "collision/separation.hpp"

namespace butai::detail {

namespace {

using Role = Body::Role;

constexpr auto margin = static_cast<float>(4 * slop);  // Covers the rounding of boxes to floats.

bool in_tree(const Body& body) { return body.hittable && body.role != Role::fixed; }

}  // namespace

void Space::add(const Body& body) {
    Body& added = bodies.emplace_back(body);
    added.previous = added.position;
    reshaped(added);
}

void Space::remove(Body& body) {
    if (body.role == Role::fixed) fixed_changed();
    body = {};
    body.role = Role::gone;
    body.hittable = false;
    ++gone_;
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
    bodies.resize(kept);
    gone_ = 0;
    fixed_tree_.renumber(ids_);
    tree_stale_ = pairs_stale_ = true;
    return ids_;
}

void Space::carry(Body& body, Vec2 to) {
    begin_path(body);
    body.position = to;
    check_box(body);
}

void Space::teleport(Body& body, Vec2 to) {
    body.position = body.previous = to;
    body.turns = 0;
    ++body.teleports;
    reshaped(body);
}

void Space::reshaped(Body& body) {
    body.displaced_at = hit_test;
    body.crowded = true;
    check_box(body);
}

void Space::check_box(Body& body) {
    if (body.role == Role::fixed) return fixed_changed();
    const std::uint32_t index = index_of(body);
    if (!body.hittable || body.stray || (index < boxes_.size() && boxes_[index].holds(path_box(body)))) return;
    body.stray = true;
    strays_.push_back(index);
    pairs_stale_ = true;
}

Box Space::path_box(const Body& body) const {
    Box box = body.shape.box_at(body.previous).joined(body.shape.box_at(body.position));
    for (std::uint32_t i = 0; i < body.turns; ++i) box = box.joined(body.shape.box_at(turns[body.first_turn + i].at));
    return box;
}

// A slide, a nudge or a rebound turns a move in any direction, but never lengthens it.
[[gnu::always_inline]] inline Box Space::planned_box(const Body& body) const {
    if (!in_tree(body)) return {};
    const Box start = body.shape.box_at(body.previous);
    if (body.role != Role::mover) return start.joined(body.shape.box_at(body.position + body.intent)).grown(2 * margin);
    const float reach = std::sqrt(body.intent.length_squared()) + body.slack + (has_ledges() ? body.walk_speed : 0);
    return start.joined(body.shape.box_at(body.position).grown(reach + margin));
}

void Space::update_fixed_tree() {
    if (!fixed_tree_.update(bodies)) return;
    tree_.forget_fixed();
    pairs_stale_ = true;
}

void Space::plan_moves() {
    update_fixed_tree();
    moved_step = step;
    turns.clear();
    boxes_.resize(bodies.size());
    Box* box = boxes_.data();
    for (Body& body : bodies) {
        prefetch_after(bodies, index_of(body));
        begin_path(body);
        body.rebound = body.intent = body.request;
        body.request = {};
        body.slack = body.crowded || body.pushable ? body.walk_speed : 0;
        body.stray = false;
        if (body.role == Role::mover && body.confined) {
            const Vec2 inside{std::max(0.0F, std::min(body.position.x, size.width - body.extent.width)),
                              std::max(0.0F, std::min(body.position.y, size.height - body.extent.height))};
            if (inside != body.position && body.displaced_at == hit_test) body.previous = inside;
            body.position = inside;
        }
        *box++ = planned_box(body);
    }
    strays_.clear();
    tree_.step(boxes_);
    tree_stale_ = false;
    tree_.probe(fixed_tree_, fixed_pairs_);
}

void Space::replan_moves() {
    std::ranges::transform(bodies, boxes_.begin(), [&](const Body& body) { return planned_box(body); });
    tree_.amend(boxes_);
    tree_.probe(fixed_tree_, fixed_pairs_);
}

void Space::pair_up() {
    const bool piled = tree_.neighbors() > PileSifter::piled * bodies.size();
    piled ? sifter_.pairs(bodies, boxes_, pairs_) : tree_.pairs(pairs_);
    pairs_stale_ = piled;  // What was sifted out depends on tags and places, which may change before the hit test.
}

void Space::rebuild_tree() {
    boxes_.resize(bodies.size());
    Box* box = boxes_.data();
    for (Body& body : bodies) {
        body.stray = false;
        *box++ = in_tree(body) ? path_box(body).grown(2 * margin) : Box{};
    }
    strays_.clear();
    tree_.amend(boxes_);
    tree_stale_ = false;
}

void Space::refresh_pairs() {
    update_fixed_tree();
    if (!pairs_stale_) return;
    rebuild_tree();
    tree_.probe(fixed_tree_, fixed_pairs_);
    pair_up();
}

template <class Ask>
void Space::collect_fixed(Ask ask, std::vector<Piece>& out) {
    update_fixed_tree();
    fixed_tree_.collect(ask, ids_);
    out.clear();
    for (const std::uint32_t number : ids_) out.push_back(fixed_piece(number));
}

void Space::fixed_near(const Box& area, std::vector<Piece>& out) {
    collect_fixed([&](const Quadtree& tree) { tree.query(area, ids_); }, out);
}

// Strays are tried one by one, until there are so many that a new tree is cheaper.
template <class Ask>
void Space::collect(Ask ask, std::vector<Piece>& out) {
    constexpr std::size_t few = 32;
    if (tree_stale_ || (strays_.size() > few && strays_.size() * strays_.size() > 16 * bodies.size())) rebuild_tree();
    collect_fixed(ask, out);
    ids_.clear();
    ask(tree_);
    std::erase_if(ids_, [&](std::uint32_t index) { return bodies[index].stray; });
    ids_.insert(ids_.end(), strays_.begin(), strays_.end());
    for (const std::uint32_t index : ids_) {
        if (in_tree(bodies[index])) out.push_back({index, &bodies[index].shape});
    }
    std::sort(out.begin(), out.end());
}

void Space::near(const Box& area, std::vector<Piece>& out) {
    collect([&](const auto& tree) { tree.query(area, ids_); }, out);
}

void Space::near(const Segment& line, std::vector<Piece>& out) {
    collect([&](const auto& tree) { tree.along(line.from, line.to, ids_); }, out);
}

}  // namespace butai::detail
