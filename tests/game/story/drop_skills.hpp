#pragma once

#include <string_view>

#include "adventurer.hpp"

// The scripted player's skills with the Drop.
namespace isle {

/// For one step: walks until her shock would reach `target`, and then drops.
void drop_by(Adventurer& mina, const Actor& target);
/// Drives a stake down, unless it is down.
void sink(Adventurer& mina, std::string_view stake);
/// The same, standing on `spot`: for a seesaw, where it matters which side of its other end she is on.
void sink_from(Adventurer& mina, std::string_view spot, std::string_view stake);
/// Breaks a cracked floor, and goes down through it.
[[noreturn]] void break_through(Adventurer& mina, std::string_view floor);
/// Hurls puffers from a tub at a cracked wall, until that is open.
void blow_up(Adventurer& mina, std::string_view wall, std::string_view tub);

}  // namespace isle
