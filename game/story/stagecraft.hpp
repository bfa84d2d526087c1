#pragma once

#include "prelude.hpp"

namespace isle {

/// Adds the Yarn commands that make a conversation a cutscene: `sound`, `music`, `shake`, `heal`, `pan`, `pan_back`,
/// `walk`, `face`, `fade_out` and `fade_in`.
void add_stagecraft(Game& game);

}  // namespace isle
