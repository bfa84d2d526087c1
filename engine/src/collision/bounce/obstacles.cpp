#include "collision/bounce/obstacles.hpp"

#include <algorithm>
#include <numeric>

namespace butai::detail {

namespace {

void offer_edges(double from, double direction, double limit, D2 axis, double length, Stops& stops) {
    if (std::abs(direction) < least_closing) return;
    const double distance = std::max(0.0, ((direction > 0 ? limit : 0) - from) / direction);
    if (distance < length) stops.offer({distance, direction > 0 ? -axis : axis, {0, nullptr}});
}

bool is_wall_ahead(const Body& mover, const Body& other, D2 offset) {
    if (other.role != Body::Role::free) return other.role == Body::Role::fixed;
    return separation(mover.shape, other.shape, offset).gap > -2 * slop;
}

// True only if two bodies that moved early keep clear of each other, whether they move in order or at once. Seen from
// `b`, `a` then goes along the sides of one triangle. Only the bodies' first cache lines are read, and nothing
// branches.
[[gnu::always_inline]] inline bool stay_apart(const Body& a, const Body& b) {
    constexpr double clearance = 8 * slop;
    const D2 middles = a.shape.center() - b.shape.center();
    const D2 start = D2(a.previous) - b.previous + middles;
    const D2 halfway = D2(a.position) - b.previous + middles;
    const D2 end = D2(a.position) - b.position + middles;
    const D2 reach = a.shape.half_size() + b.shape.half_size() + D2{clearance, clearance};
    const auto least = [](double p, double q, double r) { return std::min(p, std::min(q, r)); };
    const auto beyond = [&](double p, double q, double r) { return std::max(least(p, q, r), least(-p, -q, -r)); };
    const double gap =
        std::max(beyond(start.x, halfway.x, end.x) - reach.x, beyond(start.y, halfway.y, end.y) - reach.y);
    const double along = least(dot(start, start), dot(halfway, start), dot(end, start));
    const int discs_apart = a.round & b.round & int{along * std::abs(along) > reach.x * reach.x * dot(start, start)};
    return (a.moved_early & b.moved_early & (int{gap > 0} | discs_apart)) != 0;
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
    const auto impact = cast(mover.shape, piece, offset, direction, length);
    if (impact || !mover.across_wall || other.role == Body::Role::mover) return impact;
    if (separation(mover.shape, piece, offset).gap >= -slop) return std::nullopt;
    return cast(Convex{}.thickened(), piece, offset + mover.shape.center(), direction, length);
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
    const std::span<const Body> bodies = bodies_.all();
    const std::span<const IdPair> pairs = detector_.pairs();
    Link* end = make_room(links_, 2 * pairs.size() + detector_.fixed_pairs().size());
    movable_solids_.clear();
    const auto link = [&](std::uint32_t mover, std::uint32_t other, const Convex* shape, bool close) {
        if (!stopped_by(bodies[mover], bodies[other])) return;
        *end++ = {mover, other, shape};
        order_.queue(mover, close);
        if (bodies[other].role == Body::Role::free) movable_solids_.push_back({mover, other});
    };
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i + fetch_ahead < pairs.size()) prefetch_pair(bodies, pairs[i + fetch_ahead]);
        const auto [a, b] = pairs[i];
        const bool close = !stay_apart(bodies[a], bodies[b]);
        detector_.mark_for_hit_test(a, close);
        if (!interact(bodies[a], bodies[b])) continue;
        link(a, b, &bodies[b].shape, close);
        link(b, a, &bodies[a].shape, close);
    }
    for (const auto [a, number] : detector_.fixed_pairs()) {
        const Piece piece = detector_.fixed_piece(number);
        if (interact(bodies[a], bodies[piece.body])) link(a, piece.body, piece.shape, true);
    }

    const std::span<const Link> links(links_.data(), end);
    starts_.assign(bodies.size() + 2, 0);
    for (const Link& each : links) ++starts_[each.mover + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    pieces_.resize(links.size());
    for (const Link& each : links) pieces_[starts_[each.mover + 1]++] = {each.other, each.shape};
}

void Obstacles::prefetch_for(std::uint32_t mover) const {
    prefetch(&bodies_[mover], sizeof(Body));
    for (const Piece& piece : of(mover)) {
        prefetch(&bodies_[piece.body]);
        prefetch(&piece.shape->radius);
    }
}

bool Obstacles::is_clear(std::uint32_t mover, D2 way) const {
    const Body& body = bodies_[mover];
    bool clear = true;
    for (const Piece& piece : of(mover)) {
        const Body& other = bodies_[piece.body];
        const D2 offset =
            D2(body.position) - *(piece.body > mover && other.moved_early ? &other.previous : &other.position);
        const bool round = body.shape.form == Convex::Form::disc && piece.shape->form == Convex::Form::disc;
        clear &= round ? discs_pass(body.shape, *piece.shape, offset, way)
                       : !may_meet(body.shape, *piece.shape, offset, way);
    }
    return clear && within_limits(body, bodies_.bounds(), way + body.position);
}

void Obstacles::put_in_order(std::uint32_t mover) {
    if (of(mover).size() > 1) std::sort(pieces_.begin() + starts_[mover], pieces_.begin() + starts_[mover + 1]);
}

Stops Obstacles::first_stops(std::uint32_t mover, D2 from, D2 direction, double length, Kinds kinds) const {
    return first_stops_among(bodies_, of(mover), bodies_[mover], from, direction, length, kinds);
}

Stops first_stops_among(const Bodies& bodies, std::span<const Piece> pieces, const Body& mover, D2 from, D2 direction,
                        double length, Obstacles::Kinds kinds) {
    const D2 way = direction * length;
    Stops stops;
    for (const Piece& piece : pieces) {
        const Body& other = bodies[piece.body];
        const D2 offset = from - other.position;
        if (!may_meet(mover.shape, *piece.shape, offset, way)) continue;
        if (kinds == Obstacles::Kinds::fixed && other.role != Body::Role::fixed) continue;
        if (kinds == Obstacles::Kinds::solids && !is_wall_ahead(mover, other, offset)) continue;
        const auto impact = cast_at(mover, other, *piece.shape, from, direction, length);
        if (impact) stops.offer({impact->distance, impact->normal, piece});
    }
    if (!within_limits(mover, bodies.bounds(), from + way)) {
        const D2 limit = far_limit(mover, bodies.bounds());
        offer_edges(from.x, direction.x, limit.x, {1, 0}, length, stops);
        offer_edges(from.y, direction.y, limit.y, {0, 1}, length, stops);
    }
    return stops;
}

}  // namespace butai::detail
