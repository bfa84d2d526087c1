#include "map/placement.hpp"

#include <bit>
#include <cmath>

#include "butai/core/math.hpp"

namespace butai::detail {

namespace {

// The tile stretched or fitted to `room`, with its tileset's offset, which grows with it.
Rect fitted(const TiledTileset& tileset, Size tile, const Rect& room) {
    if (tile.empty()) return room;
    Vec2 scale{room.width / tile.width, room.height / tile.height};
    Rect box = room;
    if (tileset.keeps_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        const Size size{tile.width * scale.x, tile.height * scale.y};
        box = {room.center() - size.half(), size};
    }
    return box.moved({tileset.offset.x * scale.x, tileset.offset.y * scale.y});
}

void swap_axes(Rect& box) { box = {box.x, box.bottom() - box.width, box.height, box.width}; }

}  // namespace

Vec2 turned(Vec2 way, float degrees) {
    const float turn = std::fmod(degrees, 360.0F);
    if (std::fmod(turn, 90.0F) != 0) return way.rotated(math::radians(turn));
    for (int quarters = static_cast<int>(turn / 90) & 3; quarters > 0; --quarters) way = way.perpendicular();
    return way;
}

Vec2 Placement::apply(Vec2 point) const {
    Size from = tile;
    if ((flips & gid_swap_axes) != 0) {
        point = {point.y, point.x};
        from = {tile.height, tile.width};
    }
    if ((flips & gid_flip_x) != 0) point.x = from.width - point.x;
    if ((flips & gid_flip_y) != 0) point.y = from.height - point.y;
    if (!from.empty()) point = {point.x * (box.width / from.width), point.y * (box.height / from.height)};
    return degrees == 0 ? box.top_left() + point : pivot + turned(box.top_left() + point - pivot, degrees);
}

Rect Placement::bounds() const {
    if (degrees == 0) return box;
    const Vec2 corners[] = {apply({}), apply({tile.width, 0}), apply({0, tile.height}),
                            apply({tile.width, tile.height})};
    return box_around(corners);
}

bool Placement::mirrors() const { return std::popcount(flips) % 2 == 1; }

Placement place_in_cell(const TiledMap& map, const TiledMap::TileRef& tile, Gid gid, const Rect& cell) {
    Placement place;
    place.tile = tile.tileset->area_of(tile.id).size();
    place.isometric_grid = tile.tileset->isometric_grid;
    const Size room = tile.tileset->fits_grid ? Size{map.tile_width, map.tile_height} : place.tile;
    place.box = fitted(*tile.tileset, place.tile, {{cell.x, cell.bottom() - room.height}, room});
    place.in_cell = true;
    place.flips = gid & (gid_flip_x | gid_flip_y);
    if (map.orientation == TiledMap::Orientation::hexagonal) {
        place.degrees = ((gid & gid_swap_axes) != 0 ? 60.0F : 0) + ((gid & gid_turn_120) != 0 ? 120.0F : 0);
        place.pivot = place.box.center();
    } else if ((gid & gid_swap_axes) != 0) {
        place.flips |= gid_swap_axes;
        swap_axes(place.box);
    }
    return place;
}

Placement place_object(const TiledMap& map, const TiledObject& object, Vec2 at) {
    const TiledMap::TileRef tile = map.find_tile(object.gid);
    const Vec2 anchor =
        tile.tileset->alignment.value_or(Vec2{map.orientation == TiledMap::Orientation::isometric ? 0.5 : 0, 1});
    const Size size{std::abs(object.size.width), std::abs(object.size.height)};
    Placement place;
    place.tile = tile.tileset->area_of(tile.id).size();
    place.isometric_grid = tile.tileset->isometric_grid;
    place.box = fitted(*tile.tileset, place.tile, {at - Vec2{anchor.x * size.width, anchor.y * size.height}, size});
    place.flips = object.gid & (gid_flip_x | gid_flip_y | gid_swap_axes);
    if ((place.flips & gid_swap_axes) != 0) swap_axes(place.box);
    place.degrees = std::fmod(object.degrees, 360.0F);
    place.pivot = at;
    return place;
}

}  // namespace butai::detail
