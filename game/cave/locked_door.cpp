#include "cave/locked_door.hpp"

#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/player.hpp>
#include <butai/scene/scene.hpp>

#include "combat/effects.hpp"

namespace isle {

LockedDoor::LockedDoor(const MapObject& object) : Barrier(object, "sprites/locked_door.json", "closed") {
    on<Interact>([this] {
        if (!unlock()) talk(scene(), "Locked");
    });
    on<HitBegin>([this](const HitBegin& hit) {
        if (hit.other.has_tag("player")) unlock();
    });
}

bool LockedDoor::unlock() {
    if (open()) return true;
    if (!scene().state<Inventory>().remove("small_key")) return false;
    give_way("opening", "sounds/unlock.wav");
    Effects::of(scene()).show("sprites/sparkle.json", center());
    return true;
}

}  // namespace isle
