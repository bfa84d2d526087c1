#include "scene/wall_pieces.hpp"

#include "scene/actor_store.hpp"

namespace butai::detail {

std::span<const Convex> WallPieces::all() const { return ActorAccess::extras(wall_).pieces; }

void WallPieces::add(const Convex& piece) const {
    const Box box = all().empty() ? piece.box : piece.box.joined(Convex::of(wall_.hit_area()).box);
    ActorAccess::extras(wall_).pieces.push_back(piece);
    ActorAccess::set_outline(wall_, Rect{box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0});
    ActorAccess::body(wall_).shape = Convex::of(box);
    if (!ActorAccess::joined(wall_)) return;
    physics_of(wall_).bodies().piece_added(ActorAccess::body(wall_), static_cast<std::uint32_t>(all().size() - 1));
}

void WallPieces::remove(std::uint32_t index) const {
    std::vector<Convex>& pieces = ActorAccess::extras(wall_).pieces;
    pieces[index] = pieces.back();
    pieces.pop_back();
    changed(index);
    changed(pieces.size());
}

void WallPieces::changed(std::size_t index) const {
    if (!ActorAccess::joined(wall_)) return;
    physics_of(wall_).bodies().piece_changed(ActorAccess::body(wall_), static_cast<std::uint32_t>(index));
}

}  // namespace butai::detail
