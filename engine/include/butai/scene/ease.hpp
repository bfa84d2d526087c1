#pragma once

namespace butai {

/// Turns the share of the time that has gone, from 0 to 1, into the share of the way.
using Ease = float (*)(float);

/// Easings that give the same bits everywhere. `in` starts slowly, `out` ends slowly, and `in_out` does both.
namespace ease {

float linear(float t);        ///< At one speed.
float in_quad(float t);       ///< As a thing falls.
float out_quad(float t);      ///< As a thing slides to a halt.
float in_out_quad(float t);   ///< Speeds up evenly, then slows down evenly.
float in_cubic(float t);      ///< Sharper than `in_quad`.
float out_cubic(float t);     ///< Sharper than `out_quad`.
float in_out_cubic(float t);  ///< Sharper than `in_out_quad`.
float in_sine(float t);       ///< Gentler than `in_quad`.
float out_sine(float t);      ///< Gentler than `out_quad`.
float in_out_sine(float t);   ///< As a pendulum swings.
float in_back(float t);       ///< Draws back by a tenth of the way first.
float out_back(float t);      ///< Overshoots by a tenth of the way.
float out_bounce(float t);    ///< Arrives, and bounces three times.

}  // namespace ease

}  // namespace butai
