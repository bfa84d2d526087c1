#pragma once

#include "adventurer.hpp"

// The scripted player's skills in the village's houses.
namespace isle {

/// Stands by the basket, and hooks each hen when no china is in the way.
void basket_the_hens(Adventurer& mina, std::string_view basket, const std::string& flag);
/// Takes the smithy's stone to the spot `stand`, and swings it. With a `last` iron, she hurls it at that once the
/// swing is full and `rung` others ring.
void ring_verse(Adventurer& mina, const std::string& flag, std::string_view stand, std::string_view last = {},
                int rung = 0);
/// Hurls a cog onto a peg.
void fit_cog(Adventurer& mina, std::string_view cog, std::string_view peg);
/// Walks into the Tide Pit, holds out until `wave`, and climbs out again.
[[noreturn]] void brave_the_pit(Adventurer& mina, int wave);

}  // namespace isle
