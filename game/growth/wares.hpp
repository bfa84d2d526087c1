#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// The trader's tray, at the object's point. It shows the dearest three of his lasting wares that she has not bought.
class Wares : public Actor {
public:
    explicit Wares(const MapObject& object);

    void render(Canvas& canvas) const override;
};

}  // namespace isle
