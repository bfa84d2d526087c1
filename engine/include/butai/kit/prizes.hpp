#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "butai/scene/services.hpp"

namespace butai::kit {

/// Something that the game holds for the player to find: a map's object with an `item`, or a `<<find>>`.
struct Prize {
    std::string map{};     ///< As in "village". Empty for a `<<find>>`.
    std::string object{};  ///< The object's name; it may be empty.
    std::string item{};    ///< The item's id.
    int count = 1;         ///< How many of it.
    std::string flag{};    ///< What finding it raises; it may be empty.
};

/// Has another thread read the maps' prizes, where there are threads, so that the first count does not hold up a frame.
void expect_prizes(const Services& game);
/// Every prize of the maps and the dialogue. The first call reads all maps, unless they were expected.
const std::vector<Prize>& prizes_of(const Services& game);
/// How many of an item those prizes hold in all: the 12 of "3 of 12".
int prize_total(const Services& game, std::string_view item);
/// Whether a prize's chest has been opened, or its pickup taken. False for one whose object has no name of its own.
bool is_claimed(const Services& game, const Prize& prize);

}  // namespace butai::kit
