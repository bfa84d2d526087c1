#pragma once

#include <cstdint>

#include "anchor/ringed.hpp"
#include "winch/decking.hpp"

namespace isle {

/// A stone two tiles square. The Winch drags it toward the hero, a tile at a time, along a row or a column. It holds a
/// plate down, stops shots, and bowls enemies over. One with an `over` drops into a narrow gap, and is a bridge there.
class Block : public Actor, public Target, public Ringed {
public:
    /// The object's point is its middle.
    explicit Block(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 /*heading*/) const override { return wedged_ ? Answer::none : Answer::ring; }
    Vec2 mark_offset() const override { return {0, -20}; }
    Vec2 ring(Vec2 from) const override;
    bool haul(Hero& hero) override;

    /// Its place in the map.
    Vec2 home() const { return home_; }
    bool sliding() const { return center() != goal_; }
    /// Whether it lies in a gap, for good.
    bool wedged() const { return wedged_; }

private:
    bool set_off(const Hero& hero);
    bool has_room_at(Vec2 point, const Hero& hero) const;
    void hoist(Hero& hero) const;
    void arrive();

    MapObject object_;
    Decking decking_;
    Vec2 home_;
    Vec2 goal_;
    Vec2 way_;                     // Of the present haul, which never turns a corner.
    std::int64_t hauled_at_ = -2;  // The scene's step.
    bool wedged_ = false;
};

}  // namespace isle
