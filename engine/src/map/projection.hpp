#pragma once

#include "butai/map/tiles.hpp"
#include "formats/tiled/tiled.hpp"

namespace butai::detail {

/// Where a map's cells lie, for each orientation. Its pixels count from the top-left corner of the map's bounds.
class Projection {
public:
    explicit Projection(const TiledMap& map);

    Size size() const { return size_; }
    /// Where Tiled's pixel (0, 0) is.
    Vec2 origin() const { return origin_; }
    bool orthogonal() const { return orientation_ == TiledMap::Orientation::orthogonal; }
    bool isometric() const { return orientation_ == TiledMap::Orientation::isometric; }
    /// The box around a cell.
    Rect area_of(Cell cell) const;
    /// The box on whose bottom-left corner a cell's tile stands. It is `area_of` but on an oblique map.
    Rect tile_box(Cell cell) const;
    /// The corners of a cell, clockwise: a rectangle, a diamond, a hexagon or a parallelogram.
    std::vector<Vec2> corners_of(Cell cell) const;
    Cell cell_at(Vec2 point) const;
    /// An object's position, which on an isometric or oblique map is given along the grid's axes.
    Vec2 place_of(Vec2 position) const;
    /// The same for the way from one such position to another.
    Vec2 way_of(Vec2 way) const;
    /// The cells whose boxes may touch `area`.
    CellBox cells_near(const Rect& area) const;

    /// Visits, back to front, the cells of `limit` whose boxes may touch `area`.
    template <class Visit>
    void for_each_cell(const Rect& area, const CellBox& limit, Visit visit) const {
        const CellBox box = cells_near(area).within(limit);
        if (box.empty()) return;
        if (isometric()) {
            for (int sum = box.left + box.top; sum < box.right + box.bottom - 1; ++sum) {
                const int end = std::min(box.right, sum - box.top + 1);
                for (int x = std::max(box.left, sum - box.bottom + 1); x < end; ++x) visit(Cell{x, sum - x});
            }
            return;
        }
        for (int row = 0; row < box.height(); ++row) {
            const int y = upward_ ? box.bottom - 1 - row : box.top + row;
            if (staggers_x_) {
                const int first_high = is_shifted(box.left) ? 1 : 0;
                for (int x = box.left + first_high; x < box.right; x += 2) visit(Cell{x, y});
                for (int x = box.left + 1 - first_high; x < box.right; x += 2) visit(Cell{x, y});
            } else {
                for (int i = 0; i < box.width(); ++i) visit(Cell{leftward_ ? box.right - 1 - i : box.left + i, y});
            }
        }
    }

private:
    bool oblique() const { return orientation_ == TiledMap::Orientation::oblique; }
    bool is_shifted(int index) const { return ((index & 1) != 0) != staggers_even_; }
    Cell rough_cell(Vec2 point) const;
    std::vector<Vec2> oblique_corners(const CellBox& box) const;
    Rect bounds_of(const CellBox& box) const;

    TiledMap::Orientation orientation_;
    Size cell_;
    Vec2 pitch_;      // From a cell to the next in its row, and in its column.
    Vec2 skew_;       // Of an oblique map.
    float side_ = 0;  // Of a hexagon: the length of its two level or upright sides.
    bool leftward_ = false;
    bool upward_ = false;
    bool staggers_x_ = false;
    bool staggers_y_ = false;
    bool staggers_even_;
    float top_corner_x_;  // Of an isometric map.
    Vec2 origin_;
    Size size_;
};

/// A way along the axes of an isometric grid of `cell`s, as it is seen.
Vec2 isometric_way(Vec2 way, Size cell);
/// The box around some points; there must be one at least.
Rect box_around(std::span<const Vec2> points);
/// Whether two rectangles do more than touch.
bool share_area(const Rect& a, const Rect& b);

/// `number` rounded down, and kept within what an int holds with room to add.
int floor_to_int(double number);

}  // namespace butai::detail
