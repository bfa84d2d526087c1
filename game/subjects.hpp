#pragma once

#include "prelude.hpp"

// Each folder's `set_up.cpp` registers its map classes, actions, dialogue commands and settings.
namespace isle {

void set_up_world(Game& game);
void set_up_waking(Game& game);
void set_up_anchor(Game& game);
void set_up_things(Game& game);
void set_up_pound(Game& game);
void set_up_winch(Game& game);
void set_up_enemies(Game& game);
void set_up_dredge(Game& game);
void set_up_tide(Game& game);
void set_up_wood(Game& game);
void set_up_boss(Game& game);
void set_up_pirates(Game& game);
void set_up_cliffs(Game& game);
void set_up_cave(Game& game);
void set_up_charms(Game& game);
void set_up_rewards(Game& game);
void set_up_scenes(Game& game);
void set_up_village(Game& game);
void set_up_pit(Game& game);
void set_up_pier(Game& game);
void set_up_interface(Game& game);
void set_up_checks(Game& game);
void set_up_ending(Game& game);

}  // namespace isle
