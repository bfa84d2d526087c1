#include "collision/bounce/rotator.hpp"

#include <algorithm>

#include "butai/core/math.hpp"

namespace butai::detail {

namespace {

// In pixels of arc. It is half the thickness of the thinnest mover, so a sweep steps over nothing.
constexpr double least_sweep = 1.0 / 16;
constexpr double most_sweeps = 1 << 16;

double thickness_of(const Convex& shape) {
    const D2 half = shape.half_size();
    double least = 2 * std::min(half.x, half.y);
    for (int i = 0; i < shape.edges(); ++i) {
        const Span across = shape.core_along(shape.edge(i).perpendicular() / shape.edge(i).length());
        least = std::min(least, across.high - across.low);
    }
    return least;
}

// How deep a solid may get into a mover at once, with the way out still on the same side.
double bite_of(const Convex& mover, const Convex& solid) {
    return std::min(1.0, (thickness_of(mover) + thickness_of(solid)) / 4);
}

bool is_flip(Vec2 before, Vec2 after, float angle) {
    constexpr float rounding = 1.0F / 64;
    const bool mirrored =
        distance(after, {-before.x, before.y}) < rounding || distance(after, {before.x, -before.y}) < rounding;
    return std::abs(angle) > math::radians(mirrored ? 91 : 175);
}

}  // namespace

std::optional<Rotation> rotation_between(const Segment& before, const Segment& after) {
    const Vec2 old_way = before.to - before.from;
    const Vec2 new_way = after.to - after.from;
    const float angle = math::atan2(cross(old_way, new_way), dot(old_way, new_way));
    if (angle == 0 || is_flip(old_way, new_way, angle)) return std::nullopt;
    const float rounding = 1.0F / 64 + old_way.length() / 4096;
    for (const Vec2 pivot : {before.from, before.to, lerp(before.from, before.to, 0.5F), Vec2{}}) {
        const auto arrives = [&](Vec2 from, Vec2 to) {
            return distance(pivot + (from - pivot).rotated(angle), to) < rounding;
        };
        if (arrives(before.from, after.from) && arrives(before.to, after.to)) {
            return Rotation{Convex::of(before), pivot, 0, angle};
        }
    }
    return std::nullopt;
}

double Rotator::rotate(Body& body, const Rotation& rotation) {
    const D2 center = body.shape.center() + body.position;
    double share = 1;
    if (rotation.arc() > 0) {
        if (body.role == Body::Role::mover) {
            share = rotate_mover(body, rotation);
        } else if (bodies_.may_block(body)) {
            share = rotate_solid(body, rotation);
        }
        note_crossings(body, rotation, share);
    }
    bodies_.set_swept_shape(body, rotation.at(share));
    if (body.across_wall && body.role == Body::Role::mover) pusher_.keep_on_side_of(body, center.stored());
    return share;
}

Box Rotator::reach_of(const Body& body, const Rotation& rotation) const {
    const Vec2 pivot = body.position + rotation.pivot;
    const double reach = rotation.shape.core_reach(rotation.pivot) + rotation.shape.radius + 2 * least_sweep;
    const Box circle = Box{pivot.x, pivot.y, pivot.x, pivot.y}.grown(static_cast<float>(reach));
    const Box near_start =
        rotation.at(0).box_at(body.position).grown(static_cast<float>(rotation.arc() + 2 * least_sweep));
    return {std::max(circle.x0, near_start.x0), std::max(circle.y0, near_start.y0), std::min(circle.x1, near_start.x1),
            std::min(circle.y1, near_start.y1)};
}

void Rotator::find_partners(const Body& body, const Rotation& rotation) {
    detector_.near(reach_of(body, rotation), partners_);
    std::erase_if(partners_, [&](const Piece& piece) {
        const Body& other = bodies_[piece.body];
        return !interact(body, other) || (body.role == Body::Role::fixed && other.role == Body::Role::fixed);
    });
}

// Conservative advancement: no part of the shape goes further than the gap, so it cannot skip the other.
std::optional<Rotator::Entry> Rotator::entry(const Body& body, const Rotation& rotation, const Piece& piece, double end,
                                             double depth) const {
    const D2 offset = D2(body.position) - bodies_[piece.body].position;
    const double arc = rotation.arc();
    const double least = std::max(least_sweep, arc / most_sweeps);
    double gap = separation(rotation.at(0), *piece.shape, offset).gap;
    for (double share = 0; share < end;) {
        const double next = std::min(end, share + std::max(gap, least) / arc);
        const double next_gap = separation(rotation.at(next), *piece.shape, offset).gap;
        if (next_gap < -depth && next_gap < gap) return Entry{share, next};
        share = next;
        gap = next_gap;
    }
    return std::nullopt;
}

void Rotator::note(const Body& body, const Convex& shape, const Piece& piece, double share, bool blocked) {
    const D2 origin = bodies_[piece.body].position;
    const D2 offset = D2(body.position) - origin;
    const D2 normal = separation(shape, *piece.shape, offset).normal;
    const D2 point = origin + contact_point(shape, *piece.shape, offset, normal);
    contacts_.note(BodyContact::between(bodies_.index_of(body), piece.body, share, point, normal, blocked));
}

double Rotator::rotate_mover(const Body& mover, const Rotation& rotation) {
    find_partners(mover, rotation);
    double end = 1;
    const Piece* blocker = nullptr;
    for (const Piece& piece : partners_) {
        if (!stopped_by(mover, bodies_[piece.body])) continue;
        if (const auto found = entry(mover, rotation, piece, end, Pusher::tolerance)) {
            end = found->before;
            blocker = &piece;
        }
    }
    if (blocker != nullptr) note(mover, rotation.at(end), *blocker, end, true);
    return end;
}

double Rotator::rotate_solid(Body& solid, const Rotation& rotation) {
    const Box reach = reach_of(solid, rotation);
    const double arc = rotation.arc();
    pusher_.find_movers(solid, reach, movers_);
    for (double share = 0; share < 1;) {
        double sweep = arc;
        for (const std::uint32_t mover : movers_) {
            const Body& body = bodies_[mover];
            const double gap = separation(body.shape, solid.shape, D2(body.position) - solid.position).gap;
            sweep = std::min(sweep, std::max(0.0, gap) + bite_of(body.shape, solid.shape));
        }
        const double next = std::min(1.0, share + std::max(sweep / arc, 1 / most_sweeps));
        bodies_.set_swept_shape(solid, rotation.at(next));
        if (!push_out(solid, reach)) return share;
        share = next;
    }
    return 1;
}

// Returns false if a mover cannot get out of the solid.
bool Rotator::push_out(const Body& solid, const Box& reach) {
    constexpr int most_rounds = 4;  // One mover may push another into the solid.
    for (int round = 0; round < most_rounds; ++round) {
        pusher_.begin_round();
        const std::uint64_t before = pusher_.pushes();
        for (const std::uint32_t mover : movers_) {
            const Body& body = bodies_[mover];
            const auto [gap, normal] = separation(body.shape, solid.shape, D2(body.position) - solid.position);
            if (gap < -Pusher::tolerance && pusher_.push(solid, mover, normal, -gap) > Pusher::tolerance) return false;
        }
        if (pusher_.pushes() == before) return true;
        pusher_.find_movers(solid, reach, movers_);
    }
    return false;
}

void Rotator::note_crossings(const Body& body, const Rotation& rotation, double end) {
    Rotation thick = rotation;
    thick.shape = rotation.shape.thickened();
    const Convex start = thick.at(0);
    find_partners(body, thick);
    for (const Piece& piece : partners_) {
        const Body& other = bodies_[piece.body];
        if (stopped_by(body, other) || stopped_by(other, body)) continue;
        // Leaving an overlap is no crossing, unless the pair has had no hit test in that place.
        if (separation(start, *piece.shape, D2(body.position) - other.position).gap < -slop - least_sweep) {
            const bool unseen = bodies_.is_displaced(body) || bodies_.is_displaced(other);
            if (unseen) note(body, start, piece, 0, false);
        } else if (const auto found = entry(body, thick, piece, end, slop)) {
            note(body, thick.at(found->share), piece, found->share, false);
        }
    }
}

}  // namespace butai::detail
