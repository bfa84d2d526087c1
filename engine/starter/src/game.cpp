#include "game.hpp"

#include "coin.hpp"
#include "meadow.hpp"
#include "slime.hpp"
#include "villager.hpp"

using namespace butai;

GameOptions game_options() { return {.title = "Starter Game"}; }

void set_up(Game& game) {
    game.input().add_action("shove", {"key:x", "key:j", "pad:x"});

    game.register_actor<Coin>("Coin");
    game.register_actor<Slime>("Slime");
    game.register_actor<Villager>("Villager");

    auto& travel = game.service<Travel>();
    travel.use<Meadow>();
    travel.start({.map = game.options().map.empty() ? "meadow" : game.options().map});
}
