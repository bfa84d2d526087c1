#pragma once

#include <algorithm>
#include <cstdlib>

namespace butai::detail {

/// A number on show, which rolls toward the true one.
struct RollingCounter {
    static constexpr int long_ago = 1000;

    /// Moves on by one step. It ticks once in `pace` steps, and by more than 1 while it is far behind.
    void follow(int value, int pace) {
        since_tick = std::min(since_tick + 1, long_ago);
        since_change = std::min(since_change + 1, long_ago);
        if (value != target) {
            change = (since_change < 60 && (change > 0) == (value > target) ? change : 0) + value - target;
            target = value;
            since_change = 0;
        }
        if (shown == target || since_tick < pace) return;
        shown += (target > shown ? 1 : -1) * (1 + std::abs(target - shown) / 10);
        since_tick = 0;
    }

    int shown = 0;
    int target = 0;
    int change = 0;  ///< The sum of the latest run of changes.
    int since_tick = long_ago;
    int since_change = long_ago;
};

}  // namespace butai::detail
