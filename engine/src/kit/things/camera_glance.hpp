#pragma once

#include <functional>
#include <vector>

#include "butai/rpg/player.hpp"
#include "butai/scene/scene.hpp"

namespace butai::detail {

/// The camera's trip to a point and back. The hero stands still for it, unless the view can show them both.
/// Danger or a conversation cuts it short.
class CameraGlance {
public:
    /// Whether `point` is out of view, and the hero can safely be held.
    static bool is_called_for(Scene& scene, Vec2 point);

    /// Sets off. `scene` must have a hero.
    CameraGlance(Scene& scene, Vec2 point);

    Vec2 point() const { return point_; }
    /// Calls `show` once the camera is there, or has given up.
    void on_arrival(std::function<void()> show);
    /// False once it is over.
    bool step(Scene& scene);

private:
    void arrive();

    Vec2 point_;
    int travel_steps_;
    Vec2 middle_;  // Of the view, once it is there.
    bool holds_hero_ = false;
    int steps_ = 0;
    Player::Hold hold_;
    std::vector<std::function<void()>> shows_;
};

}  // namespace butai::detail
