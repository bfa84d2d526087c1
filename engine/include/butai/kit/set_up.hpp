#pragma once

#include "butai/app/game.hpp"

namespace butai::kit {

/// Adds all of the kit to a game, and starts no scene. What the game has registered under a name that the kit uses,
/// before or after, wins. The functions below are its parts, for a game that wants only some.
void set_up(Game& game);

/// Starts a game that has been set up: its title, or with `--map` that map, after `equip_for`.
void start(Game& game);

/// Has `Travel` make a `Place` of each map, unless the game has told it otherwise.
void add_places(Game& game);
/// The map classes `Chest`, `Crate`, `Gate`, `Hint`, `LockedDoor`, `Pickup`, `Plate`, `Sign`, `StageProp` and
/// `Trigger`.
void add_things(Game& game);
/// The map class `Villager`.
void add_people(Game& game);
/// Runs the `Clock` on each place, with the day's tint, and adds its words to the dialogue.
void add_clock(Game& game);
/// The property `elevation` of layers and objects, and the map class `Stairs`.
void add_elevations(Game& game);
/// The row `walk_grid` of `game.csv`, which keeps the hero to a grid.
void add_grid_walking(Game& game);
/// Brings the `Party` to each place, and adds the words `follow`, `unfollow` and `following`.
void add_followers(Game& game);
/// The dialogue's commands for scenes: `walk`, `face`, `hop`, `emote`, `camera`, `warp`, `sound` and the like.
void add_scene_commands(Game& game);
/// The dialogue's words for items and quests: those of `add_adventure_words`, `item_name` and `item_description`.
void add_item_words(Game& game);
/// The `item` button, the effects in `items.csv`, and the dialogue's `equip`, `unequip`, `equipped` and `heal`.
void add_gear(Game& game);
/// The dialogue's command `shop`.
void add_shops(Game& game);
/// The map class `Enemy`.
void add_enemies(Game& game);
/// The action `attack` and the hero's `Attack`, unless the row `attack` of `game.csv` says no.
void add_attack(Game& game);
/// Gives the `Theme` the kit's pictures and sounds, wherever the game has not set its own.
void add_theme(Game& game);
/// Keeps the `Journey` in each place and saves by itself, and adds the map class `SavePoint`.
void add_journey(Game& game);
/// Gives each place the hud, the interact prompt, on-screen buttons and notices.
void add_hud(Game& game);
/// Has `menu`, a defeat and the dialogue's command `ending` open their `Screens`, and the local map fill in.
void add_screens(Game& game);
/// Has `--check` hold map objects to the fields of their `Classes`.
void add_checks(Game& game);

}  // namespace butai::kit
