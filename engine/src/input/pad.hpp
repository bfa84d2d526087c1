#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "input/buttons.hpp"

namespace butai::detail {

/// One gamepad's buttons and axes.
class Pad {
public:
    int id = 0;
    PadFamily family = PadFamily::xbox;
    std::size_t slot = 0;
    bool exact = false;  ///< A test's pad: its sticks have no dead zone and are not rounded.

    /// Whether the button has just gone down.
    bool press(PadButton button, bool down);
    /// The button that this pushes down, if any.
    std::optional<PadButton> move(PadAxis axis, float value);
    /// Treats what is down as up, until it is let go and pressed again.
    void ignore_held() { ignored_ = pushed_; }
    /// Lets go of everything.
    void clear();

    bool down(int button) const { return (pushed_ & ~ignored_ & bit(button)) != 0; }
    /// How far a button is pushed, from 0 to 1.
    float strength(int button, float dead_zone) const;
    /// Rescaled to grow from zero at the dead zone's edge, and cut to thousandths to keep replays short.
    Vec2 stick(PadStick which, float dead_zone) const;

private:
    bool push(PadButton button, float amount);

    std::uint64_t pushed_ = 0;
    std::uint64_t ignored_ = 0;
    std::array<float, 6> axes_{};
};

}  // namespace butai::detail
