#include "map/projection.hpp"

#include <cmath>
#include <limits>

namespace butai::detail {

int floor_to_int(double number) {
    return std::isnan(number) ? 0 : static_cast<int>(std::clamp(std::floor(number), -1e8, 1e8));
}

Rect box_around(std::span<const Vec2> points) {
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

bool share_area(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

Vec2 isometric_way(Vec2 way, Size cell) {
    return {(way.x - way.y) / cell.height * cell.width / 2, (way.x + way.y) / 2};
}

Projection::Projection(const TiledMap& map)
    : orientation_(map.orientation),
      cell_(map.tile_width, map.tile_height),
      pitch_(map.tile_width, map.tile_height),
      skew_(map.skew),
      staggers_even_(map.staggers_even),
      top_corner_x_(std::floor(static_cast<float>(map.rows) * cell_.width / 2)) {
    if (orthogonal() || oblique()) {
        leftward_ = map.draws_leftward;
        upward_ = map.draws_upward;
    } else if (!isometric()) {
        staggers_x_ = map.staggers_x;
        staggers_y_ = !map.staggers_x;
        // As Tiled since 1.10.1: what a tile has beyond its side is shared by its two tips, in whole pixels.
        const int tip = ((staggers_x_ ? map.tile_width : map.tile_height) - map.hex_side) / 2;
        const int along = std::max(1, map.hex_side + 2 * tip);
        const int pitch = std::max(1, map.hex_side + tip);
        const int across = std::max(2, (staggers_x_ ? map.tile_height : map.tile_width) & ~1);
        side_ = static_cast<float>(std::min(map.hex_side, along));
        cell_ = staggers_x_ ? Size{along, across} : Size{across, along};
        pitch_ = staggers_x_ ? Vec2{pitch, across} : Vec2{across, pitch};
    }
    const Rect bounds = bounds_of(map.bounds);
    origin_ = -bounds.top_left();
    size_ = bounds.size();
}

std::vector<Vec2> Projection::oblique_corners(const CellBox& box) const {
    const auto corner = [&](double x, double y) {
        return origin_ + Vec2{x * cell_.width + y * skew_.x, y * cell_.height + x * skew_.y};
    };
    return {corner(box.left, box.top), corner(box.right, box.top), corner(box.right, box.bottom),
            corner(box.left, box.bottom)};
}

Rect Projection::bounds_of(const CellBox& box) const {
    if (oblique()) return box_around(oblique_corners(box));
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
    if (oblique()) return box_around(corners_of(cell));
    const double x = cell.x;
    const double y = cell.y;
    if (isometric())
        return {origin_ + Vec2{top_corner_x_ + (x - y - 1) * cell_.width / 2, (x + y) * cell_.height / 2}, cell_};
    Vec2 corner{x * pitch_.x, y * pitch_.y};
    if (staggers_x_ && is_shifted(cell.x)) corner.y += cell_.height / 2;
    if (staggers_y_ && is_shifted(cell.y)) corner.x += cell_.width / 2;
    return {origin_ + corner, cell_};
}

Rect Projection::tile_box(Cell cell) const {
    if (!oblique()) return area_of(cell);
    const double x = cell.x;
    const double y = cell.y;
    return {origin_ + Vec2{x * cell_.width + (y + 1) * skew_.x, y * cell_.height + x * skew_.y}, cell_};
}

std::vector<Vec2> Projection::corners_of(Cell cell) const {
    if (orthogonal() || oblique()) return oblique_corners({cell.x, cell.y, cell.x + 1, cell.y + 1});
    const Vec2 middle = area_of(cell).center();
    const Vec2 half = cell_.half();
    const Vec2 to_tip = staggers_x_ ? Vec2{half.x, 0} : Vec2{0, -half.y};
    const Vec2 to_side = staggers_x_ ? Vec2{0, half.y} : Vec2{half.x, 0};
    const Vec2 along_side = staggers_x_ ? Vec2{side_ / 2, 0} : Vec2{0, -side_ / 2};
    std::vector<Vec2> corners{middle + to_tip, middle + to_side + along_side, middle + to_side - along_side,
                              middle - to_tip, middle - to_side - along_side, middle - to_side + along_side};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

Vec2 Projection::way_of(Vec2 way) const {
    if (isometric()) return isometric_way(way, cell_);
    return {way.x + way.y * skew_.x / cell_.height, way.y + way.x * skew_.y / cell_.width};
}

Vec2 Projection::place_of(Vec2 position) const {
    return origin_ + (way_of(position) + Vec2{isometric() ? top_corner_x_ : 0, 0});
}

Cell Projection::rough_cell(Vec2 point) const {
    const double x = double{point.x} - origin_.x;
    const double y = double{point.y} - origin_.y;
    if (oblique()) {
        const double cell_area = double{cell_.width} * cell_.height - double{skew_.x} * skew_.y;
        return {floor_to_int((x * cell_.height - y * skew_.x) / cell_area),
                floor_to_int((y * cell_.width - x * skew_.y) / cell_area)};
    }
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
        const float length = staggers_x_ ? cell_.width : cell_.height;
        const float along = std::abs(staggers_x_ ? way.x : way.y) / length;
        const float across = staggers_x_ ? std::abs(way.y) / cell_.height : std::abs(way.x) / cell_.width;
        const float far = std::max(across, along + across * (1 - side_ / length));  // A half on the cell's edge.
        if (far < least) {
            least = far;
            best = cell;
        }
    }
    return best;
}

CellBox Projection::cells_near(const Rect& area) const {
    const Rect wide = oblique() ? area.grown(std::max(cell_.width, cell_.height)) : area;
    // An interlocked or slanted cell's box reaches into its neighbors'.
    const int slack = orthogonal() ? 0 : 1;
    CellBox box;
    for (const Vec2 corner :
         {wide.top_left(), {wide.right(), wide.y}, {wide.x, wide.bottom()}, {wide.right(), wide.bottom()}}) {
        const Cell cell = rough_cell(corner);
        box = box.joined({cell.x - slack, cell.y - slack, cell.x + 1 + slack, cell.y + 1 + slack});
    }
    return box;
}

}  // namespace butai::detail
