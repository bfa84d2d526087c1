#pragma once

#include <butai/map/map_object.hpp>

#include "world/switches.hpp"

namespace isle {

/// A tile object that is there just while `only` holds, so that a script can swap one prop for another.
class StageProp : public Actor {
public:
    explicit StageProp(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override { object_.draw(canvas, position()); }

private:
    void appear_if_due();

    MapObject object_;
    Condition only_;
};

}  // namespace isle
