#pragma once

#include <butai/map/map_object.hpp>

#include "world/fixture.hpp"
#include "world/switches.hpp"

namespace isle {

/// Bars a doorway until `when` holds. It then stays open for good, unless `stays` is false. `side` turns it.
/// On opening it sets its `flag`, if it has one.
class Gate : public Fixture {
public:
    explicit Gate(const MapObject& object);
    void update(Step& step) override;

    bool open() const { return !hittable(); }

private:
    Gate(const MapObject& object, bool side);
    bool doorway_is_clear() const;

    MapObject object_;
    Condition when_;
    bool stays_;
};

}  // namespace isle
