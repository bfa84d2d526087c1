#pragma once

#include <array>

#include "prelude.hpp"

namespace isle {

/// What Old Bellback does to her. Each begins with a wind-up, in view.
enum class Attack : std::uint8_t {
    none,
    charge,  ///< Along a painted lane. It ends in a slam.
    pound,   ///< He pounds the floor, and stalactites fall where she stands.
    peal,    ///< The loose bell sends out a ring of sound, which has one gap. A hurl cuts it short, and dazes him.
    call,    ///< Hatchlings dig out of the floor. He hides behind his claws until they are down.
};

/// The attacks with which he answers a hit, one after the other.
using Routine = std::array<Attack, 3>;

/// How hard he presses in one phase, in pixels and steps.
struct Temper {
    int prowl_steps = 0;  ///< Between two attacks, once a routine is over.
    float charge_speed = 0;
    int charge_damage = 0;
    int slam_stalactites = 0;
    int pounds = 0;
    int dazed_steps = 0;  ///< Time enough to fetch a load and swing it.
};

inline constexpr struct {
    Size footprint{88, 40};
    int hits_a_phase = 3;
    std::array<Temper, 3> tempers{{{60, 5.5F, 2, 0, 3, 330}, {50, 6, 2, 1, 3, 180}, {110, 6.5F, 2, 2, 5, 210}}};
    /// By the hits that he has taken. A new attack is first seen by itself, and only then among others.
    std::array<Routine, 9> routines = [] {
        using enum Attack;
        return std::array<Routine, 9>{{{charge},
                                       {charge, charge},
                                       {pound, charge},
                                       {peal},
                                       {pound, peal},
                                       {charge, peal},
                                       {call},
                                       {call, charge, pound},
                                       {call, charge, charge}}};
    }();

    /// Where his feet stay, from his place on the map: so far that he and she always fit in the view together.
    Rect range{-230, -38, 460, 218};
    float bare_range = 170;  ///< Its height once she has to go up to the pool.
    float walk_speed = 1;
    float keeps_away = 150;  ///< So he never pens her in a corner.

    int wind_up_steps = 46;
    float longest_charge = 270;
    float shortest_charge = 70;  ///< With less room toward her, or if it would not reach her, he pounds instead.
    int slam_steps = 24;
    float slam_scatter = 90;
    int pound_steps = 24;  ///< Between two blows.
    int hatchlings = 3;    ///< At his first call. Each later one brings another.
    float hatch_distance = 110;
    float hatch_clearance = 64;  ///< None digs out nearer to her.

    int reel_steps = 56;  ///< After a hit, when no other counts.
    float reel_speed = 3;
    int crumble_steps = 110;  ///< Between the stalactites that fall on her while he lies dazed, once he has been hit.

    int clamp_steps = 170;        ///< For which he sits under his bell, unless a Drop jolts him out.
    float snap_radius = 104;      ///< From his second clamp on, he snaps at whoever comes so near,
    int snap_steps = 50;          ///< after so long.
    int duck_steps = 15;          ///< In which he gets under his bell, or out from under it.
    int waking_steps = 40;        ///< The last of a daze, in which he shakes it off.
    float tug_won = 1.0F / 110;   ///< Of a tug at the bell, in each step in which she winds,
    float tug_lost = 1.0F / 240;  ///< and in each in which she only holds on.
    int wrench_steps = 240;       ///< After so many of those he wrenches himself free.
    float haul_speed = 0.4F;
    float winch_clearance = 110;  ///< No stalactite falls nearer to her while she winches.
    float nearest_haul = 100;     ///< He is dragged no nearer to her.
} bellback_tuning;

}  // namespace isle
