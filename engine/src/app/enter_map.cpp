#include "app/enter_map.hpp"

#include "butai/rpg/player.hpp"
#include "butai/rpg/travel.hpp"

namespace butai::detail {

MapScene& enter_map(Game& game, const Entrance& entrance) {
    auto& travel = game.service<Travel>();
    if (travel.ready()) return travel.start(entrance);
    auto& map = game.start<MapScene>(entrance);
    map.scroller().follow(spawn_stand_in(map));
    return map;
}

SpriteActor& spawn_stand_in(MapScene& map) {
    auto& player = map.spawn<Player>(Vec2{}, Sprite{.size = {32, 32}});
    map.arrive(player);
    return player;
}

MapScene* current_map(const Game& game) {
    MapScene* found = nullptr;
    for (Scene* scene : game.scenes()) {
        if (auto* map = dynamic_cast<MapScene*>(scene)) found = map;
    }
    return found;
}

}  // namespace butai::detail
