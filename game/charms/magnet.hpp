#pragma once

#include <butai/map/map_object.hpp>
#include <optional>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// The magnet charm. It draws coins and hearts from afar, and a needle at her feet points to the nearest treasure of
/// the map that she has not found.
class Magnet : public Actor {
public:
    explicit Magnet(Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Where the needle points, if it shows.
    std::optional<Vec2> treasure() const { return treasure_; }

private:
    Hero& hero_;
    std::vector<MapObject> hoards_;
    std::optional<Vec2> treasure_;
};

}  // namespace isle
