#include "collision/broad_phase/filtered_pair_finder.hpp"

#include <algorithm>
#include <bit>

namespace butai::detail {
namespace {

constexpr std::size_t large_kind = 32;

bool is_free_point(const Body& body) {
    const Convex& shape = body.shape;
    return body.role == Body::Role::free && shape.box.x0 == shape.box.x1 && shape.count == 1 && shape.radius == 0;
}

bool is_still_point(const Body& body) {
    return is_free_point(body) && body.intent == Vec2{} && body.previous == body.position;
}

bool is_unhandled_ghost(const Body& body) {
    return body.no_hit_handler && body.role == Body::Role::mover && (body.passes & body.tags) != 0;
}

/// Equal only for bodies that cannot stop each other, and either cannot hit each other or have no hit handler.
/// A ghost is a mover that passes its like. Every ghost without a handler passes the tags `ghosts_pass`.
std::uint64_t kind_of(const Body& body, std::uint64_t ghosts_pass) {
    constexpr std::uint64_t still_point = 64;  // The kinds below it are the bits of tags.
    constexpr std::uint64_t unhandled_trigger = 65;
    constexpr std::uint64_t unhandled_solid = 66;
    constexpr std::uint64_t first_family = 67;
    if (const std::uint64_t own = body.ignores & body.tags; own != 0) return std::countr_zero(own);
    if (is_still_point(body)) return still_point;
    const bool free = body.no_hit_handler && body.role == Body::Role::free;
    if ((free || is_unhandled_ghost(body)) && (body.tags & ghosts_pass) != 0) return unhandled_trigger;
    return free ? unhandled_solid : first_family + body.family;
}

}  // namespace

void FilteredPairFinder::sort_by_kind(std::span<const Body> bodies, std::span<const Box> boxes) {
    members_.clear();
    has_points_ = false;
    std::uint64_t ghosts_pass = ~std::uint64_t{0};
    for (const Body& body : bodies) {
        if (is_unhandled_ghost(body)) ghosts_pass &= body.passes;
    }
    for (std::uint32_t id = 0; id < boxes.size(); ++id) {
        if (id + fetch_ahead < bodies.size()) prefetch(&bodies[id + fetch_ahead]);
        if (!boxes[id].exists()) continue;
        members_.push_back({kind_of(bodies[id], ghosts_pass), id});
        has_points_ |= is_free_point(bodies[id]);
    }
    if (!std::ranges::is_sorted(members_)) std::ranges::sort(members_);
    kinds_known_ = true;
}

void FilteredPairFinder::pairs(std::span<const Body> bodies, std::span<const Box> boxes, std::vector<IdPair>& out) {
    if (!kinds_known_) sort_by_kind(bodies, boxes);
    boxes_.clear();
    for (const Member& member : members_) boxes_.push_back(boxes[member.id]);
    out.clear();
    if (!members_.empty()) pair_within(0, members_.size(), out);
}

// Cuts the range in two between kinds, until each part is one kind or has no large one.
void FilteredPairFinder::pair_within(std::size_t first, std::size_t end, std::vector<IdPair>& out) {
    const auto range = std::span(members_).subspan(first, end - first);
    if (range.front().kind == range.back().kind) return;
    bool has_large = false;
    for (std::size_t i = large_kind; i < range.size() && !has_large; ++i) {
        has_large = range[i].kind == range[i - large_kind].kind;
    }
    const auto boxes = std::span(boxes_).subspan(first, end - first);
    if (!has_large) {
        tree_.build(boxes);
        tree_.pairs(found_);
        return append_found(first, first, out);
    }
    const auto middle = std::ranges::equal_range(range, range[range.size() / 2].kind, {}, &Member::kind);
    const auto before = static_cast<std::size_t>(middle.begin() - range.begin());
    const std::size_t cut = before > 0 ? before : middle.size();
    tree_.build(boxes.subspan(cut));
    tree_.probe(boxes.first(cut), found_);
    append_found(first, first + cut, out);
    pair_within(first, first + cut, out);
    pair_within(first + cut, end, out);
}

void FilteredPairFinder::append_found(std::size_t first_a, std::size_t first_b, std::vector<IdPair>& out) const {
    for (const IdPair pair : found_) {
        const std::uint32_t a = members_[first_a + pair.a].id;
        const std::uint32_t b = members_[first_b + pair.b].id;
        out.push_back(IdPair::in_order(a, b));
    }
}

}  // namespace butai::detail
