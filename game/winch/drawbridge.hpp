#pragma once

#include "anchor/ringed.hpp"
#include "winch/decking.hpp"

namespace isle {

/// A bridge that stands raised on its `hinge` side. Winched from across the gap, it tips over and stays down.
/// Its object is the rectangle that it then covers, two tiles wide.
class Drawbridge : public Actor, public Target, public Ringed {
public:
    explicit Drawbridge(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 /*heading*/) const override { return falling() ? Answer::none : Answer::ring; }
    Vec2 mark_offset() const override { return ring({}) + waist_height - center(); }
    Vec2 ring(Vec2 from) const override;
    bool haul(Hero& hero) override;

    bool down() const { return tilt_ == 0; }
    /// The middles of its two ends, when it is down.
    Vec2 hinge() const { return span_.center() - way_ * length() / 2; }
    Vec2 tip() const { return span_.center() + way_ * length() / 2; }

private:
    float length() const { return way_.x != 0 ? span_.width : span_.height; }
    bool falling() const;
    Vec2 plank_at(float along) const;
    void lie_down();

    MapObject object_;
    Decking decking_;
    Rect span_;
    Vec2 way_;    // From the hinge across the gap.
    float tilt_;  // Radians above the ground.
    float fall_speed_ = 0;
    bool hauled_ = false;  // Since the last update.
};

}  // namespace isle
