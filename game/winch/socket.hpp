#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// A square in the floor that raises its `flag` when a `Block` comes to rest on it. Nothing lighter will do.
class Socket : public Fixture {
public:
    /// The object's point is its middle.
    explicit Socket(const MapObject& object);

    void update(Step& step) override;

private:
    std::string flag_;
    bool pressed_ = false;
};

}  // namespace isle
