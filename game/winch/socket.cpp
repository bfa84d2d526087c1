#include "winch/socket.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>

#include "winch/block.hpp"

namespace isle {

Socket::Socket(const MapObject& object)
    : Fixture(object.position(), "sprites/socket.json", "waiting", {72, 72}, {"event"}), flag_(object.get("flag", "")) {
    if (flag_.empty()) object.fail("a Socket needs a \"flag\"");
    set_layer(-1);
    on<Spawned>([this] {
        pressed_ = Switches::of(scene()).holds(Condition(flag_));
        if (pressed_) show("pressed");
    });
}

void Socket::update(Step& step) {
    Fixture::update(step);
    const auto rests_here = [this](const Actor& it) {
        const auto* block = it.as<Block>();
        return block != nullptr && !block->sliding() && distance(block->center(), center()) < tile_size / 2;
    };
    if (pressed_ || std::ranges::none_of(scene().actors_at(center()), rests_here)) return;
    pressed_ = true;
    show("pressed");
    play_sound(*this, "sounds/unlock.wav");
    Effects::of(scene()).shake(3, 10);
    Switches::of(scene()).raise(flag_);
}

}  // namespace isle
