#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A rectangle in which leaves drift down. Its `tag` of sprites/falling_leaves.json says which.
class LeafFall : public Actor {
public:
    explicit LeafFall(const MapObject& object);

    void render(Canvas& canvas) const override;

protected:
    void load(Assets& assets) override;

private:
    Rect area_;
    Name tag_;
    int first_frame_ = 0;
};

}  // namespace isle
