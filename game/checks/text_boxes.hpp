#pragma once

#include "prelude.hpp"

namespace isle {

/// Tells `--check` how much room the game's words have on the screen. Call it once the theme is set.
void register_text_boxes(Game& game);

}  // namespace isle
