#include "things/chest.hpp"

#include <butai/map/map_object.hpp>
#include <butai/rpg/player.hpp>

#include "combat/effects.hpp"
#include "things/find.hpp"

namespace isle {

Chest::Chest(const MapObject& object) : Fixture(object.position(), "sprites/chest.json", "closed", {30, 20}) {
    if (object.recall("open", false)) {
        show("open");
        return;
    }
    opening_ = on<Interact>([this, object, find = Find(object)] {
        if (!find.hand_over(*this)) return;
        object.remember("open", true);
        show("opening", "open");
        play_sound(*this, "sounds/chest.wav");
        opening_.cancel();
    });
}

}  // namespace isle
