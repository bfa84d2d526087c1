#pragma once

#include <butai/scene/actor.hpp>

#include "world/switches.hpp"

namespace isle {

/// An area that runs the Yarn `node` once each time that the hero is in it while `when` holds.
class Trigger : public Actor {
public:
    explicit Trigger(const MapObject& object);

private:
    std::string node_;
    Condition when_;
    bool spent_ = false;
};

}  // namespace isle
