#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/kit/switches.hpp>
#include <butai/map/map_object.hpp>

#include "combat/target.hpp"

namespace isle {

/// A wheel that turns the tide: by hand from any side, or by the anchor or a load that is aimed at it. After a
/// defeat the hero is back at the one that she last turned, so no tide strands her.
/// One with `seconds` leaks: the tide comes back in after so long.
class Sluice : public Fixture, public Target {
public:
    explicit Sluice(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

private:
    bool at_hand() const;
    bool spin();
    bool crossing() const;
    bool kept_waiting();
    void leak();

    int holds_for_;  // Steps; 0 if it does not leak.
    int left_;
    Condition hurries_;  // While this holds, it leaks faster if she stands and waits far from it.
    int waited_ = 0;
    bool shows_in_ = false;
};

}  // namespace isle
