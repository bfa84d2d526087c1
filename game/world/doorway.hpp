#pragma once

#include "world/place.hpp"

namespace isle {

/// Whether the hero comes into the place through the doorway that `bar` shuts. It must then be open, or she would be
/// walled in: a game that `--map` starts has opened none of the earlier ones.
inline bool entered_through(Actor& bar) {
    constexpr float doorway_depth = 70;
    const Place& place = Place::of(bar.scene());
    const std::string& spot = place.entrance().spot;
    return spot.starts_with("from_") && distance(place.object(spot).position(), bar.center()) < doorway_depth;
}

}  // namespace isle
