#include "things/trigger.hpp"

#include <butai/rpg/dialogue_box.hpp>

#include "world/place.hpp"

namespace isle {

Trigger::Trigger(const MapObject& object)
    : Actor(object.position(), object.hit_area(), {"event"}),
      node_(object.get<std::string>("node")),
      when_(object.get("when", "")) {
    on<Hit>([this](const Hit& hit) {
        if (spent_ || !hit.other.has_tag("player") || DialogueBox::in(scene()) != nullptr) return;
        spent_ = Place::of(scene()).switches().holds(when_);
        if (spent_) talk(scene(), node_);
    });
    on<HitEnd>([this](const HitEnd& hit) {
        if (hit.other.has_tag("player")) spent_ = false;
    });
}

}  // namespace isle
