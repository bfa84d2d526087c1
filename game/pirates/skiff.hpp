#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/cooldown.hpp>

#include "anchor/ringed.hpp"
#include "pirates/course.hpp"
#include "winch/raft.hpp"

namespace isle {

/// The pirates' boat, with two mailbags. Once the hero boards its `raft`, the current takes both round its `course`,
/// and it shells her. Hurls batter it, a full one twice as much, until a bag falls off. For the second bag it puts up a
/// hatch, which the Winch pulls down. One with no raft is only seen to make off, when its `when` holds.
class Skiff : public Figure, public Target, public Ringed {
public:
    explicit Skiff(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;
    Vec2 mark_offset() const override { return {0, -16}; }
    Vec2 ring(Vec2 /*from*/) const override { return center() + Vec2{0, -4}; }
    bool haul(Hero& hero) override;

    /// Whether its hatch is up.
    bool covered() const { return cover_ > 0; }
    /// The share of the chase that is left.
    float life() const;

private:
    int bags() const;
    void begin_chase();
    void sail(float speed, float lead);
    void shell(const Hero& hero);
    void act(const char* pose, int steps);
    void draw_bags(Canvas& canvas, Vec2 middle) const;

    MapObject object_;
    Condition when_;
    Course course_;
    Handle<Raft> raft_;
    float along_ = 0;  // How far the raft has come.
    int hits_ = 0;
    float cover_ = 0;  // The steps of winching that the hatch will still stand.
    Cooldown gun_;
    Cooldown uncovered_;
    Cooldown acting_;     // It does not row meanwhile.
    Cooldown bag_flies_;  // To the raft, where it counts as won.
    bool under_way_ = false;
};

}  // namespace isle
