#pragma once

#include <array>

#include "prelude.hpp"

namespace isle {

/// How hard Old Bellback presses in one phase, in pixels and steps.
struct Temper {
    int prowl_steps = 0;
    int charges = 0;  ///< In a row.
    float charge_speed = 0;
    int dazed_steps = 0;  ///< After the last of them.
    int stones = 0;       ///< That it shakes from the roof.
    int damage = 0;
};

inline constexpr struct {
    Size footprint{88, 40};
    int hits_a_phase = 3;
    std::array<Temper, 3> tempers{{{170, 1, 5, 110, 0, 1}, {90, 1, 5.5F, 150, 1, 1}, {130, 2, 6, 170, 3, 2}}};

    float walk_speed = 1;
    float keeps_away = 150;  ///< So he never pens her in a corner.
    int wind_up_steps = 48;
    float charge_length = 270;

    int reel_steps = 70;  ///< After a hit, when no other counts.
    float reel_speed = 3;
    int rung_steps = 150;  ///< How long a rock dazes him once the bell is loose.
    float stone_scatter = 80;
} bellback_tuning;

}  // namespace isle
