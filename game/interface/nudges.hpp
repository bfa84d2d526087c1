#pragma once

#include "prelude.hpp"

namespace butai {
class Game;
}

namespace isle {

/// Puts a bubble over each villager who has a side quest to give, and reminds a player who starts with `--map` of the
/// buttons.
void add_nudges(Game& game);

}  // namespace isle
