#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// Something to read or look at, which runs the Yarn `node`. It is unseen: a prop gives it its picture.
class Sign : public Actor {
public:
    explicit Sign(const MapObject& object);
};

}  // namespace isle
