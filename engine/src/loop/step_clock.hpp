#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

namespace butai::detail {

/// Divides real time into fixed steps, 60 a second, whatever the display's rate.
class StepClock {
public:
    using Time = std::chrono::nanoseconds;
    /// After a stall, the game runs this many steps in one frame and lets the rest of the time go.
    static constexpr int most_steps = 5;

    /// Counts from `now`. Call it at the start, and after a pause.
    void restart(Time now) { last_ = now; }
    /// How many steps have come due by `now`.
    int advance(Time now) {
        owed_ += std::clamp<Time>(now - std::exchange(last_, now), Time::zero(), std::chrono::seconds(1)).count() * 60;
        const auto due = static_cast<int>(owed_ / step_length);
        owed_ %= step_length;
        return std::min(due, most_steps);
    }
    /// Where to draw the frame: 0 is at the step before last, and 1 at the last step.
    float interpolation() const { return static_cast<float>(owed_) / step_length; }

private:
    static constexpr std::int64_t step_length = 1'000'000'000;  // In sixtieths of a nanosecond, so nothing drifts.

    Time last_{};
    // Half a step, so that jitter on a 60 Hz display does not give one frame no step and the next two.
    std::int64_t owed_ = step_length / 2;
};

}  // namespace butai::detail
