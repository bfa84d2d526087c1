#pragma once

#include <butai/map/map_object.hpp>
#include <string>

#include "world/backdrop.hpp"

namespace isle {

/// The `backdrop` of a map as an object, so that each hour can have its own by an `only`.
class Vista : public Backdrop {
public:
    explicit Vista(const MapObject& object) : Backdrop(object.get<std::string>("backdrop")) {}
};

}  // namespace isle
