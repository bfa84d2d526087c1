#pragma once

#include "adventurer.hpp"

// The scripted player's skills with ripples.
namespace isle {

/// Throws the anchor into a ripple until its surprise, its item and its flag have come up.
void dredge(Adventurer& mina, std::string_view ripple);
/// Hurls what a ripple gives at a thing, until `done`.
void dredge_and_hurl(Adventurer& mina, std::string_view ripple, std::string_view target,
                     const std::function<bool()>& done);
/// Tosses what a ripple gives along `way` from a spot, and gives it once it lies there.
const Actor& dredge_and_lay_down(Adventurer& mina, std::string_view ripple, std::string_view spot, Vec2 way);
/// Waits until the place's stepping stones can be walked on.
void await_stones(Adventurer& mina);

}  // namespace isle
