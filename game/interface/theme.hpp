#pragma once

#include "prelude.hpp"

namespace isle {

/// Gives menus and the dialogue box the isle's look, sounds and portraits.
void apply_theme(Game& game);

}  // namespace isle
