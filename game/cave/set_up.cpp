#include <butai/app/game.hpp>

#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_cave(Game& game) {
    for (const char* marker : {"Crate", "Plate", "Torch", "LockedDoor", "CrackedWall", "LostGoblin", "Refuge"}) {
        game.service<ActorRegistry>().add(marker, {});
    }
}

}  // namespace isle
