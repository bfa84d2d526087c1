#pragma once

#include <array>
#include <cstddef>

namespace butai::detail {

/// An action that every game starts with.
struct DefaultAction {
    const char* name;
    std::array<const char*, 5> buttons;  ///< Labels show the first on each device.
    const char* second_key = "";         ///< Slot 1's, on a shared keyboard.
};

inline constexpr std::array<DefaultAction, 10> default_actions{{
    {"up", {"key:w", "key:up", "pad:up", "pad:left_stick_up"}, "key:up"},
    {"down", {"key:s", "key:down", "pad:down", "pad:left_stick_down"}, "key:down"},
    {"left", {"key:a", "key:left", "pad:left", "pad:left_stick_left"}, "key:left"},
    {"right", {"key:d", "key:right", "pad:right", "pad:left_stick_right"}, "key:right"},
    {"action", {"key:space", "key:enter", "pad:a"}, "key:slash"},
    {"dash", {"key:left_shift", "key:right_shift", "key:l", "pad:b"}, "key:right_shift"},
    {"aim", {"key:c", "key:k", "pad:right_shoulder", "pad:left_shoulder"}, "key:comma"},
    {"item", {"key:e", "pad:y"}, "key:m"},
    {"menu", {"key:escape", "pad:start"}},
    {"cancel", {"key:escape", "key:backspace", "pad:b"}},
}};

/// The index of `action`, which takes up an invitation.
inline constexpr std::size_t joining_action = 4;

}  // namespace butai::detail
