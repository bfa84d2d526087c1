#include "winch/socket.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "winch/cannon.hpp"

namespace isle {

Socket::Socket(const MapObject& object)
    : Fixture(object.position(),
              object.get("wheels", false) ? Name("sprites/gun_socket.json") : Name("sprites/socket.json"), "waiting",
              {80, 80}, {"event"}),
      signal_(object.get("signal", "")),
      flag_(object.get("flag", "")),
      wheels_(object.get("wheels", false)) {
    if (flag_.empty()) object.fail("a Socket needs a \"flag\"");
    set_layer(-1);
    on<Spawned>([this] {
        if (Switches::of(scene()).holds(Condition(flag_))) show("spent");
    });
}

bool Socket::fits(const Block& block, Vec2 point) const {
    return wheels_ == (block.as<Cannon>() != nullptr) && distance(point, center()) < tile_size / 2;
}

void Socket::update(Step& step) {
    Fixture::update(step);
    const auto rests_here = [this](const Block& it) { return !it.sliding() && fits(it, it.center()); };
    const bool filled = std::ranges::any_of(scene().all<Block>(), rests_here);
    notice_near_miss();
    if (std::exchange(filled_, filled) == filled) return;
    Switches& switches = Switches::of(scene());
    switches.set_signal(signal_, filled);
    if (filled) return fill();
    show(switches.holds(Condition(flag_)) ? Name("spent") : Name("waiting"));
}

// A block is tall, so one that is a tile short can look as if it were home.
void Socket::notice_near_miss() {
    constexpr int steps_to_notice = 150;
    const auto just_off = [this](const Block& it) {
        return !it.sliding() && fits(it, center()) && distance(it.center(), center()) == tile_size;
    };
    missed_steps_ = std::ranges::any_of(scene().all<Block>(), just_off) ? missed_steps_ + 1 : 0;
    if (missed_steps_ != steps_to_notice || Switches::of(scene()).holds(Condition(flag_))) return;
    kit::Notices::of(scene()).think(Phrase("winch.one_step_off"));
}

void Socket::fill() {
    show("pressed");
    if (scene().steps() > 1) {
        play_sound(*this, "sounds/unlock.wav");
        Effects::of(scene()).shake(3, 10);
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            Effects::of(scene()).show("sprites/sparkle.json", center() + corner * tile_size);
        }
    }
    const auto waits = [this](const Socket& it) { return it.flag_ == flag_ && !it.filled_; };
    if (std::ranges::none_of(scene().all<Socket>(), waits)) Switches::of(scene()).raise(flag_);
}

}  // namespace isle
