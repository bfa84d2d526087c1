#pragma once

#include <butai/map/map_object.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A tile object that comes and goes with its `only`, and blocks nobody: a lit window, a patch of sun, a firework.
/// It is sorted by its foot, which may be `raised` so many pixels above the ground, as on a table; unless it is `flat`
/// on the floor or the wall, or `unlit` and so over everything.
class Decal : public Actor {
public:
    explicit Decal(const MapObject& object);
    void render(Canvas& canvas) const override;

private:
    MapObject object_;
    float raised_;
    bool unlit_;
};

}  // namespace isle
