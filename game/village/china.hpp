#pragma once

#include <butai/kit/fixture.hpp>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// To the scene.
struct ChinaBroke {};

/// A teapot on a stand. A thrown anchor or a hen off the ground breaks it in passing, and then another is laid.
class China : public Fixture {
public:
    static constexpr float clearance = 20;  ///< What comes nearer than this breaks it.

    explicit China(const MapObject& object);
    void update(Step& step) override;

    /// Where a hen hides: under it.
    Vec2 cover() const { return center() - Vec2{0, 1}; }

private:
    bool in_harms_way();
    void smash();

    std::string flag_;
    bool whole_ = true;
    bool rattling_ = false;
};

/// Takes the hens that are hurled or swung into it, and raises its `flag` once it has all of the map's. Breaking
/// china before that frightens them out again.
class HenBasket : public Fixture, public Target {
public:
    explicit HenBasket(const MapObject& object);
    void update(Step& step) override;

    /// Only a hen on the chain has it for a target.
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

private:
    bool full();
    Vec2 free_seat() const;

    std::string flag_;
};

}  // namespace isle
