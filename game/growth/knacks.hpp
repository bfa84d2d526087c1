#pragma once

#include <array>
#include <string_view>

#include "prelude.hpp"

namespace butai {
class Services;
}

// Each rank teaches her one knack, the next of whichever school she chooses. There are more knacks than ranks.
namespace isle {

/// Its knacks are items, and are learned in this order.
struct School {
    std::string_view id;
    std::array<std::string_view, 5> knacks;
};

inline constexpr std::array<School, 3> schools{{
    {"arm", {"knack_long_shot", "knack_skittles", "knack_hot_streak", "knack_cheap_shot", "knack_wake"}},
    {"foot", {"knack_spin", "knack_barrel_roll", "knack_tumbler", "knack_last_laugh", "knack_light_feet"}},
    {"wits", {"knack_pickpocket", "knack_iron_grip", "knack_aftershock", "knack_scavenger", "knack_second_wind"}},
}};

bool knows(const Services& game, std::string_view knack);
/// How many she may still choose for the ranks that she has.
int knacks_owed(const Services& game);
/// The first of a school that she lacks. Empty if she knows them all.
std::string_view next_knack(const Services& game, const School& school);
/// Teaches her that one. False, with nothing changed, if there is none or she is owed none.
bool learn_next(Services& game, const School& school);

}  // namespace isle
