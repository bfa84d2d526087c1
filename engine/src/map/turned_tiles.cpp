#include "map/turned_tiles.hpp"

#include <cmath>

namespace butai::detail {

namespace {

// Whole pixels around a box that hold it at any angle.
Vec2 margin_of(Size size) {
    const float radius = size.half().length();
    return {std::ceil(radius - size.width / 2), std::ceil(radius - size.height / 2)};
}

Picture turn(const Picture& sheet, const Rect& source, const Placement& place) {
    const Size size = place.box.size();
    const Vec2 margin = margin_of(size);
    Picture tile(floor_to_int(size.width + 2 * margin.x), floor_to_int(size.height + 2 * margin.y));
    const Vec2 across = turned({1, 0}, -place.degrees);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            const Vec2 way = Vec2{x + 0.5, y + 0.5} - margin - size.half();
            Vec2 from = across * way.x + across.perpendicular() * way.y;
            if ((place.flips & gid_flip_x) != 0) from.x = -from.x;
            if ((place.flips & gid_flip_y) != 0) from.y = -from.y;
            from = source.center() + Vec2{from.x * source.width / size.width, from.y * source.height / size.height};
            if (!source.contains(from) || !Rect({}, sheet.size()).contains(from)) continue;
            tile.set(x, y, sheet.at(static_cast<int>(from.x), static_cast<int>(from.y)));
        }
    }
    return tile;
}

}  // namespace

const Picture& TurnedTiles::get(const Picture& sheet, const Rect& source, const Placement& place) {
    const std::array look{source.x,        source.y,         source.width,  source.height,
                          place.box.width, place.box.height, place.degrees, static_cast<float>(place.flips)};
    const auto [found, is_new] = entries_.try_emplace({sheet.shared_pixels().get(), look});
    if (is_new) found->second = {sheet, turn(sheet, source, place)};
    return found->second.tile;
}

Vec2 TurnedTiles::corner_of(const Placement& place) { return place.box.top_left() - margin_of(place.box.size()); }

}  // namespace butai::detail
