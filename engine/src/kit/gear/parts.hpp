#pragma once

#include <map>
#include <string>

#include "butai/kit/gear.hpp"

namespace butai {
class Faults;
class Game;
}  // namespace butai

namespace butai::kit {
class Place;
}

// What the files of this folder share.
namespace butai::detail {

/// Reads a row anew. Throws, naming it, for a wrong cell.
kit::ItemEffects read_effects(const Item& item);
/// Throws unless the item can be equipped.
void require_slot(const Services& game, const Item& item);
/// The row `slots` of `game.csv`, by slot. Throws if it is malformed.
std::map<std::string, int, std::less<>> slot_sizes(const Services& game);
/// The key in `Gear::slots` of a slot's place, from 0.
std::string slot_key(const std::string& slot, int index);
/// Whether the hero owns `item`, and `key` is a place of its slot.
bool is_worn_at(const Services& game, const std::string& key, const Item& item);
/// Throws unless a shop can offer the item.
void require_price(const Item& item);
/// What `--check` asks of `items.csv`.
void check_items(Game& game, Faults& faults);
/// Gives a place the `item` button and healing over time.
void fit_satchel(kit::Place& place);

/// A built-in text in the current language.
std::string built_in_text(const Services& game, const std::string& key);
/// A slot's name: the text `slot.SLOT`, a built-in one, or else the slot's own, capitalized.
std::string slot_name(const Services& game, const std::string& slot);
/// What an item does, in numbers: "Attack +2, Speed -0.5".
std::string effects_summary(const Services& game, const Item& item);
/// Its description and, on a line below, that summary. Either may be missing.
std::string item_details(const Services& game, const Item& item);
/// Equips an item, or takes it off if it is on.
void toggle_equipped(Services& game, const Item& item);

}  // namespace butai::detail
