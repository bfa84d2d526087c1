#pragma once

#include <butai/scene/actor.hpp>
#include <string>

#include "enemies/crab.hpp"

namespace isle {

/// The beach's last lesson: a crab in a bucket, which cannot be hooked until it has charged at her and missed.
class BucketCrab : public Crab {
public:
    explicit BucketCrab(const MapObject& object);

    Answer answer(Vec2 heading) const override;
};

/// A rectangle in which the next move of a fight is named at the foot of the view, for the device in hand.
class Coach : public Actor {
public:
    explicit Coach(const MapObject& object);
    void render(Canvas& canvas) const override;

    /// The key of what it says now. Empty outside its rectangle, in a talk, and with no enemy about.
    std::string advice() const;

private:
    Rect area_;
};

}  // namespace isle
