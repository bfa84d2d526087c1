#pragma once

#include <butai/map/map_object.hpp>
#include <butai/scene/actor.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// A rectangle through which the wind blows westward. A breeze is only seen. Nobody can walk against a `gale`, except
/// in the lee of a `StageProp`, an upright `Stake` or a `Block`.
class Wind : public Actor {
public:
    explicit Wind(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether `point` is in it, and behind no shelter.
    bool blows_at(Vec2 point) const;

private:
    void find_lees();

    // wind_drawing.cpp
    void sow_grass();
    void draw_lees(Canvas& canvas) const;
    void draw_grass(Canvas& canvas) const;
    void draw_streaks(Canvas& canvas) const;

    Rect area_;
    bool gale_;
    std::vector<Rect> lees_;
    std::vector<Vec2> tufts_;
    bool had_her_ = false;  // In the last step.
    int blown_steps_ = 0;
};

}  // namespace isle
