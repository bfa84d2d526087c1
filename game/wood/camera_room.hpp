#pragma once

#include <butai/kit/switches.hpp>
#include <butai/scene/actor.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// A rectangle that keeps all of a fight or a puzzle on screen. From when the hero is well inside it until she leaves,
/// and only while its `when` holds, the view stays on it and it gives its `signal`. If its `view` links to another
/// rectangle, the view stays on that.
class CameraRoom : public Actor {
public:
    explicit CameraRoom(const MapObject& object);

    void update(Step& step) override;

private:
    Rect area_;
    Rect view_;
    Condition when_;
    std::string signal_;
    bool engaged_ = false;
};

}  // namespace isle
