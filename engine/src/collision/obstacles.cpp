#include "collision/obstacles.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

void offer_edges(double from, double direction, double limit, D2 axis, double length, Stops& stops) {
    if (std::abs(direction) < least_closing) return;
    const double distance = std::max(0.0, ((direction > 0 ? limit : 0) - from) / direction);
    if (distance < length) stops.offer({distance, direction > 0 ? -axis : axis, {0, nullptr}});
}

}  // namespace

std::optional<Impact> cast_at(const Body& mover, const Body& other, const Convex& piece, D2 from, D2 direction,
                              double length) {
    const D2 offset = from - other.position;
    if (other.one_way) {
        const D2 normal = ledge_normal(piece);
        if (dot(direction, normal) > -least_closing) return std::nullopt;
        if (separation(mover.shape, piece, offset).gap < -slop / 2) return Impact{0, normal};
    }
    return cast(mover.shape, piece, offset, direction, length);
}

void Stops::offer(const Stop& stop) {
    if (count == 0 || stop.distance < distance) {
        distance = stop.distance;
        const auto late = [&](const Stop& other) { return other.distance > distance + slop; };
        count = static_cast<std::size_t>(std::remove_if(list.begin(), list.begin() + count, late) - list.begin());
    }
    if (stop.distance <= distance + slop && count < list.size()) list[count++] = stop;
}

void Obstacles::gather() {
    const std::vector<Body>& bodies = space_.bodies;
    links_.clear();
    for (const auto [a, b] : space_.pairs()) {
        if (!interact(bodies[a], bodies[b])) continue;
        if (stopped_by(bodies[a], bodies[b])) links_.push_back({a, {b, &bodies[b].shape}});
        if (stopped_by(bodies[b], bodies[a])) links_.push_back({b, {a, &bodies[a].shape}});
    }
    for (const auto [a, number] : space_.fixed_pairs()) {
        const Piece piece = space_.fixed_piece(number);
        const Body& other = bodies[piece.body];
        if (interact(bodies[a], other) && stopped_by(bodies[a], other)) links_.push_back({a, piece});
    }

    starts_.assign(bodies.size() + 2, 0);
    for (const Link& link : links_) ++starts_[link.mover + 2];
    for (std::size_t i = 2; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    pieces_.resize(links_.size());
    // Each list is kept in spawn order, so that nothing depends on the order in which the tree finds pairs.
    for (const Link& link : links_) pieces_[starts_[link.mover + 1]++] = link.piece;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (starts_[i + 1] - starts_[i] > 1) std::sort(&pieces_[starts_[i]], pieces_.data() + starts_[i + 1]);
    }
}

Stops Obstacles::first_stops(std::uint32_t mover, D2 from, D2 direction, double length, Kinds kinds) const {
    const Body& body = space_.bodies[mover];
    const D2 way = direction * length;
    Stops stops;
    for (const Piece& piece : of(mover)) {
        const Body& other = space_.bodies[piece.body];
        const D2 offset = from - other.position;
        if (!may_meet(body.shape, *piece.shape, offset, way)) continue;
        if (kinds == Kinds::fixed && other.role != Body::Role::fixed) continue;
        const auto impact = cast_at(body, other, *piece.shape, from, direction, length);
        if (impact) stops.offer({impact->distance, impact->normal, piece});
    }
    if (!within_limits(body, space_.size, from + way)) {
        const D2 limit = far_limit(body, space_.size);
        offer_edges(from.x, direction.x, limit.x, {1, 0}, length, stops);
        offer_edges(from.y, direction.y, limit.y, {0, 1}, length, stops);
    }
    return stops;
}

}  // namespace butai::detail
