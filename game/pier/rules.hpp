#pragma once

#include <array>
#include <butai/rpg/ballistic.hpp>

#include "prelude.hpp"

namespace isle {

/// The pier game's numbers, in pixels and steps.
inline constexpr struct PierRules {
    float deck = 304;                            ///< The y of the planks.
    std::array<float, 3> crates{372, 458, 544};  ///< Each stands a box higher than the one before.
    int fish_a_crate = 3;
    int fish_to_win = 6;

    int round_steps = 45 * 60;
    int longest_wait = 6 * 60;  ///< The round begins with the first stone, or else after this.
    int first_gull_gap = 66;    ///< The wait between two gulls shrinks from this
    int last_gull_gap = 50;     ///< to this.
    int last_gull = 3 * 60;     ///< None comes with less time left.
    float passers_by = 0.2F;    ///< The share of gulls that only cross.

    int gull_points = 10;  ///< Times the number that the stone has hit, and doubled once it has bounced.
    int fish_points = 20;  ///< For each that is left.

    float stone_speed = 12;
    BallisticTuning stone{.gravity = {0, 0.22F}, .restitution = 0.62F, .friction = 0.14F, .rest_speed = 0.4F};
    int reload_steps = 18;
    int most_stones = 4;     ///< At the launcher. A hit gives one back,
    int steps_a_stone = 90;  ///< and so does this long a wait.
} pier_rules;

}  // namespace isle
