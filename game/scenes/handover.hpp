#pragma once

#include <butai/graphics/sprite.hpp>
#include <butai/scene/actor.hpp>
#include <functional>

#include "prelude.hpp"

namespace isle {

/// An item's icon on its way from one pair of hands to another. It is only for show.
class Handover : public Actor {
public:
    Handover(Sprite icon, Vec2 from, Vec2 to, std::function<void()> arrived);
    void render(Canvas& canvas) const override;

private:
    Sprite icon_;
    Vec2 from_;
    Vec2 to_;
    float share_ = 0;  // Of the way.
};

}  // namespace isle
