#pragma once

#include <butai/navigation/paths.hpp>
#include <butai/scene/actor.hpp>
#include <string>

#include "enemies/crab.hpp"

namespace isle {

/// The beach's last lesson: a crab in a bucket, which cannot be hooked until it has charged at her and missed.
class BucketCrab : public Enemy {
public:
    explicit BucketCrab(const MapObject& object);

    Answer answer(Vec2 heading) const override;
    void render(Canvas& canvas) const override;

protected:
    void think(Step& step) override;

private:
    PathFollower follower_;
    Cooldown rest_;
};

/// A rectangle in which the next move of a fight is named at the foot of the view, for the device in hand.
/// Each stays until she has made it, and the crabs there leave her in peace until her first real hurl.
class Coach : public Actor {
public:
    explicit Coach(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// The key of what it says now. Empty in a talk, just after a hurl, and away from the fight, but for her first
    /// loads.
    std::string advice() const;

private:
    Rect area_;
    bool has_hurled_ = false;
    bool swung_ = false;  // What she holds has had a full swing.
    Cooldown quiet_;      // While a hurl plays out.
};

}  // namespace isle
