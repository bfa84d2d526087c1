#pragma once

#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

/// The layer of a dressed screen's backdrop. What the screen draws for itself goes above it, and below its menu.
inline constexpr int backdrop_layer = 1;

/// Makes a screen a thing of Mina's world, by its name: the items her satchel, the quests her logbook, and so on.
void dress(Scene& screen);

}  // namespace isle
