#include "map/projection.hpp"

#include <cmath>
#include <limits>

namespace butai::detail {

int floor_to_int(double number) {
    return std::isnan(number) ? 0 : static_cast<int>(std::clamp(std::floor(number), -1e8, 1e8));
}

Projection::Projection(const TiledMap& map)
    : orientation_(map.orientation),
      cell_(map.tile_width, map.tile_height),
      pitch_(map.tile_width, map.tile_height),
      staggers_even_(map.staggers_even),
      top_corner_x_(std::floor(static_cast<float>(map.rows) * cell_.width / 2)) {
    if (orthogonal()) {
        leftward_ = map.draws_leftward;
        upward_ = map.draws_upward;
    } else if (!isometric()) {
        const int width = std::max(2, map.tile_width & ~1);
        const int height = std::max(2, map.tile_height & ~1);
        const auto interlocked = [&](int side) { return (side - map.hex_side) / 2 + map.hex_side; };
        cell_ = {width, height};
        staggers_x_ = map.staggers_x;
        staggers_y_ = !map.staggers_x;
        pitch_ = staggers_x_ ? Vec2{interlocked(width), height} : Vec2{width, interlocked(height)};
    }
    const Rect bounds = bounds_of(map.bounds);
    origin_ = -bounds.top_left();
    size_ = bounds.size();
}

Rect Projection::bounds_of(const CellBox& box) const {
    if (isometric()) {
        const int side = box.width() + box.height();
        return {area_of({box.left, box.bottom - 1}).x, area_of({box.left, box.top}).y,
                std::floor(side * cell_.width / 2), std::floor(side * cell_.height / 2)};
    }
    Rect bounds{box.left * pitch_.x, box.top * pitch_.y, box.width() * pitch_.x, box.height() * pitch_.y};
    if (staggers_x_) {
        bounds.width += std::floor(cell_.width - pitch_.x);
        if (box.width() > 1) bounds.height += cell_.height / 2;
        if (box.width() == 1) bounds.y = area_of({box.left, box.top}).y;
    } else if (staggers_y_) {
        bounds.height += std::floor(cell_.height - pitch_.y);
        if (box.height() > 1) bounds.width += cell_.width / 2;
        if (box.height() == 1) bounds.x = area_of({box.left, box.top}).x;
    }
    return bounds;
}

Rect Projection::area_of(Cell cell) const {
    const double x = cell.x;
    const double y = cell.y;
    if (isometric())
        return {origin_ + Vec2{top_corner_x_ + (x - y - 1) * cell_.width / 2, (x + y) * cell_.height / 2}, cell_};
    Vec2 corner{x * pitch_.x, y * pitch_.y};
    if (staggers_x_ && is_shifted(cell.x)) corner.y += cell_.height / 2;
    if (staggers_y_ && is_shifted(cell.y)) corner.x += cell_.width / 2;
    return {origin_ + corner, cell_};
}

Vec2 Projection::place_of(Vec2 position) const {
    if (!isometric()) return origin_ + position;
    return origin_ + Vec2{top_corner_x_ + (position.x - position.y) / cell_.height * cell_.width / 2,
                          (position.x + position.y) / 2};
}

Cell Projection::rough_cell(Vec2 point) const {
    const double x = double{point.x} - origin_.x;
    const double y = double{point.y} - origin_.y;
    if (!isometric()) return {floor_to_int(x / pitch_.x), floor_to_int(y / pitch_.y)};
    const double across = (x - top_corner_x_) / cell_.width;
    return {floor_to_int(y / cell_.height + across), floor_to_int(y / cell_.height - across)};
}

Cell Projection::cell_at(Vec2 point) const {
    const Cell rough = rough_cell(point);
    if (!staggers_x_ && !staggers_y_) return rough;
    Cell best = rough;
    float least = std::numeric_limits<float>::infinity();
    for (const Cell cell : {rough, {rough.x - 1, rough.y}, {rough.x, rough.y - 1}, {rough.x - 1, rough.y - 1}}) {
        const Vec2 way = area_of(cell).center() - point;
        const float far = orientation_ == TiledMap::Orientation::hexagonal
                              ? way.length_squared()
                              : std::abs(way.x) / cell_.width + std::abs(way.y) / cell_.height;
        if (far < least) {
            least = far;
            best = cell;
        }
    }
    return best;
}

CellBox Projection::cells_near(const Rect& area) const {
    // An interlocked or slanted cell's box reaches into its neighbors'.
    const int slack = orthogonal() ? 0 : 1;
    CellBox box;
    for (const Vec2 corner :
         {area.top_left(), {area.right(), area.y}, {area.x, area.bottom()}, {area.right(), area.bottom()}}) {
        const Cell cell = rough_cell(corner);
        box = box.joined({cell.x - slack, cell.y - slack, cell.x + 1 + slack, cell.y + 1 + slack});
    }
    return box;
}

}  // namespace butai::detail
