#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "butai/input/input.hpp"

namespace butai::detail {

/// A scene's pause for a hit, and the presses, typed text and wheel movement that it missed meanwhile.
class HitStop {
public:
    /// A longer stop that is under way stays.
    void start(int steps) { left_ = std::max(left_, steps); }
    bool running() const { return left_ > 0; }
    /// Whether this step is to be skipped. If so, it counts the step and keeps its input.
    bool skips(Input& input);

    /// While it lasts, the input tells what has happened since the scene's last step, and not since the game's.
    class CatchUp {
    public:
        CatchUp(HitStop& stop, Input& input);
        CatchUp(const CatchUp&) = delete;
        CatchUp& operator=(const CatchUp&) = delete;
        ~CatchUp();

    private:
        Input& input_;
        std::array<Presses, Input::slots + 1> real_;
        std::size_t added_text_ = 0;
        Vec2 real_wheel_;
    };

private:
    int left_ = 0;  // Steps.
    // For each player, then for the pointer.
    std::array<Presses, Input::slots + 1> seen_{};
    std::array<std::uint64_t, Input::slots + 1> missed_{};
    std::string missed_text_;
    Vec2 missed_wheel_;
    bool behind_ = false;
};

}  // namespace butai::detail
