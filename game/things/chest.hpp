#pragma once

#include "world/fixture.hpp"

namespace isle {

/// Holds `count` of `item`. Once opened, it stays open.
class Chest : public Fixture {
public:
    explicit Chest(const MapObject& object);

private:
    Subscription opening_;
};

}  // namespace isle
