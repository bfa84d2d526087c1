// The questions that game code can ask a scene about its actors.

#include <algorithm>

#include "butai/scene/scene.hpp"
#include "scene/actor_access.hpp"
#include "scene/stage.hpp"

namespace butai {

using detail::Convex;
using detail::D2;
using detail::Impact;
using detail::Piece;
using detail::RayEntry;

namespace {

Convex checked(const Shape& area) {
    if (!area.valid()) throw Error("a scene cannot be searched by a shape that is not finite, or has a negative size");
    return Convex::of(area);
}

// A point or a line on the seam between two pieces of a wall overlaps neither, yet it is inside the wall.
bool is_on_seam(const detail::Stage& stage, const Piece& piece, const Convex& area) {
    const detail::Body& body = stage.space.bodies[piece.body];
    if (body.pieces == nullptr || area.count > 2 || area.radius > 0) return false;
    const D2 along = area.count == 2 ? area.edge(0) : D2{7, -3};
    const D2 aside = along.perpendicular() / (along.length() * 1024);
    return overlaps(*piece.shape, area, aside + body.position) &&
           std::ranges::any_of(stage.pieces, [&](const Piece& other) {
               return other.body == piece.body && overlap(piece.shape->box.grown(1.0F / 64), other.shape->box) &&
                      overlaps(*other.shape, area, -aside + body.position);
           });
}

void keep_overlapping(detail::Stage& stage, const Convex& area) {
    // Kept pieces are swapped to the front, so that all stay there for `is_on_seam` to see.
    std::size_t kept = 0;
    for (Piece& piece : stage.pieces) {
        const detail::Body& body = stage.space.bodies[piece.body];
        if (body.hittable && (overlaps(*piece.shape, area, body.position) || is_on_seam(stage, piece, area))) {
            std::swap(stage.pieces[kept++], piece);
        }
    }
    stage.pieces.resize(kept);
}

// Where a ray that is known to overlap a piece enters it.
Impact entry(const detail::Stage& stage, const Segment& ray, const Piece& piece) {
    const D2 way = D2(ray.to) - ray.from;
    const D2 direction = way.length() > 0 ? way / way.length() : D2{1, 0};
    const D2 offset = D2(ray.from) - stage.space.bodies[piece.body].position;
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

// Where a ray first enters each actor that it overlaps, the nearest first. Other searches may run while it lasts.
class RaySearch {
public:
    RaySearch(detail::Stage& stage, const Segment& ray) : entries_(stage.ray_entries), first_(entries_.size()) {
        const Convex line = checked(ray);
        stage.space.near(ray, stage.pieces);
        keep_overlapping(stage, line);
        for (const Piece& piece : stage.pieces) {  // In spawn order, so the pieces of one actor come together.
            const auto [distance, normal] = entry(stage, ray, piece);
            const RayEntry met{stage.members[piece.body].actor.get(), piece.body, static_cast<float>(distance),
                               normal.stored()};
            if (size() == 0 || entries_.back().actor != met.actor) {
                entries_.push_back(met);
            } else if (met.distance < entries_.back().distance) {
                entries_.back() = met;
            }
        }
        std::ranges::sort(std::span(entries_).subspan(first_), {},
                          [](const RayEntry& each) { return std::pair(each.distance, each.body); });
    }
    RaySearch(const RaySearch&) = delete;
    RaySearch& operator=(const RaySearch&) = delete;
    ~RaySearch() { entries_.resize(first_); }

    std::size_t size() const { return entries_.size() - first_; }
    RayEntry operator[](std::size_t i) const { return entries_[first_ + i]; }

private:
    std::vector<RayEntry>& entries_;
    std::size_t first_;
};

detail::ActorList owners_of_pieces(detail::Stage& stage) {
    detail::ActorList list = stage.groups.blank();
    for (const Piece& piece : stage.pieces) {
        Actor* actor = stage.members[piece.body].actor.get();
        if (list->empty() || list->back() != actor) list->push_back(actor);
    }
    return list;
}

}  // namespace

detail::ActorList Scene::group(detail::ActorType type, const Name& tag) const {
    return stage_->groups.get(type, tag, stage_->members);
}

Actor* Scene::nearest_of(detail::ActorType type, const Name& tag, Vec2 point, float reach) const {
    return stage_->nearest.find(type, tag, point, reach, stage_->members);
}

Found<Actor> Scene::actors_in(const Shape& area) const {
    const Convex convex = checked(area);
    stage_->space.near(convex.box, stage_->pieces);
    keep_overlapping(*stage_, convex);
    return Found<Actor>(owners_of_pieces(*stage_));
}

Found<Actor> Scene::actors_along(const Segment& ray) const {
    const RaySearch search(*stage_, ray);
    detail::ActorList list = stage_->groups.blank();
    for (std::size_t i = 0; i < search.size(); ++i) list->push_back(search[i].actor);
    return Found<Actor>(std::move(list));
}

std::optional<RayHit> Scene::raycast(const Segment& ray, const std::function<bool(const Actor&)>& accept) const {
    const RaySearch search(*stage_, ray);
    for (std::size_t i = 0; i < search.size(); ++i) {
        const RayEntry met = search[i];
        // `accept` may take actors out of play, this one too.
        if (!met.actor->hittable() || (accept && !accept(*met.actor)) || !met.actor->hittable()) continue;
        return RayHit{*met.actor, ray.from + (ray.to - ray.from).normalized() * met.distance, met.normal, met.distance};
    }
    return std::nullopt;
}

}  // namespace butai
