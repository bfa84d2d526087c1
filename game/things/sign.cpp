#include "things/sign.hpp"

#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/player.hpp>

namespace isle {

namespace {
constexpr Rect around_a_point{-16, -22, 32, 32};
}

Sign::Sign(const MapObject& object)
    : Actor(object.position(), object.bounds().size().empty() ? Shape(around_a_point) : object.hit_area(), {"event"}) {
    on<Interact>([this, node = object.get<std::string>("node")] { talk(scene(), node); });
}

}  // namespace isle
