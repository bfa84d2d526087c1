#include "butai/core/math.hpp"

#include <cmath>
#include <initializer_list>

namespace butai::math {

namespace {

constexpr double exact_pi = 3.14159265358979323846;

// Series in doubles, made of the four exactly rounded operations, and so far more precise than the float result.
double sine(double angle) {
    double x = std::remainder(angle, 2 * exact_pi);
    if (std::abs(x) > exact_pi / 2) x = std::copysign(exact_pi, x) - x;
    const double square = x * x;
    double sum = 1;
    for (const double k : {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        sum = 1 - square * k * sum;
    }
    return x * sum;
}

// For a slope from 0 to 1.
double arctangent(double slope) {
    const bool steep = slope > 0.41421356237309503;  // tan(pi / 8)
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    const double square = x * x;
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - square * sum;
    return (steep ? exact_pi / 4 : 0) + x * sum;
}

}  // namespace

float sin(float angle) { return static_cast<float>(sine(angle)); }

float cos(float angle) { return static_cast<float>(sine(angle + exact_pi / 2)); }

float atan2(float y, float x) {
    const double run = std::abs(x);
    const double rise = std::abs(y);
    if (run == 0 && rise == 0) return 0;
    double angle = rise <= run ? arctangent(rise / run) : exact_pi / 2 - arctangent(run / rise);
    if (x < 0) angle = exact_pi - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

float wrap_angle(float angle) {
    return std::abs(angle) <= pi ? angle : static_cast<float>(std::remainder(double{angle}, 2 * exact_pi));
}

float angle_between(float from, float to) { return wrap_angle(to - from); }

}  // namespace butai::math
