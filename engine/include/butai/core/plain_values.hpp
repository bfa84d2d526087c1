#pragma once

#include "butai/core/color.hpp"
#include "butai/core/random.hpp"
#include "butai/core/shapes.hpp"
#include "butai/core/tags.hpp"
#include "butai/core/value.hpp"

// The small types that a tree holds as a number, a text or a short list.
namespace butai::detail {

template <class T, class... Types>
concept OneOf = (std::is_same_v<T, Types> || ...);
template <class T>
concept PlainValue =
    OneOf<T, std::monostate, Vec2, Size, Rect, Circle, Segment, Point, Shape, Polygon, Polyline, Color, Random, Tags>;

Value write_plain(std::monostate nothing);
Value write_plain(Vec2 vector);
Value write_plain(Size size);
Value write_plain(const Rect& rect);
Value write_plain(const Circle& circle);
Value write_plain(const Segment& segment);
Value write_plain(const Point& point);
Value write_plain(const Shape& shape);
Value write_plain(const Polygon& polygon);
Value write_plain(const Polyline& polyline);
Value write_plain(Color color);
Value write_plain(const Random& random);
Value write_plain(const Tags& tags);

void read_plain(const Value& value, std::monostate& nothing);
void read_plain(const Value& value, Vec2& vector);
void read_plain(const Value& value, Size& size);
void read_plain(const Value& value, Rect& rect);
void read_plain(const Value& value, Circle& circle);
void read_plain(const Value& value, Segment& segment);
void read_plain(const Value& value, Point& point);
void read_plain(const Value& value, Shape& shape);
void read_plain(const Value& value, Polygon& polygon);
void read_plain(const Value& value, Polyline& polyline);
void read_plain(const Value& value, Color& color);
void read_plain(const Value& value, Random& random);
void read_plain(const Value& value, Tags& tags);

}  // namespace butai::detail
