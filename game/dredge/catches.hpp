#pragma once

#include <butai/scene/actor.hpp>
#include <string_view>

#include "prelude.hpp"

namespace isle {

/// A kind of thing or creature that can be dredged up.
struct Catch {
    std::string_view name;
    const char* sheet;
    /// What it spawns is a `Target` with a load.
    Actor& (*spawn)(Scene& scene, Vec2 feet);
};

/// The kind that a property of `object` names, or null if that is empty. Throws for an unknown one.
const Catch* catch_of(const MapObject& object, std::string_view property);

}  // namespace isle
