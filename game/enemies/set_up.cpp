#include <butai/app/game.hpp>

#include "enemies/burrower.hpp"
#include "enemies/crab.hpp"
#include "enemies/den.hpp"
#include "enemies/limpet.hpp"
#include "enemies/puffer.hpp"
#include "enemies/shield_goblin.hpp"
#include "enemies/slime.hpp"
#include "enemies/slinger.hpp"
#include "enemies/snatcher.hpp"
#include "enemies/urchin.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_enemies(Game& game) {
    game.register_actor<Crab>("Crab");
    game.register_actor<Slime>("Slime");
    game.register_actor<Goblin>("Goblin");
    game.register_actor<Slinger>("Slinger");
    game.register_actor<ShieldGoblin>("ShieldGoblin");
    game.register_actor<Urchin>("Urchin");
    game.register_actor<Puffer>("Puffer");
    game.register_actor<PufferTub>("PufferTub");
    game.register_actor<Burrower>("Burrower");
    game.register_actor<Den>("Den");
    game.register_actor<Limpet>("Limpet");
    game.register_actor<Snatcher>("Snatcher");
}

}  // namespace isle
