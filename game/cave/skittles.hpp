#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/kit/switches.hpp>
#include <butai/map/map_object.hpp>

#include "prelude.hpp"

namespace isle {

/// Three pins behind a plate. They are bowled over while `when` holds, and are in nobody's way.
class Skittles : public Fixture {
public:
    explicit Skittles(const MapObject& object);

    void update(Step& step) override;

private:
    Condition when_;
    bool down_ = false;
};

}  // namespace isle
