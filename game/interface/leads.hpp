#pragma once

#include <butai/kit/place.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/items.hpp>
#include <butai/rpg/quests.hpp>
#include <optional>
#include <vector>

#include "prelude.hpp"

// The story's next step. `leads.csv` has a row for each, in order: the quest's `stage` that it belongs to, the flag
// `until` which it lasts, and the `map` and the object that are its `goal`. Its words are the text `lead.ID`.
namespace isle {

inline constexpr char main_quest[] = "oil";

/// The story's quest as it stands. Before it has begun, it is at its first stage.
Quest story_so_far(const Services& game);

/// All rows of `leads.csv`.
const std::vector<Item>& story_steps(const Services& game);
/// The first step of this stage that is neither done nor behind her on the road. Null once the story is over.
const Item* next_step(kit::Place& place);
/// That step, with its goal or else the door that leads toward it.
std::optional<Lead> lead_in(kit::Place& place);

}  // namespace isle
