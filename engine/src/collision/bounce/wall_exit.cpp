#include "collision/bounce/wall_exit.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace butai::detail {

namespace {

// How far `a` must go to be out of `b`: found by coming back at it from beyond.
double distance_through(const Convex& a, const Convex& b, D2 offset, D2 direction) {
    const double beyond =
        b.core_along(direction).high + b.radius - a.core_along(direction).low + a.radius - dot(offset, direction) + 1;
    const auto impact = cast(a, b, offset + direction * beyond, -direction, beyond);
    return impact ? beyond - impact->distance : slop;
}

bool is_wall_to(const Body& mover, const Body& other) {
    return other.role != Body::Role::mover && is_obstacle(mover, other);
}

}  // namespace

bool WallExit::is_in(const Body& mover, D2 at, const Piece& piece) const {
    const Body& wall = bodies_[piece.body];
    const D2 place = place_before_move(wall);
    return may_meet(mover.shape, *piece.shape, at - place) && !wall.one_way && is_wall_to(mover, wall) &&
           separation(mover.shape, *piece.shape, at - place).gap < -stuck_depth &&
           (wall.role == Body::Role::fixed || !swallows(mover, at, wall, place));
}

std::span<const Piece> WallExit::walls_at(const Body& mover, D2 at) {
    detector_.near(mover.shape.box_at(at.stored()), walls_);
    std::erase_if(walls_, [&](const Piece& piece) { return !is_in(mover, at, piece); });
    return walls_;
}

bool WallExit::holds_center(const Body& mover, const Piece& piece) const {
    const D2 center = mover.shape.center() + mover.position - place_before_move(bodies_[piece.body]);
    return separation(Convex{}, *piece.shape, center).gap < stuck_depth;
}

bool WallExit::may_cross(const Body& mover, const Piece& piece, Leave leave) const {
    if (holds_center(mover, piece)) return true;
    const bool around = std::ranges::binary_search(around_, piece.body);
    switch (leave) {
        case Leave::new_walls_around: return around && bodies_.is_placed(piece);
        case Leave::any_new_walls: return bodies_.is_placed(piece);
        case Leave::walls_around: return around;
        case Leave::any_walls: break;
    }
    return true;
}

// The mover may not enter a wall, and where it already overlaps one, its center may not.
bool WallExit::crosses_a_wall(const Body& mover, D2 direction, double length, Leave leave) {
    const D2 from = mover.position;
    const Box box = mover.shape.box_at(mover.position).joined(mover.shape.box_at((from + direction * length).stored()));
    detector_.near(box, walls_);
    return std::ranges::any_of(walls_, [&](const Piece& piece) {
        const Body& wall = bodies_[piece.body];
        if (!is_wall_to(mover, wall) || may_cross(mover, piece, leave)) return false;
        if (wall.one_way && dot(direction, ledge_normal(*piece.shape)) > -least_closing) return false;
        const D2 offset = from - place_before_move(wall);
        if (separation(mover.shape, *piece.shape, offset).gap >= -slop) {
            return cast(mover.shape, *piece.shape, offset, direction, length - stuck_depth).has_value();
        }
        if (wall.role != Body::Role::fixed && swallows(mover, from, wall, place_before_move(wall))) return false;
        return cast(Convex{}.thickened(), *piece.shape, offset + mover.shape.center(), direction, length).has_value();
    });
}

std::optional<double> WallExit::distance_out(const Body& mover, D2 direction, double most) {
    constexpr int most_pieces = 512;
    double distance = 0;
    for (int passed = 0; passed < most_pieces && distance < most; ++passed) {
        const D2 at = direction * distance + mover.position;
        if (!within_limits(mover, bodies_.bounds(), at)) break;
        if (walls_at(mover, at).empty()) return distance;
        double stride = 0;
        for (const Piece& piece : walls_) {
            const D2 offset = at - place_before_move(bodies_[piece.body]);
            stride = std::max(stride, distance_through(mover.shape, *piece.shape, offset, direction));
        }
        distance += stride;
    }
    return std::nullopt;
}

std::optional<D2> WallExit::shortest_way(const Body& mover, D2 hint, Leave leave) {
    constexpr double slant = std::numbers::sqrt2 / 2;
    const D2 directions[] = {hint,           {0, 1},          {0, -1},         {1, 0},          {-1, 0},
                             {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}};
    double shortest = std::numeric_limits<double>::infinity();
    std::optional<D2> way;
    for (const D2 direction : directions) {
        const auto distance = distance_out(mover, direction, shortest - slop);
        if (!distance || crosses_a_wall(mover, direction, *distance, leave)) continue;
        shortest = *distance;
        way = direction * shortest;
    }
    return way;
}

// A mover that stood free has a side of each wall to stay on. One that was put there, or that was passing through
// what has become solid to it, has none, so any free place is better than staying.
std::optional<D2> WallExit::way_out(const Body& mover, D2 hint) {
    const bool stood_free = !bodies_.is_placed(mover);
    around_.clear();
    for (const Piece& piece : walls_at(mover, mover.position)) {
        if (stood_free || holds_center(mover, piece)) around_.push_back(piece.body);
    }
    if (stood_free) {
        const auto way = shortest_way(mover, hint, Leave::new_walls_around);
        return way ? way : shortest_way(mover, hint, Leave::any_new_walls);
    }
    const auto nearest = shortest_way(mover, hint, Leave::any_walls);
    const D2 half = mover.shape.half_size();
    const double buried = std::max(64.0, 6 * std::max(half.x, half.y));  // Deeper, any way out is as good as another.
    if (!nearest || nearest->length() > buried) return nearest;
    return shortest_way(mover, hint, Leave::walls_around).value_or(*nearest);
}

}  // namespace butai::detail
