#pragma once

#include <algorithm>
#include <butai/scene/cooldown.hpp>

#include "prelude.hpp"

namespace isle {

/// Points, and the streak of quick kills that multiplies them.
class Score {
public:
    static constexpr int most = 999'999'999;
    static constexpr int streak_steps = 100;  ///< A streak ends after so long with no kill.
    static constexpr int kills_a_level = 20;  ///< Each so many raise the multiplier by 1,
    static constexpr int top_multiplier = 10;

    void step() {
        grace_.step();
        if (grace_.ready()) end_streak();
    }
    void add_kill(int points) {
        points_ = std::min(most, points_ + points * multiplier());
        longest_streak_ = std::max(longest_streak_, ++streak_);
        grace_.start();
    }
    void end_streak() { streak_ = 0; }

    int points() const { return points_; }
    int streak() const { return streak_; }
    int longest_streak() const { return longest_streak_; }
    int multiplier() const { return std::min(top_multiplier, 1 + streak_ / kills_a_level); }
    /// From 1, just after a kill, to 0, when the streak ends.
    float streak_left() const { return static_cast<float>(grace_.steps_left()) / streak_steps; }

private:
    int points_ = 0;
    int streak_ = 0;
    int longest_streak_ = 0;
    Cooldown grace_{streak_steps};
};

}  // namespace isle
