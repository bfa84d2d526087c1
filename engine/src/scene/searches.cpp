#include "scene/searches.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

Convex checked(const Shape& area) {
    if (!area.valid()) throw Error("a scene cannot be searched by a shape that is not finite, or has a negative size");
    return Convex::of(area);
}

// Where a ray that is known to overlap a piece enters it.
Impact ray_entry(const Segment& ray, const Piece& piece, Vec2 origin) {
    const D2 way = D2(ray.to) - ray.from;
    const D2 direction = way.length() > 0 ? way / way.length() : D2{1, 0};
    const D2 offset = D2(ray.from) - origin;
    Impact impact{0, -direction};
    constexpr int most_rounds = 32;
    for (int round = 0; round < most_rounds; ++round) {
        const auto [gap, normal] = separation(Convex{}, *piece.shape, offset + direction * impact.distance);
        if (gap < 1e-6 || dot(direction, normal) >= 0) {
            if (gap > -1e-6 && dot(direction, normal) < 0 && piece.shape->count != 2) impact.normal = normal;
            break;
        }
        impact = {impact.distance - gap / dot(direction, normal), normal};
    }
    if (piece.shape->count == 2) {
        const D2 across = ledge_normal(*piece.shape);
        impact.normal = dot(across, direction) < 0 ? across : -across;
    }
    return impact;
}

}  // namespace

// A point or a line on the seam between two pieces of a wall overlaps neither, yet it is inside the wall. So it counts
// if it overlaps this piece when shifted a little to one side, and a neighboring piece when shifted to the other.
inline bool Searches::overlaps_piece(const Convex& area, const Piece& piece) const {
    const Body& body = bodies_[piece.body];
    if (overlaps(*piece.shape, area, body.position)) return true;
    if (body.pieces == nullptr || area.count > 2 || area.radius > 0) return false;
    const D2 along = area.count == 2 ? area.edge(0) : D2{7, -3};
    const D2 aside = along.perpendicular() / (along.length() * 1024);
    return overlaps(*piece.shape, area, aside + body.position) && std::ranges::any_of(pieces_, [&](const Piece& other) {
               return other.body == piece.body && overlap(piece.shape->box.grown(1.0F / 64), other.shape->box) &&
                      overlaps(*other.shape, area, -aside + body.position);
           });
}

void Searches::keep_overlapping(const Convex& area) {
    // Kept pieces are swapped to the front, so that the others are still there as neighbors.
    std::size_t kept = 0;
    for (Piece& piece : pieces_) {
        if (bodies_[piece.body].hittable && overlaps_piece(area, piece)) std::swap(pieces_[kept++], piece);
    }
    pieces_.resize(kept);
}

std::span<const Piece> Searches::pieces_near(const Box& area) {
    actors_.physics().detector().near(area, pieces_);
    return pieces_;
}

ActorList Searches::in_area(const Shape& area) {
    const Convex convex = checked(area);
    pieces_near(convex.box);
    keep_overlapping(convex);
    ActorList list = actors_.groups().blank();
    for (const Piece& piece : pieces_) {
        Actor* actor = actors_.at(piece.body);
        if (list->empty() || list->back() != actor) list->push_back(actor);
    }
    return list;
}

// Appends an entry for each actor that the ray overlaps, the nearest first, and returns the index of the first.
std::size_t Searches::push_entries(const Segment& ray) {
    const Convex line = checked(ray);
    actors_.physics().detector().near(ray, pieces_);
    keep_overlapping(line);
    const std::size_t first = entries_.size();
    for (const Piece& piece : pieces_) {  // In spawn order, so the pieces of one actor come together.
        const auto [distance, normal] = ray_entry(ray, piece, bodies_[piece.body].position);
        const RayEntry met{actors_.at(piece.body), piece.body, static_cast<float>(distance), normal.stored()};
        if (entries_.size() == first || entries_.back().actor != met.actor) {
            entries_.push_back(met);
        } else if (met.distance < entries_.back().distance) {
            entries_.back() = met;
        }
    }
    std::ranges::sort(std::span(entries_).subspan(first), {},
                      [](const RayEntry& each) { return std::pair(each.distance, each.body); });
    return first;
}

ActorList Searches::along(const Segment& ray) {
    const PopEntries pushed{entries_, push_entries(ray)};
    ActorList list = actors_.groups().blank();
    for (std::size_t i = pushed.first; i < entries_.size(); ++i) list->push_back(entries_[i].actor);
    return list;
}

std::optional<RayHit> Searches::raycast(const Segment& ray, const std::function<bool(const Actor&)>& accept) {
    const PopEntries pushed{entries_, push_entries(ray)};
    for (std::size_t i = pushed.first; i < entries_.size(); ++i) {
        const RayEntry met = entries_[i];
        // `accept` may search too, and may take actors out of play, this one included.
        if (!met.actor->hittable() || (accept && !accept(*met.actor)) || !met.actor->hittable()) continue;
        return RayHit{*met.actor, ray.from + (ray.to - ray.from).normalized() * met.distance, met.normal, met.distance};
    }
    return std::nullopt;
}

}  // namespace butai::detail
