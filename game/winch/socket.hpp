#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

class Block;

/// A square in the floor for a stone `Block` or, with `wheels`, for a `Cannon`. While one rests on it, it is lit and
/// holds its `signal`. Its `flag` is raised once all the sockets with that flag are filled at one time.
class Socket : public Fixture {
public:
    /// The object's point is its middle.
    explicit Socket(const MapObject& object);

    void update(Step& step) override;

    /// Whether `block` would fill it, were its middle at `point`.
    bool fits(const Block& block, Vec2 point) const;
    bool filled() const { return filled_; }

private:
    void fill();
    void notice_near_miss();

    std::string signal_;
    std::string flag_;
    bool wheels_;
    bool filled_ = false;
    int missed_steps_ = 0;  // For which what it wants has rested a tile off it.
};

}  // namespace isle
