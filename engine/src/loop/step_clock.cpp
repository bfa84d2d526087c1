#include "loop/step_clock.hpp"

#include <algorithm>
#include <utility>

namespace butai::detail {

int StepClock::advance(Time now) {
    owed_ += std::clamp<Time>(now - std::exchange(last_, now), Time::zero(), std::chrono::seconds(1)).count() * 60;
    const auto due = static_cast<int>(owed_ / step_length);
    owed_ %= step_length;
    return std::min(due, most_steps);
}

}  // namespace butai::detail
