#pragma once

#include <butai/kit/switches.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/actor.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// A string of bulbs along a polyline, from a switch to what it works. They are alight while its `when` holds.
class Cable : public Actor {
public:
    explicit Cable(const MapObject& object);

    void update(Step& /*step*/) override { alight_ = Switches::of(scene()).holds(when_); }
    void render(Canvas& canvas) const override;

    bool alight() const { return alight_; }

private:
    std::vector<Vec2> corners_;
    Condition when_;
    bool alight_ = false;
};

}  // namespace isle
