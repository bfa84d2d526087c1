#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "adventurer.hpp"

namespace isle {

/// What to do with a turnip that lies in one plot of its bed.
struct TurnipMove {
    Vec2 plot{};               ///< Its column and row.
    Vec2 way{};                ///< To roll it. With none, the stake under it is to fling it.
    std::string_view stake{};  ///< One that must be up after the Drop.
};

/// Makes the moves until `condition` holds. From any other plot she rolls it off the bed, to begin again.
void roll_turnip(Adventurer& mina, std::string_view turnip, const std::vector<TurnipMove>& moves,
                 const std::string& condition);

}  // namespace isle
