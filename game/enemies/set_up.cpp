#include <butai/app/game.hpp>

#include "enemies/crab.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_enemies(Game& game) {
    add_thing<Crab>(game, "Crab");
    for (const char* marker : {"Slime", "Goblin", "Slinger", "ShieldGoblin", "Den", "Bellback", "WaveGate"}) {
        game.service<ActorRegistry>().add(marker, {});
    }
}

}  // namespace isle
