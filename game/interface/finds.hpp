#pragma once

#include "prelude.hpp"

namespace isle {

/// Has a new charm put on if there is room for it, and a piece of heart shown with those that she has.
void add_finds(Game& game);

}  // namespace isle
