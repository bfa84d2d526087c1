#include "collision/narrow_phase/convex.hpp"

#include <algorithm>

#include "butai/collision/overlaps.hpp"

namespace butai::detail {

Convex Convex::of(const Box& box) {
    return {box, 0, Form::box, 4, {{{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}}};
}

Convex Convex::of(const Shape& shape) {
    const Rect bounds = shape.bounds();
    const Box box{bounds.x, bounds.y, bounds.right(), bounds.bottom()};
    switch (shape.kind()) {
        case Shape::Kind::rect: return of(box);
        case Shape::Kind::circle: return {box, shape.circle().radius, Form::disc, 1, {{shape.center()}}};
        case Shape::Kind::segment: return hull({shape.segment().from, shape.segment().to});
        case Shape::Kind::point: break;
    }
    return {box, 0, Form::disc, 1, {{shape.point().at}}};
}

Convex Convex::hull(std::initializer_list<Vec2> corners) {
    const Vec2 first = *corners.begin();
    Convex result{{first.x, first.y, first.x, first.y}, 0, Form::hull, 1, {{first}}};
    for (const Vec2 p : corners) {
        if (p == first || p == result.corners[result.count - 1]) continue;
        result.corners[result.count++] = p;
        const Box& box = result.box;
        result.box = {std::min(box.x0, p.x), std::min(box.y0, p.y), std::max(box.x1, p.x), std::max(box.y1, p.y)};
    }
    if (result.count == 1) result.form = Form::disc;
    return result;
}

Convex Convex::thickened() const {
    constexpr float half = 1.0F / 16;
    if (form == Form::disc) return radius >= half ? *this : of(Circle{corners[0], half});
    if (form == Form::box) {
        const float x = std::max(0.0F, half - (box.x1 - box.x0) / 2);
        const float y = std::max(0.0F, half - (box.y1 - box.y0) / 2);
        return of(Box{box.x0 - x, box.y0 - y, box.x1 + x, box.y1 + y});
    }
    if (count > 2) return *this;
    if (edge(0).length() < 2 * half) return of(Circle{center().stored(), half});
    const Vec2 side = (edge(0).perpendicular() * (half / edge(0).length())).stored();
    return hull({corners[0] - side, corners[1] - side, corners[1] + side, corners[0] + side});
}

Convex Convex::rotated(Vec2 pivot, float angle) const {
    if (angle == 0) return *this;
    const D2 axis = Vec2::from_angle(angle);
    const auto corner = [&](int i) {
        const D2 arm = D2(corners[std::min(i, count - 1)]) - pivot;
        return (axis * arm.x + axis.perpendicular() * arm.y + pivot).stored();
    };
    return form == Form::disc ? of(Circle{corner(0), radius}) : hull({corner(0), corner(1), corner(2), corner(3)});
}

double Convex::core_reach(Vec2 pivot) const {
    double reach = 0;
    for (int i = 0; i < count; ++i) reach = std::max(reach, (D2(corners[i]) - pivot).length());
    return reach;
}

Span Convex::core_along(D2 axis) const {
    Span span{dot(D2(corners[0]), axis), dot(D2(corners[0]), axis)};
    for (int i = 1; i < count; ++i) {
        const double along = dot(D2(corners[i]), axis);
        span = {std::min(span.low, along), std::max(span.high, along)};
    }
    return span;
}

namespace {

// Only the sign counts, so no axis is normalized and nothing is rounded.
double widest_gap(const Convex& a, const Convex& b, D2 offset) {
    const auto gap_along = [&](D2 axis) {
        const Span on_a = a.core_along(axis);
        const Span on_b = b.core_along(axis);
        const double shift = dot(offset, axis);
        return std::max(on_a.low + shift - on_b.high, on_b.low - on_a.high - shift);
    };
    double gap = std::max(gap_along({1, 0}), gap_along({0, 1}));
    for (const Convex* shape : {&a, &b}) {
        for (int i = 0; i < shape->edges(); ++i) gap = std::max(gap, gap_along(shape->edge(i).perpendicular()));
    }
    return gap;
}

bool outline_within(const Convex& shape, D2 point, double reach) {
    for (int i = 0; i < shape.count; ++i) {
        const D2 to = point - shape.corners[i];
        if (dot(to, to) < reach * reach) return true;
        const D2 edge = shape.edge(i);
        const double along = dot(to, edge);
        const double across = cross(to, edge);
        if (along > 0 && along < dot(edge, edge) && across * across < reach * reach * dot(edge, edge)) return true;
    }
    return false;
}

}  // namespace

bool overlaps(const Convex& a, const Convex& b, D2 offset) {
    constexpr double rounding = 1.0 / 64;  // A disc's box is rounded to floats, so it may only reject clear misses.
    if (a.box.x0 + offset.x > b.box.x1 + rounding || a.box.x1 + offset.x < b.box.x0 - rounding ||
        a.box.y0 + offset.y > b.box.y1 + rounding || a.box.y1 + offset.y < b.box.y0 - rounding) {
        return false;
    }
    const double reach = double{a.radius} + b.radius;
    const double gap = widest_gap(a, b, offset);
    if (reach == 0) return gap < 0;
    if (gap <= 0) return true;
    return a.form == Convex::Form::disc ? outline_within(b, offset + a.corners[0], reach)
                                        : outline_within(a, D2(b.corners[0]) - offset, reach);
}

}  // namespace butai::detail

bool butai::overlaps(const Shape& a, const Shape& b) {
    return a.valid() && b.valid() && detail::overlaps(detail::Convex::of(a), detail::Convex::of(b), {});
}
