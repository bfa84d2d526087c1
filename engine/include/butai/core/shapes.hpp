#pragma once

#include <cstdint>
#include <vector>

#include "butai/core/vec2.hpp"

namespace butai {

/// An upright rectangle.
struct Rect {
    float x = 0;       ///< The left edge.
    float y = 0;       ///< The top edge.
    float width = 0;   ///< Never negative.
    float height = 0;  ///< Never negative.

    /// Empty, at the origin.
    constexpr Rect() = default;
    /// From its left, top, width and height.
    constexpr Rect(Number auto left, Number auto top, Number auto w, Number auto h) : Rect({left, top}, {w, h}) {}
    /// From its top-left corner and size.
    constexpr Rect(Vec2 corner, Size sides) : x(corner.x), y(corner.y), width(sides.width), height(sides.height) {}

    /// The right edge.
    constexpr float right() const { return x + width; }
    /// The bottom edge.
    constexpr float bottom() const { return y + height; }
    /// The top-left corner.
    constexpr Vec2 top_left() const { return {x, y}; }
    /// The middle.
    constexpr Vec2 center() const { return {x + width / 2, y + height / 2}; }
    /// The width and height.
    constexpr Size size() const { return {width, height}; }
    /// Shifted by `delta`.
    constexpr Rect moved(Vec2 delta) const { return {top_left() + delta, size()}; }
    /// With every edge pushed out by `margin`, or in if it is negative.
    constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// True inside and on the left and top edges, so that rectangles side by side share no point.
    constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    /// Equal place and size.
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// A disc.
struct Circle {
    Vec2 center;       ///< The middle.
    float radius = 0;  ///< Never negative.

    /// Empty, at the origin.
    constexpr Circle() = default;
    /// From its middle's x and y, and its radius.
    constexpr Circle(Number auto x, Number auto y, Number auto r) : Circle({x, y}, r) {}
    /// From its middle and its radius.
    constexpr Circle(Vec2 middle, Number auto r) : center(middle), radius(static_cast<float>(r)) {}
    /// Equal place and size.
    friend constexpr bool operator==(const Circle&, const Circle&) = default;
};

/// A straight line between two ends.
struct Segment {
    Vec2 from;  ///< The first end.
    Vec2 to;    ///< The second end.

    /// Of no length, at the origin.
    constexpr Segment() = default;
    /// From the x and y of each end.
    constexpr Segment(Number auto x1, Number auto y1, Number auto x2, Number auto y2) : from(x1, y1), to(x2, y2) {}
    /// From its ends.
    constexpr Segment(Vec2 first, Vec2 second) : from(first), to(second) {}
    /// The same ends in the same order.
    friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

/// A shape with no extent.
struct Point {
    Vec2 at;  ///< Where it is.

    /// At the origin.
    constexpr Point() = default;
    /// From its x and y.
    constexpr Point(Number auto x, Number auto y) : at(x, y) {}
    /// From its place.
    constexpr explicit Point(Vec2 place) : at(place) {}
    /// Equal place.
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// A rectangle, circle, segment or point. Later releases may add kinds, so give a `switch` a `default`.
class Shape {
public:
    /// Which of them a shape is.
    enum class Kind : std::uint8_t { point, rect, circle, segment };

    /// A point at the origin.
    constexpr Shape() = default;
    /// A rectangle.
    constexpr Shape(const Rect& r) : a_(r.x, r.y), b_(r.width, r.height), kind_(Kind::rect) {}
    /// A circle.
    constexpr Shape(const Circle& c) : a_(c.center), b_(c.radius, 0), kind_(Kind::circle) {}
    /// A segment.
    constexpr Shape(const Segment& s) : a_(s.from), b_(s.to), kind_(Kind::segment) {}
    /// A point.
    constexpr Shape(const Point& p) : a_(p.at) {}

    /// Which kind it is.
    constexpr Kind kind() const { return kind_; }
    /// The rectangle that it is. Throws for another kind.
    Rect rect() const { return checked(Kind::rect, Rect{a_, {b_.x, b_.y}}); }
    /// The circle that it is. Throws for another kind.
    Circle circle() const { return checked(Kind::circle, Circle{a_, b_.x}); }
    /// The segment that it is. Throws for another kind.
    Segment segment() const { return checked(Kind::segment, Segment{a_, b_}); }
    /// The point that it is. Throws for another kind.
    Point point() const { return checked(Kind::point, Point{a_}); }

    /// The smallest rectangle around it.
    Rect bounds() const;
    /// The middle of its bounds.
    Vec2 center() const;
    /// Shifted by `delta`.
    Shape moved(Vec2 delta) const;
    /// False if a number in it is not finite, or a size is negative.
    bool valid() const;
    /// The same kind and numbers.
    friend constexpr bool operator==(const Shape&, const Shape&) = default;

private:
    template <class T>
    T checked(Kind wanted, const T& shape) const {
        if (kind_ != wanted) refuse(wanted);
        return shape;
    }
    [[noreturn]] void refuse(Kind wanted) const;

    Vec2 a_;
    Vec2 b_;
    Kind kind_ = Kind::point;
};

/// A closed outline, solid inside, convex or not. Where it crosses itself, the even-odd rule decides.
struct Polygon {
    std::vector<Vec2> points;  ///< The corners, in either sense; the last joins the first.
};

/// An open chain of segments.
struct Polyline {
    std::vector<Vec2> points;  ///< The corners, in order.
};

/// Prints a shape as it is written in code: `Circle{8, 8, 4}`.
std::ostream& operator<<(std::ostream& out, const Shape& shape);

}  // namespace butai
