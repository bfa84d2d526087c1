#pragma once

#include <array>

namespace isle {

/// The captain's numbers, in pixels and steps.
struct CaptainTuning {
    std::array<int, 3> points{11, 11, 8};  ///< Of life, in each phase.

    float tub_speed = 1.5F;
    float beam = 130;  ///< How far to either side of his station he sails.
    int shots = 3;     ///< In a volley. A row has two more.
    int first_shot = 16;
    int steps_a_shot = 44;
    int aim_steps = 26;     ///< Before a shot,
    int recoil_steps = 16;  ///< and after it.
    float scatter = 56;     ///< Of the shots that are not aimed straight at her.
    int reload_steps = 130;
    float barrage_gap = 64;    ///< Between the shots of a row,
    int barrage_steps = 20;    ///< and in time.
    int duck_steps = 56;       ///< Until the first duck of a fan sets off,
    int steps_a_duck = 12;     ///< and until each of the others does.
    float duck_spread = 0.6F;  ///< Radians between two.
    float duck_range = 260;
    int sink_steps = 170;
    int shake_steps = 36;  ///< In which he shakes himself dry.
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
