#pragma once

#include <string>
#include <vector>

#include "prelude.hpp"

namespace butai {
class Services;
}

namespace isle {

/// The items that stand for what the anchor learns, in the order of getting them.
inline constexpr const char* anchor_verbs[] = {"drop", "winch", "dredge"};
inline constexpr char charm_slot[] = "charm";

/// How much of one kind she has found.
struct Collection {
    std::string id;         ///< The text `tally.ID` names it.
    std::string example{};  ///< The item whose icon stands for it.
    int found = 0;
    int total = 0;
};

/// The ids of all charms, in the order of `items.csv`.
std::vector<std::string> all_charms(const Services& game);
/// Her pieces of heart, charms, bottles and smith's work. The totals come from the maps, the dialogue and the items.
std::vector<Collection> tally_of(const Services& game);
/// The pieces of heart, charms, bottles and scrap that lie in one map, as in "wood".
Collection treasures_in(const Services& game, const std::string& map);
/// The frame of `ui/items.json` that shows a heart with that many quarters filled, from 0 to 4.
int heart_frame(const Services& game, int quarters);
/// How many pieces she has toward the next heart.
int spare_heart_pieces(const Services& game);

}  // namespace isle
