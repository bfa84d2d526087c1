#include "collision/unstick.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace butai::detail {

namespace {

constexpr double stuck_depth = slop / 2;

bool is_in(const Body& body, D2 at, const Body& wall, const Convex& piece, double depth) {
    const D2 offset = at - wall.position;
    return may_meet(body.shape, piece, offset) && !wall.one_way && stopped_by(body, wall) && interact(body, wall) &&
           separation(body.shape, piece, offset).gap < -depth;
}

// How far `a` must go to be out of `b`: found by coming back at it from beyond.
double distance_through(const Convex& a, const Convex& b, D2 offset, D2 direction) {
    const double beyond =
        b.core_along(direction).high + b.radius - a.core_along(direction).low + a.radius - dot(offset, direction) + 1;
    const auto impact = cast(a, b, offset + direction * beyond, -direction, beyond);
    return impact ? beyond - impact->distance : slop;
}

}  // namespace

void Unstick::find_walls(const Body& body, D2 at, double depth) {
    space_.fixed_near(body.shape.box_at(at.stored()), walls_);
    std::erase_if(walls_,
                  [&](Piece piece) { return !is_in(body, at, space_.bodies[piece.body], *piece.shape, depth); });
}

std::optional<double> Unstick::distance_out(const Body& body, D2 direction, double most) {
    constexpr int most_pieces = 512;
    double distance = 0;
    for (int passed = 0; passed < most_pieces && distance < most; ++passed) {
        const D2 at = direction * distance + body.position;
        if (!within_limits(body, space_.size, at)) break;
        find_walls(body, at, stuck_depth);
        if (walls_.empty()) return distance;
        double stride = 0;
        for (const Piece& piece : walls_) {
            const D2 offset = at - space_.bodies[piece.body].position;
            stride = std::max(stride, distance_through(body.shape, *piece.shape, offset, direction));
        }
        distance += stride;
    }
    return std::nullopt;
}

bool Unstick::leave_wall(Body& body) {
    find_walls(body, body.position, stuck_depth);
    Separation deepest{0, {1, 0}};
    for (const Piece& piece : walls_) {
        const Separation found =
            separation(body.shape, *piece.shape, D2(body.position) - space_.bodies[piece.body].position);
        if (found.gap < deepest.gap) deepest = found;
    }
    // A graze is mended on the spot or not at all: a tight corridor is no reason to be put somewhere else.
    if (deepest.gap > -2 * slop) {
        const D2 flush = D2(body.position) - deepest.normal * deepest.gap;
        find_walls(body, flush, stuck_depth);
        if (walls_.empty() && within_limits(body, space_.size, flush)) body.position = flush.stored();
        return false;
    }

    constexpr double slant = std::numbers::sqrt2 / 2;
    const D2 directions[] = {deepest.normal, {0, 1},          {0, -1},         {1, 0},          {-1, 0},
                             {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}};
    double shortest = std::numeric_limits<double>::infinity();
    D2 way;
    for (const D2 direction : directions) {
        if (const auto distance = distance_out(body, direction, shortest - slop)) {
            shortest = *distance;
            way = direction * shortest;
        }
    }
    body.previous = body.position = (way + body.position).stored();
    body.displaced_at = space_.hit_test;
    return way != D2{};
}

bool Unstick::leave_walls() {
    stuck_.clear();
    for (const auto [mover, number] : space_.fixed_pairs()) {
        const Body& body = space_.bodies[mover];
        const Piece piece = space_.fixed_piece(number);
        if (is_in(body, body.position, space_.bodies[piece.body], *piece.shape, stuck_depth)) stuck_.push_back(mover);
    }
    std::ranges::sort(stuck_);
    stuck_.erase(std::unique(stuck_.begin(), stuck_.end()), stuck_.end());
    bool moved_far = false;
    for (const std::uint32_t mover : stuck_) moved_far |= leave_wall(space_.bodies[mover]);
    return moved_far;
}

Unstick::Crowding Unstick::crowding(std::uint32_t mover, D2 at) const {
    const Body& body = space_.bodies[mover];
    Crowding sum;
    for (const Piece& piece : obstacles_.of(mover)) {
        const Body& other = space_.bodies[piece.body];
        const D2 offset = at - other.position;
        if (!may_meet(body.shape, *piece.shape, offset) || other.role == Body::Role::fixed) continue;
        auto [gap, normal] = separation(body.shape, *piece.shape, offset);
        if (gap >= -stuck_depth) continue;
        if (mover < piece.body && offset + body.shape.center() == piece.shape->center()) normal = -normal;
        sum.way_out = sum.way_out - normal * (other.role == Body::Role::mover ? gap / 2 : gap);
        sum.squared_depth += gap * gap;
    }
    return sum;
}

void Unstick::leave_bodies(std::uint32_t mover) {
    Body& body = space_.bodies[mover];
    const Crowding now = crowding(mover, body.position);
    if (now.way_out == D2{}) return;
    const D2 direction = now.way_out / now.way_out.length();
    double length = std::min<double>(now.way_out.length(), body.slack);
    const Stops stops = obstacles_.first_stops(mover, body.position, direction, length, Obstacles::Kinds::fixed);
    if (stops.count > 0) length = stops.distance;
    for (const double share : {1.0, 1.0 / 4, 1.0 / 16}) {
        const Vec2 to = (direction * (length * share) + body.position).stored();
        if (crowding(mover, to).squared_depth < now.squared_depth) {
            body.position = to;
            body.slack -= static_cast<float>(length * share);
            return;
        }
    }
}

}  // namespace butai::detail
