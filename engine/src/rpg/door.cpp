#include "butai/rpg/door.hpp"

#include "butai/collision/overlaps.hpp"
#include "butai/core/files.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "map/map_names.hpp"

namespace butai {

Door::Door(const MapObject& object)
    : Actor(object.position(), object.hit_area(), {"door", "event"}),
      destination_{object.get("map", ""), object.get("spot", "")} {
    if (destination_.map.empty() && destination_.spot.empty())
        object.fail("a Door needs a \"map\", a \"spot\" or both");
    on<Spawned>([this, object](const Spawned&) {
        const auto* here = dynamic_cast<const MapScene*>(&scene());
        if (here == nullptr) return;
        const Assets& assets = here->assets();
        try {
            const std::string own = assets.path_of(here->entrance().map);
            const std::string path =
                destination_.map.empty() ? own : detail::find_map(assets, destination_.map, files::folder_of(own));
            destination_.map = detail::asset_name_of(assets, path);
        } catch (const Error& error) {
            object.fail(error.what());
        }
    });
    on<HitBegin>([this](const HitBegin& hit) {
        Actor& other = hit.other;
        const bool arrived_on_it =
            scene().steps() == 1 &&
            overlaps(hit_area().moved(position()), other.hit_area().moved(other.position() - other.movement()));
        if (other.has_tag("player") && !arrived_on_it) enter(other);
    });
    if (object.tile()) picture_ = object;
}

void Door::render(Canvas& canvas) const {
    if (picture_ && picture_->visible()) picture_->draw(canvas, drawn_position(canvas));
}

void Door::enter(Actor& player) {
    auto& travel = scene().service<Travel>();
    if (travel.under_way()) return;
    Entrance entrance = destination_;
    if (const auto* walker = player.as<SpriteActor>()) entrance.facing = walker->facing();
    travel.go(entrance);
}

}  // namespace butai
