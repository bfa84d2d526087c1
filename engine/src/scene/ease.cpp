#include "butai/scene/ease.hpp"

#include "butai/core/math.hpp"

namespace butai::ease {

namespace {

float out(Ease in, float t) { return 1 - in(1 - t); }

float in_out(Ease in, float t) { return t < 0.5F ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2; }

}  // namespace

float linear(float t) { return t; }

float in_quad(float t) { return t * t; }
float out_quad(float t) { return out(in_quad, t); }
float in_out_quad(float t) { return in_out(in_quad, t); }

float in_cubic(float t) { return t * t * t; }
float out_cubic(float t) { return out(in_cubic, t); }
float in_out_cubic(float t) { return in_out(in_cubic, t); }

float in_sine(float t) { return 1 - math::sin((1 - t) * math::pi / 2); }
float out_sine(float t) { return out(in_sine, t); }
float in_out_sine(float t) { return in_out(in_sine, t); }

float in_back(float t) { return t * t * (t + 1.70158F * (t - 1)); }
float out_back(float t) { return out(in_back, t); }

// A fall of one unit of time, then hops that each last half as long as the one before: 1, 1/2 and 1/4.
float out_bounce(float t) {
    float time = t * 2.75F;
    if (time < 1) return time * time;
    time -= 1;
    float hop = 1;
    while (time > hop && hop > 0.25F) {
        time -= hop;
        hop /= 2;
    }
    return 1 - time * (hop - time);
}

}  // namespace butai::ease
