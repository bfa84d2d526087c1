#pragma once

/// Angles and trigonometry that give the same bits with every compiler and C library, as replays need.
/// `std::sqrt`, `std::floor`, `std::fmod` and `std::abs` are exact, and safe too; `std::sin` and `std::pow` are not.
namespace butai::math {

/// Half a turn, in radians.
inline constexpr float pi = 3.14159265358979323846F;

/// Degrees as radians.
constexpr float radians(float degrees) { return degrees * (pi / 180); }
/// The sine.
float sin(float angle);
/// The cosine.
float cos(float angle);
/// The angle of (x, y), in [-pi, pi]. Zero at the origin.
float atan2(float y, float x);
/// The same direction as an angle in [-pi, pi].
float wrap_angle(float angle);
/// The turn from one angle to another, the short way round.
float angle_between(float from, float to);
/// `a` when `share` is 0, `b` when it is 1.
constexpr float lerp(float a, float b, float share) { return share == 1 ? b : a + (b - a) * share; }

}  // namespace butai::math
