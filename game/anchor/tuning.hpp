#pragma once

#include <butai/core/math.hpp>

#include "prelude.hpp"

namespace isle {

/// The anchor's rules, in pixels and steps. As they start, they are the arena's.
struct AnchorTuning {
    float radius = 12;       ///< Of what it touches.
    float chain = 200;       ///< The furthest that it gets from the hero.
    float long_chain = 260;  ///< The same, once she owns the long chain.

    float standby_distance = 40;
    float turn_share = 0.12F;  ///< Of the gap between its angle and the input's, closed in a step.

    float throw_speed = 16;
    float throw_steer = 0.5F;    ///< What input adds to its velocity before that is rescaled.
    float recoil_share = 0.25F;  ///< Of its velocity, given to the hero on a throw and a catch.
    int strike_damage = 1;

    float swing_push = 1.6F;  ///< What input adds to its velocity while it holds a load.
    float swing_kept = 0.9F;  ///< The share of the velocity that a step leaves.
    float aimed_push = 0.2F;  ///< The same two while `aim` is held.
    float aimed_kept = 0.5F;
    float nearest = 20;         ///< A load is put back at this distance,
    float nearest_kept = 0.8F;  ///< and keeps this share of its velocity.

    float hurl_share = 0.5F;  ///< A load flies at this share of the anchor's velocity,
    float hurl_speed = 8;     ///< plus this along its angle.

    float pull_speed = 8;
    float return_speed = 20;
    float catch_distance = 32;
};

/// What the adventure adds to those rules: help with the aim, and a swing that charges the hurl.
struct AnchorAids {
    float bend = butai::math::radians(25);  ///< How far a throw or a hurl turns toward a target.
    float recoil_share = 0.04F;             ///< In place of the arena's, which would carry her off a narrow ledge.
    float swing_radius = 72;                ///< A load is reeled in to this, so that it stays in view,
    float reel_speed = 7;                   ///< at this speed.
    float return_speed = 28;
    float hurl_speed = 12;
    float hurl_range = 280;                             ///< How far away a target for a load may be.
    float nearest_post = 48;                            ///< A post that she already stands by is no target.
    float point_blank = 44;                             ///< So near, an enemy is a target,
    float point_blank_bend = butai::math::radians(60);  ///< though it is this far to one side.
    int light_wound = 1;                                ///< In half hearts. It costs her neither load nor charge.
    float charge_after_wound = 0.5F;                    ///< The share that a worse one leaves, for her next load.
    int early_steps = 10;      ///< A press is kept so long, while the anchor comes back or she lands.
    float pointer_slack = 18;  ///< How far beside a target a press still means it.

    float charge_turns = 1.25F;  ///< Round her, from no charge to a full one,
    float charge_rate = 1;       ///< or fewer by this factor.
    float least_turn = 0.035F;   ///< Radians a step. A load that goes round more slowly is only being carried.
    float whirl_turn = butai::math::radians(130);  ///< Input that has turned so far one way whirls the load,
    float whirl_speed = 11;                        ///< at this speed,
    int whirl_steps = 26;                          ///< until it has not turned for so long.
    int charge_kept_steps = 70;                    ///< After so long without a swing,
    float charge_drain = 0.015F;                   ///< the charge loses this in each step.
    float harmful_charge = 0.15F;                  ///< With less, a load on the chain hurts nothing.
    float swung_charge = 0.4F;                     ///< With less, a hurl is a toss.
    float full_speed = 15;                         ///< Of a hurl at full charge.
    float toss_speed = 7;                          ///< Of a toss, unless it is at something that needs no force,
    int toss_steps = 10;
    float toss_bend = butai::math::radians(8);  ///< and its help with whatever does.
    float toss_range = 140;
    int lob_steps = 14;  ///< Of a thing that is tossed at nothing, so that it stays within reach.

    int parried_steps = 20;      ///< For which a parried anchor drags on the ground,
    float drag_speed = 1.5F;     ///< at this speed.
    int bonus_damage = 0;        ///< Added to each hurl that does any.
    int bonus_swing_damage = 0;  ///< Added to each hit of a load on the chain.
    bool spine_proof = false;    ///< Whether hooking what stings is free.
};

}  // namespace isle
