#pragma once

#include <butai/scene/sprite_actor.hpp>
#include <optional>
#include <vector>

#include "anchor/ringed.hpp"
#include "winch/decking.hpp"

namespace isle {

/// A rectangle of logs that carries whoever and whatever stands on it. From the shore the Winch drags it to the hero;
/// aboard, it drags it to a `Mooring`. At rest it lies on whole tiles, and is ground like any other.
class Raft : public Actor, public Target, public Ringed {
public:
    explicit Raft(const MapObject& object);

    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Vec2 mark_offset() const override { return {}; }
    Vec2 ring(Vec2 /*from*/) const override { return center(); }
    bool haul(Hero& hero) override;

    /// Moves it toward `point` for a step, along the shore if that is in the way. False if it gets no nearer.
    bool pull_toward(Vec2 point, float speed);
    bool carries(const Actor& other) const { return bounds().contains(other.center()); }
    bool at_rest() const { return !adrift_; }

private:
    void resume();
    void watch(const Hero& hero);
    bool floats_at(Vec2 corner) const;
    std::optional<Vec2> berth_near(Vec2 corner) const;
    void float_by(Vec2 delta);
    void moor();

    MapObject object_;
    Decking decking_;
    Vec2 berth_;  // The place on whole tiles where it comes to rest.
    Vec2 pull_;
    std::optional<Vec2> quay_;  // Where she first came aboard.
    std::vector<Handle<SpriteActor>> passengers_;
    int idle_steps_ = 0;  // Since it was pulled, or since it came to rest.
    bool adrift_ = false;
    bool resumed_ = false;
    bool manned_ = false;
};

/// The raft that `passenger` stands on, or null.
Raft* raft_under(Actor& passenger);

}  // namespace isle
