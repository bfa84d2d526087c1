#pragma once

#include <butai/core/vec2.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// A closed line that boats follow.
class Course {
public:
    Course() = default;
    /// Throws if it has no length.
    explicit Course(std::vector<Vec2> corners);

    /// The point that lies `along` pixels from its first corner, on whichever lap.
    Vec2 at(float along) const;

private:
    std::vector<Vec2> corners_;  // The first is also the last.
    float length_ = 0;
};

}  // namespace isle
