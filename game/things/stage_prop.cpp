#include "things/stage_prop.hpp"

#include <algorithm>

#include "world/place.hpp"

namespace isle {

StageProp::StageProp(const MapObject& object)
    : Actor(object.position(), object.hit_area(), {"wall"}), object_(object), only_(object.get("only", "")) {
    on<Spawned>([this] { appear_if_due(); });
}

void StageProp::update(Step& /*step*/) { appear_if_due(); }

void StageProp::appear_if_due() {
    set_visible(Place::of(scene()).switches().holds(only_));
    // One that appears where the hero stands is solid only once she has left it.
    const auto is_hero = [](const Actor& it) { return it.has_tag("player"); };
    set_hittable(visible() && (hittable() || std::ranges::none_of(scene().actors_in(bounds()), is_hero)));
}

}  // namespace isle
