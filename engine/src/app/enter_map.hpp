#pragma once

#include "butai/app/game.hpp"
#include "butai/map/map_scene.hpp"

namespace butai::detail {

/// Replaces all scenes by a map's: through `Travel` if the game uses it, else as a plain `MapScene` with an unseen
/// `Player`.
MapScene& enter_map(Game& game, const Entrance& entrance);
/// Spawns an unseen `Player` of the usual size at the map's entrance.
SpriteActor& spawn_stand_in(MapScene& map);
/// The topmost of the game's scenes that is a map, or null.
MapScene* current_map(const Game& game);

}  // namespace butai::detail
