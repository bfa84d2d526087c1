#include "collision/bounce/move_order.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

// Within this, floats round a place by much less than the clearance of `stay_apart`.
constexpr float farthest_early_move = 1 << 20;

// A slide, a nudge or a rebound bends a move in any direction, but never lengthens it.
[[gnu::always_inline]] inline Box reach_box(const Body& mover, Vec2 at, Vec2 way, float slack, bool ledges) {
    const float reach = std::sqrt(way.length_squared()) + slack + (ledges ? mover.walk_speed : 0);
    return mover.shape.box_at(at).grown(reach + box_margin);
}

// Whether only other bodies could make more of its request than a straight move. `room` is the scene's size.
[[gnu::always_inline]] inline bool is_plain_move(const Body& body, Size room) {
    const Vec2 from = body.position;
    const Vec2 to = from + body.request;
    if (body.role != Body::Role::mover) return std::max(std::abs(to.x), std::abs(to.y)) < farthest_early_move;
    return !body.may_overlap && !body.outside && std::min(std::min(from.x, to.x), std::min(from.y, to.y)) > 0 &&
           std::max(from.x, to.x) < room.width - body.extent.width &&
           std::max(from.y, to.y) < room.height - body.extent.height;
}

[[gnu::always_inline]] inline Box planned_box(const Body& body, bool ledges) {
    if (!is_dynamic(body)) return {};
    const Box start = body.shape.box_at(body.previous);
    if (body.role == Body::Role::mover)
        return start.joined(reach_box(body, body.position, body.intent, body.slack, ledges));
    return start.joined(body.shape.box_at(body.position + body.intent)).grown(2 * box_margin);
}

}  // namespace

void MoveOrder::plan() {
    bodies_.begin_moves();
    queued_.reach(bodies_.size());
    queued_.clear();
    const std::span<Body> all = bodies_.all();
    const Size bounds = bodies_.bounds();
    const Size room{std::min(bounds.width, farthest_early_move), std::min(bounds.height, farthest_early_move)};
    detector_.set_boxes([this, all, room, now = bodies_.step()](std::size_t index, bool ledges, Box& box) {
        if (index + fetch_ahead < all.size()) prefetch_motion(all[index + fetch_ahead]);
        Body& body = all[index];
        const Vec2 from = body.position;
        const Vec2 way = body.request;
        const bool early = body.begun_at != now && is_plain_move(body, room);
        body.rebound = body.intent = way;
        body.request = {};
        body.slack = body.may_overlap || body.pushable ? body.walk_speed : 0;
        body.moved_early = early;
        const bool mover = body.role == Body::Role::mover;
        if (mover) body.walked += stride_of(way);
        if (!early) return plan_queued_move(body, ledges, box);
        body.begun_at = now;
        body.previous = from;
        body.waypoints = 0;
        box = mover && body.hittable ? reach_box(body, from, way, body.slack, ledges) : planned_box(body, ledges);
        body.position = from + way;
    });
    for (const IdPair pair : detector_.fixed_pairs()) {
        if (all[pair.a].role != Body::Role::mover) continue;
        rewind_and_queue(pair.a);
        detector_.mark_for_hit_test(pair.a);
    }
}

void MoveOrder::plan_queued_move(Body& body, bool ledges, Box& box) {
    bodies_.begin_path(body);
    if (body.role == Body::Role::mover && body.confined) {
        const Size bounds = bodies_.bounds();
        const Vec2 inside{std::max(0.0F, std::min(body.position.x, bounds.width - body.extent.width)),
                          std::max(0.0F, std::min(body.position.y, bounds.height - body.extent.height))};
        if (inside != body.position && bodies_.is_displaced(body)) body.previous = inside;
        body.position = inside;
    }
    queue(bodies_.index_of(body));
    detector_.mark_for_hit_test(bodies_.index_of(body));
    box = planned_box(body, ledges);
}

void MoveOrder::replan() {
    detector_.amend_boxes(queued_, [this](std::uint32_t index) {
        rewind_and_queue(index);
        return planned_box(bodies_[index], detector_.has_ledges());
    });
}

}  // namespace butai::detail
