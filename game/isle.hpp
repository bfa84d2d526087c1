#pragma once

#include <butai/app/game.hpp>

#include "prelude.hpp"

namespace isle {

/// What the program and the tests make the game with.
GameOptions options();
/// Registers everything, and starts the first scene.
void set_up(Game& game);

}  // namespace isle
