#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// What moves in a cave while nothing happens: drops from the roof, their rings on the water, and glints. It is only
/// for show, and keeps no state.
class CaveAir : public Actor {
public:
    void render(Canvas& canvas) const override;

protected:
    void load(Assets& assets) override;
};

}  // namespace isle
