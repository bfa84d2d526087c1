#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>
#include <optional>
#include <vector>

#include "prelude.hpp"

namespace isle {

class Place;

/// Notes the calm spots that the hero passes, so that a defeat does not send her all the way back to the checkpoint.
class Waymarks : public Actor {
public:
    explicit Waymarks(Place& place) : place_(place) {}
    void update(Step& step) override;

    /// Those since the checkpoint, the latest last.
    const std::vector<Vec2>& calm_spots() const { return spots_; }
    /// On a defeat: has the next map `retrace` them in its first step.
    void hand_on() const;
    /// Takes her from the checkpoint of a map that has just been made afresh to the latest of `spots` that is still
    /// calm, and from which she can get back. With none, she stays.
    void retrace(std::vector<Vec2> spots);

private:
    bool is_calm(Vec2 spot) const;

    Place& place_;
    std::vector<Vec2> spots_;
    std::optional<Vec2> checkpoint_;  // A bell or a sluice.
    Cooldown alarm_;
};

}  // namespace isle
