#pragma once

#include "prelude.hpp"

namespace isle {

/// Says what the grilled fish, the kelp tea, the tonic and the spyglass do.
void add_provisions(Game& game);

}  // namespace isle
