#pragma once

#include <array>
#include <chrono>
#include <string_view>

namespace butai::detail {

/// How long each phase of the steps so far took. Nothing in the simulation reads it.
class StepTimes {
public:
    enum Phase { update, move, hit_test, dispose, scroll, phases };

    bool enabled = false;
    std::array<double, phases> seconds{};

    void start() {
        if (enabled) last_ = Clock::now();
    }
    /// Books the time since `start`, or since the last call, to `phase`.
    void end(Phase phase) {
        if (!enabled) return;
        const Clock::time_point now = Clock::now();
        seconds[phase] += std::chrono::duration<double>(now - last_).count();
        last_ = now;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_;
};

inline constexpr std::array<std::string_view, StepTimes::phases> phase_names{"update", "move", "hit test", "dispose",
                                                                             "scroll"};

}  // namespace butai::detail
