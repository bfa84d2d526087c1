#include "things/post.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/wiring.hpp>

#include "world/place.hpp"

namespace isle {

Post::Post(Vec2 foot) : Fixture(foot, "sprites/post.json", "glint", {18, 12}) {}

Post::Post(const MapObject& object) : Post(object.position()) {
    const std::string when = object.get("when", "");
    if (when.empty()) return;
    on<Spawned>([this, object, when] {
        if (object.recall("up", false)) return;
        waiting_.emplace(Waiting{object, Condition(when)});
        Wiring::of(scene()).connect(*this, waiting_->when);
        show("sunk");
    });
}

void Post::update(Step& step) {
    Fixture::update(step);
    if (sunk() && Switches::of(scene()).holds(waiting_->when)) rise();
}

void Post::rise() {
    if (!sunk()) return;
    waiting_->object.remember("up", true);
    waiting_.reset();
    Wiring::of(scene()).when_seen(*this, [this] {
        show("rising", "glint");
        Effects::of(scene()).show("sprites/dust_puff.json", center());
        scene().audio().play("sounds/gate.wav");  // From anywhere, as a gate's is.
    });
    Wiring::of(scene()).disconnect(*this);
}

}  // namespace isle
