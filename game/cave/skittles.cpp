#include "cave/skittles.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

Skittles::Skittles(const MapObject& object)
    : Fixture(object.position(), "sprites/skittles.json", "up", {32, 8}), when_(Condition::of(object, "when")) {
    on<Spawned>([this] { set_hittable(false); });
}

void Skittles::update(Step& step) {
    Fixture::update(step);
    if (down_ == Switches::of(scene()).holds(when_)) return;
    down_ = !down_;
    down_ ? show("falling", "down") : show("rising", "up");
    if (down_) play_sound(*this, "sounds/skittles.wav");
}

}  // namespace isle
