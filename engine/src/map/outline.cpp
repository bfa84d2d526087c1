#include "map/outline.hpp"

#include <cmath>

namespace butai::detail {

namespace {

constexpr std::size_t oval_corners = 24;

std::vector<Vec2> corners_of(Size size) { return {{}, {size.width, 0}, {size.width, size.height}, {0, size.height}}; }

Vec2 round_the_clock(std::size_t corner) { return turned({1, 0}, 360.0F / oval_corners * static_cast<float>(corner)); }

std::vector<Vec2> ellipse(Size size) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < oval_corners; ++i) {
        const Vec2 way = round_the_clock(i);
        points.push_back(size.half() + Vec2{way.x * size.width, way.y * size.height} / 2);
    }
    return points;
}

std::vector<Vec2> capsule(Size size) {
    constexpr std::size_t quarter = oval_corners / 4;
    const float radius = std::min(std::abs(size.width), std::abs(size.height)) / 2;
    const Vec2 straight{std::abs(size.width) / 2 - radius, std::abs(size.height) / 2 - radius};
    std::vector<Vec2> points;
    for (std::size_t side = 0; side < 4; ++side) {
        const Vec2 middle =
            size.half() + Vec2{side % 3 == 0 ? straight.x : -straight.x, side < 2 ? straight.y : -straight.y};
        for (std::size_t i = 0; i <= quarter; ++i)
            points.push_back(middle + round_the_clock(side * quarter + i) * radius);
    }
    return points;
}

Outline upright_outline(const TiledObject& object) {
    using Kind = TiledObject::Kind;
    const Size size = object.size;
    if (!object.points.empty()) return {object.points, object.kind == Kind::polygon && object.points.size() > 2};
    if (object.kind == Kind::point || size == Size{}) return {{Vec2{}}, false};
    if (size.width == 0 || size.height == 0) return {{Vec2{}, {size.width, size.height}}, false};
    if (object.kind == Kind::capsule && size.width != size.height) return {capsule(size)};
    if (object.kind == Kind::ellipse || object.kind == Kind::capsule) return {ellipse(size), true, true};
    return {corners_of(size)};
}

// Tiled's collision editor lays one cell of an isometric tileset's grid in the bottom-left corner of the picture.
Outline outline_on_grid(const TiledObject& shape, Size cell, Size picture) {
    Outline outline = upright_outline(shape);
    if (cell.empty()) return outline;
    const Vec2 top_corner{std::floor(cell.width / 2), picture.height - cell.height};
    const Vec2 position = top_corner + isometric_way(shape.position, cell);
    for (Vec2& point : outline.points) point = position + turned(isometric_way(point, cell), shape.degrees);
    return outline;
}

}  // namespace

std::optional<Shape> Outline::shape() const {
    const auto& p = points;
    if (p.size() == 1) return Point{p[0]};
    if (p.size() == 2) return Segment{p[0], p[1]};
    if (oval) {
        const Vec2 middle = (p[0] + p[oval_corners / 2]) / 2;
        const float radius = distance(p[0], middle);
        const auto on_circle = [&](std::size_t i) { return std::abs(distance(p[i], middle) - radius) < 1.0F / 32; };
        if (on_circle(oval_corners / 4) && on_circle(oval_corners / 8)) return Circle{middle, radius};
    }
    if (!closed || p.size() != 4) return std::nullopt;
    const bool across_first = p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x;
    const bool down_first = p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y;
    return across_first || down_first ? std::optional<Shape>(bounds()) : std::nullopt;
}

bool Outline::is_convex_quad() const {
    if (!closed || points.size() != 4) return false;
    int rightward = 0;
    int leftward = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 in = points[(i + 1) % 4] - points[i];
        const Vec2 out = points[(i + 2) % 4] - points[(i + 1) % 4];
        rightward += in.x * out.y > in.y * out.x ? 1 : 0;
        leftward += in.x * out.y < in.y * out.x ? 1 : 0;
    }
    return rightward == 4 || leftward == 4;
}

Outline outline_of(const TiledObject& object) {
    Outline outline = upright_outline(object);
    for (Vec2& point : outline.points)
        point = object.position + (object.degrees == 0 ? point : turned(point, object.degrees));
    return outline;
}

Outline outline_of(const TiledObject& object, const Projection& projection, Vec2 position) {
    Outline outline = upright_outline(object);
    const bool upright = object.kind == TiledObject::Kind::text;
    // Tiled turns a shape after projecting it.
    for (Vec2& point : outline.points)
        point = position + turned(upright ? point : projection.way_of(point), object.degrees);
    return outline;
}

Outline outline_of(const TiledObject& shape, const Placement& place) {
    Outline outline =
        place.isometric_grid ? outline_on_grid(shape, *place.isometric_grid, place.tile) : outline_of(shape);
    for (Vec2& point : outline.points) point = place.apply(point);
    if (!outline.closed && place.mirrors()) std::ranges::reverse(outline.points);
    return outline;
}

Outline outline_of(const Placement& place) {
    Outline outline{corners_of(place.tile)};
    for (Vec2& point : outline.points) point = place.apply(point);
    return outline;
}

}  // namespace butai::detail
