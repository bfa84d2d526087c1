#pragma once

#include <array>

namespace isle {

/// The captain's numbers, in pixels and steps.
struct CaptainTuning {
    std::array<int, 3> hits{3, 6, 10};  ///< At which each phase ends.

    float tub_speed = 1.5F;
    float beam = 130;  ///< How far to either side of his station he sails.
    int shots = 3;     ///< In a volley. Cross, he fires two more.
    int first_shot = 16;
    int steps_a_shot = 44;
    int aim_steps = 26;     ///< Before a shot,
    int recoil_steps = 16;  ///< and after it.
    float scatter = 56;     ///< Of the shots that are not aimed straight at her.
    int reload_steps = 130;
    int bail_steps = 260;
    float haul_speed = 1.3F;
    float nearest = 40;     ///< To her, when she winches him from the very edge of the water.
    int retort_after = 14;  ///< Steps of being winched, when he is cross.
    int retort_steps = 44;
    int first_retort_steps = 100;  ///< Long enough to read what to do about it.
    float lane_width = 40;
    int dazed_steps = 280;

    float walk_speed = 1;
    int stalk_steps = 30;
    float whirl_radius = 76;
    int whirl_steps = 44;
    int spin_steps = 30;
    float cast_range = 190;
    int cast_steps = 42;
    int flight_steps = 10;
    int tug_steps = 170;
    int topple_steps = 44;  ///< Of being winched, on foot.
    int damage = 2;
};

inline constexpr CaptainTuning captain_tuning;

}  // namespace isle
