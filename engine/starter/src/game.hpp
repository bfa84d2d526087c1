#pragma once

#include <butai/butai.hpp>

/// What the program and the tests both start from.
butai::GameOptions game_options();
void set_up(butai::Game& game);
