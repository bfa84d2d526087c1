// Shapes become rows of pixels here and not in SDL, so that every renderer shows the same ones.
#include <array>

#include "graphics/recording.hpp"

namespace butai {

using detail::Area;
using detail::Recording;
using detail::require_finite;
using detail::to_pixel;

namespace {

enum class Paint { solid, edge };
enum class LastPixel { drawn, left_out };

void add_row(Recording& out, int y, int left, int right) { out.fill({left, y, right - left, 1}); }

void add_rect(Recording& out, const Rect& rect, Paint paint) {
    const Area a = out.projection().area(rect);
    if (paint == Paint::solid || a.width <= 2 || a.height <= 2) return out.fill(a);
    add_row(out, a.y, a.x, a.right());
    add_row(out, a.bottom() - 1, a.x, a.right());
    out.fill({a.x, a.y + 1, 1, a.height - 2});
    out.fill({a.right() - 1, a.y + 1, 1, a.height - 2});
}

void add_circle(Recording& out, const Circle& circle, Paint paint) {
    const int side = to_pixel(2.0 * circle.radius * out.projection().zoom);
    const int left = out.projection().x(double{circle.center.x} - circle.radius);
    const int top = out.projection().y(double{circle.center.y} - circle.radius);
    const double radius = side / 2.0;
    // How many pixels of row `y` lie left of the disc.
    const auto inset = [&](int y) {
        const double down = y + 0.5 - top - radius;
        return std::abs(down) > radius ? side : to_pixel(radius - std::sqrt(radius * radius - down * down));
    };
    const Area rows = intersection({left, top, side, side}, out.open_area());
    for (int y = rows.y; y < rows.bottom(); ++y) {
        const int outer = inset(y);
        const int inner = paint == Paint::solid ? side : std::max({outer + 1, inset(y - 1), inset(y + 1)});
        if (2 * inner >= side) {
            add_row(out, y, left + outer, left + side - outer);
        } else {
            add_row(out, y, left + outer, left + inner);
            add_row(out, y, left + side - inner, left + side - outer);
        }
    }
}

// Walks only the part of its longer axis that is on screen, so a line of any length is cheap.
void add_line(Recording& out, Vec2 from, Vec2 to, LastPixel last) {
    const detail::ScreenMapping& onto = out.projection();
    const std::array start{onto.x(from.x), onto.y(from.y)};
    const std::array end{onto.x(to.x), onto.y(to.y)};
    const std::size_t along = std::abs(end[0] - start[0]) >= std::abs(end[1] - start[1]) ? 0 : 1;
    const std::size_t across = 1 - along;
    const int length = end[along] - start[along];
    const double slope = length == 0 ? 0 : static_cast<double>(end[across] - start[across]) / length;
    const int limit = along == 0 ? out.screen().width : out.screen().height;
    const int high = std::min(std::max(start[along], end[along]), limit);
    for (int i = std::max(std::min(start[along], end[along]), 0); i <= high; ++i) {
        if (i == end[along] && last == LastPixel::left_out) continue;
        const int other = start[across] + to_pixel((i - start[along]) * slope);
        out.fill(along == 0 ? Area{i, other, 1, 1} : Area{other, i, 1, 1});
    }
}

// The pixels whose middles are inside, by the even-odd rule.
void add_polygon(Recording& out, std::span<const Vec2> points) {
    const detail::ScreenMapping& onto = out.projection();
    if (points.size() < 3) return;
    const auto [highest, lowest] = std::ranges::minmax(points, {}, &Vec2::y);
    const int bottom = std::min(onto.y(lowest.y), out.open_area().bottom());
    for (int y = std::max(onto.y(highest.y), out.open_area().y); y < bottom; ++y) {
        const double level = (y + 0.5 - onto.shift_y) / onto.zoom;
        out.crossings.clear();
        Vec2 a = points.back();
        for (const Vec2 b : points) {
            if ((a.y < level) != (b.y < level)) {
                out.crossings.push_back(a.x + (level - a.y) * (double{b.x} - a.x) / (double{b.y} - a.y));
            }
            a = b;
        }
        std::ranges::sort(out.crossings);
        for (std::size_t i = 0; i + 1 < out.crossings.size(); i += 2) {
            add_row(out, y, onto.x(out.crossings[i]), onto.x(out.crossings[i + 1]));
        }
    }
}

void add_shape(Recording& out, const Shape& shape, Paint paint) {
    const Rect bounds = shape.bounds();
    require_finite("a shape", bounds.x, bounds.y, bounds.width, bounds.height);
    switch (shape.kind()) {
        case Shape::Kind::rect: return add_rect(out, shape.rect(), paint);
        case Shape::Kind::circle: return add_circle(out, shape.circle(), paint);
        case Shape::Kind::segment:
            if (!shape.valid()) detail::refuse_not_finite("a shape");
            return add_line(out, shape.segment().from, shape.segment().to, LastPixel::drawn);
        case Shape::Kind::point: return add_line(out, shape.point().at, shape.point().at, LastPixel::drawn);
    }
}

void check(const Polygon& polygon) {
    for (const Vec2 point : polygon.points) require_finite("a polygon", point.x, point.y);
}

}  // namespace

void Canvas::fill(const Shape& shape, Color color) {
    add_shape(*recording_, shape, Paint::solid);
    recording_->end_fill(color);
}

void Canvas::outline(const Shape& shape, Color color) {
    add_shape(*recording_, shape, Paint::edge);
    recording_->end_fill(color);
}

void Canvas::fill(const Polygon& polygon, Color color) {
    check(polygon);
    add_polygon(*recording_, polygon.points);
    recording_->end_fill(color);
}

void Canvas::outline(const Polygon& polygon, Color color) {
    check(polygon);
    const auto& points = polygon.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        add_line(*recording_, points[i], points[(i + 1) % points.size()], LastPixel::left_out);
    }
    recording_->end_fill(color);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float thickness) {
    require_finite("a line", from.x, from.y, to.x, to.y, thickness);
    if (thickness * recording_->projection().zoom >= 1.5) {
        const Vec2 along = (from == to ? Vec2{1, 0} : (to - from).normalized()) * (thickness / 2);
        const Vec2 across = along.perpendicular();
        const std::array corners{from - along + across, to + along + across, to + along - across,
                                 from - along - across};
        for (const Vec2 corner : corners) require_finite("a line", corner.x, corner.y);
        add_polygon(*recording_, corners);
    } else if (thickness > 0) {
        add_line(*recording_, from, to, LastPixel::drawn);
    }
    recording_->end_fill(color);
}

}  // namespace butai
