#pragma once

#include <string>
#include <vector>

#include "adventurer.hpp"

// The scripted player's skills with the Winch. Each skips what is done already.
namespace isle {

/// For one step: winds the stick round, which quickens the Winch.
void wind(Adventurer& mina);
/// Drags a block to each of `stops` in turn. They are in tiles from its place in the map, each in a row or a column
/// with the one before. She finds where to stand.
void drag(Adventurer& mina, std::string_view block, const std::vector<Vec2>& stops);
/// One pull of a puzzle: a block or a cannon, and where that leaves it, in tiles from its place in the map.
struct Pull {
    std::string_view block;
    Vec2 stop;
};
/// Makes these pulls, which raise `flag`, from blocks that are all at their places in the map.
void work_out(Adventurer& mina, const std::string& flag, const std::vector<Pull>& pulls);
/// Pulls a drawbridge down.
void lower(Adventurer& mina, std::string_view bridge);
/// Winches a raft to the shore, and steps aboard.
void board(Adventurer& mina, std::string_view raft);
/// Winches the raft that she stands on to each of these moorings in turn.
void warp(Adventurer& mina, Adventurer::Names moorings);

}  // namespace isle
