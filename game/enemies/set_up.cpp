#include <butai/app/game.hpp>

#include "enemies/crab.hpp"
#include "enemies/den.hpp"
#include "enemies/shield_goblin.hpp"
#include "enemies/slime.hpp"
#include "enemies/slinger.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_enemies(Game& game) {
    add_thing<Crab>(game, "Crab");
    add_thing<Slime>(game, "Slime");
    add_thing<Goblin>(game, "Goblin");
    add_thing<Slinger>(game, "Slinger");
    add_thing<ShieldGoblin>(game, "ShieldGoblin");
    add_thing<Den>(game, "Den");
}

}  // namespace isle
