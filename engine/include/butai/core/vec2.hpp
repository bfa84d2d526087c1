#pragma once

#include <iosfwd>
#include <type_traits>

namespace butai {

/// Any built-in number. Vectors and shapes take these, so `Vec2{i * 32, 0}` needs no cast.
template <class T>
concept Number = std::is_arithmetic_v<T>;

/// A place or a movement, in pixels. y points down.
struct Vec2 {
    float x = 0;  ///< Rightward.
    float y = 0;  ///< Downward.

    /// The zero vector.
    constexpr Vec2() = default;
    /// From its components.
    constexpr Vec2(Number auto right, Number auto down) : x(static_cast<float>(right)), y(static_cast<float>(down)) {}
    /// The unit vector at `radians` from +x toward +y.
    static Vec2 from_angle(float radians);

    /// The distance from zero.
    float length() const;
    /// The square of `length()`, which needs no root.
    constexpr float length_squared() const { return x * x + y * y; }
    /// Radians from +x toward +y, in [-pi, pi]. Zero for the zero vector.
    float angle() const;
    /// The same direction at length 1. The zero vector stays zero.
    Vec2 normalized() const;
    /// Shortened to `most` if it is longer.
    Vec2 limited(float most) const;
    /// Turned by `radians` from +x toward +y.
    Vec2 rotated(float radians) const;
    /// Turned a quarter from +x toward +y, exactly.
    constexpr Vec2 perpendicular() const { return {-y, x}; }
    /// False if a component is NaN or infinite.
    bool finite() const;

    ///@{
    /// Arithmetic, component by component.
    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, Number auto k) { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator*(Number auto k, Vec2 v) { return v * k; }
    friend constexpr Vec2 operator/(Vec2 v, Number auto k) { return {v.x / k, v.y / k}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
    constexpr Vec2& operator*=(Number auto k) { return *this = *this * k; }
    constexpr Vec2& operator/=(Number auto k) { return *this = *this / k; }
    ///@}
};

/// The dot product.
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` is turned from `a` in the sense of +x toward +y.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// The length of the way from `a` to `b`.
float distance(Vec2 a, Vec2 b);
/// `a` when `share` is 0, `b` when it is 1.
constexpr Vec2 lerp(Vec2 a, Vec2 b, float share) { return share == 1 ? b : a + (b - a) * share; }

/// A width and a height, in pixels.
struct Size {
    float width = 0;   ///< Along x.
    float height = 0;  ///< Along y.

    /// An empty size.
    constexpr Size() = default;
    /// From its sides.
    constexpr Size(Number auto w, Number auto h) : width(static_cast<float>(w)), height(static_cast<float>(h)) {}
    /// The way from a corner to the middle.
    constexpr Vec2 half() const { return {width / 2, height / 2}; }
    /// True unless both sides are positive.
    constexpr bool empty() const { return !(width > 0 && height > 0); }
    /// Equal sides.
    friend constexpr bool operator==(Size, Size) = default;
};

/// Prints `(x, y)`.
std::ostream& operator<<(std::ostream& out, Vec2 v);
/// Prints `WxH`.
std::ostream& operator<<(std::ostream& out, Size size);

}  // namespace butai
