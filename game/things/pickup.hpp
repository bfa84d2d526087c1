#pragma once

#include <butai/scene/actor.hpp>

#include "things/find.hpp"

namespace isle {

/// `count` of `item`, lying in sight. It is taken once, by walking onto it.
class Pickup : public Actor {
public:
    explicit Pickup(const MapObject& object);
    void render(Canvas& canvas) const override;

protected:
    void load(Assets& assets) override { icon_ = find_.icon(assets); }

private:
    Find find_;
    Sprite icon_;
};

}  // namespace isle
