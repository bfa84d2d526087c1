#include "things/stage_prop.hpp"

#include "world/place.hpp"

namespace isle {

StageProp::StageProp(const MapObject& object)
    : Actor(object.position(), object.hit_area(), {"wall"}), object_(object), only_(object.get("only", "")) {
    on<Spawned>([this] { appear_if_due(); });
}

void StageProp::update(Step& /*step*/) { appear_if_due(); }

void StageProp::appear_if_due() {
    set_visible(Place::of(scene()).switches().holds(only_));
    set_hittable(visible());
}

}  // namespace isle
