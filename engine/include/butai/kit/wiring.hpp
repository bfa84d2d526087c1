#pragma once

#include <functional>
#include <memory>

#include "butai/kit/switches.hpp"
#include "butai/scene/actor.hpp"

namespace butai::kit {

/// Whether the camera goes to look at a thing whose condition is met out of view.
enum class Glance : std::uint8_t { if_unseen, never };

/// Shows the player what a switch did. A spark runs from each cause to the thing that waits for it, a row of lamps
/// counts the parts of a condition, and the camera glances at a thing that opens out of view.
class Wiring : public Actor {
public:
    /// The one in `scene`, which is spawned if need be.
    static Wiring& of(Scene& scene);
    /// With nothing connected.
    Wiring();

    /// Watches `when` on behalf of `thing`. A name's cause is the map's object with that `name`, `signal` or `flag`.
    void connect(const Actor& thing, const Condition& when, Glance glance = Glance::if_unseen);
    /// Stops watching for `thing`, which has opened for good. Lamps that have just been lit stay for a moment.
    void disconnect(const Actor& thing);
    /// Calls `show` at once or, if the camera is on its way to `thing`, when it gets there.
    void when_seen(const Actor& thing, std::function<void()> show);

    /// Sends a spark over the ground.
    void spark(Vec2 from, Vec2 to);
    /// Sends the camera to `point` and back. The hero waits, unless both fit the view. Gives false, and does nothing,
    /// if the point is in view, an enemy is near, people talk or another glance is under way.
    bool glance_at(Vec2 point);
    /// Whether a glance is under way.
    bool glancing() const;

    /// Watches the conditions, and moves the sparks and the camera.
    void update(Step& step) override;
    /// Draws the sparks and the lamps, in the unlit pass.
    void render(Canvas& canvas) const override;

private:
    struct Wire;
    struct State;

    void watch(Wire& wire);

    std::shared_ptr<State> state_;
};

}  // namespace butai::kit
