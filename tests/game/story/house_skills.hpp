#pragma once

#include "adventurer.hpp"

// The scripted player's skills in the village's houses.
namespace isle {

/// Stands by the basket, and hooks each hen when no china is in the way.
void basket_the_hens(Adventurer& mina, std::string_view basket, const std::string& flag);
/// Hears the anvil's tune, and rings `notes`: the numbers of the objects `chime_N`.
void ring_verse(Adventurer& mina, std::string_view notes, const std::string& flag);
/// Hurls a cog onto a peg.
void fit_cog(Adventurer& mina, std::string_view cog, std::string_view peg);
/// Walks into the Tide Pit, holds out until `wave`, and climbs out again.
[[noreturn]] void brave_the_pit(Adventurer& mina, int wave);

}  // namespace isle
