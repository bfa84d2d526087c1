#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>

#include "anchor/ringed.hpp"

namespace isle {

/// A pile in the water. Nothing moves it, so the Winch drags the raft that the hero stands on to it.
class Mooring : public Fixture, public Target, public Ringed {
public:
    explicit Mooring(const MapObject& object);

    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Vec2 mark_offset() const override { return {0, -24}; }
    Vec2 ring(Vec2 /*from*/) const override { return center(); }
    bool haul(Hero& hero) override;
};

}  // namespace isle
