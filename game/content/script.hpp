#pragma once

#include <butai/core/name.hpp>
#include <butai/dialogue/dialogue_script.hpp>
#include <butai/rpg/items.hpp>

#include "prelude.hpp"

namespace butai {
class Services;
}

namespace isle {

inline constexpr char items_file[] = "items.csv";

/// All the game's dialogue.
const DialogueScript& script_of(const Services& game);
/// All the game's items.
const ItemTable& items_of(const Services& game);
/// Brings the story up to `map`, by running the node `Equip_<map>` if there is one.
void equip_for(Services& game, const std::string& map);

}  // namespace isle
