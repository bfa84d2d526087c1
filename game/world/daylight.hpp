#pragma once

#include "prelude.hpp"

namespace isle {

/// Has the day pass with the story: on each arrival, the stage of the main quest sets the kit's clock. Maps with
/// `day_tint` take the color of the hour, and villagers keep their `hours`.
void add_daylight(Game& game);

}  // namespace isle
