#pragma once

#include <set>

#include "butai/map/map_scene.hpp"
#include "check/check_rules.hpp"

namespace butai::detail {

/// The map's player; a stand-in if its scene has spawned none.
SpriteActor& player_of(MapScene& map);
/// Where `object` leads, if it is a door. Throws if there is no such map.
std::optional<Entrance> destination_of(const MapScene& map, const MapObject& object);
/// Whether an object stands for something in play, and not for scenery or a mere marker.
bool is_thing(const MapObject& object);

/// Reports what no player can get to in `maps`, which are names among the assets of maps that load.
/// `first` is the one in which the game begins, or empty. Those in `joined` can be entered over their edges.
void check_reach(Game& game, const std::vector<std::string>& maps, const std::string& first,
                 const std::set<std::string>& joined, Faults& faults);

}  // namespace butai::detail
