#pragma once

#include "butai/scene/actor.hpp"

namespace butai {

/// Fixed, unseen and solid. However many shapes it holds, it is one partner in hits, and has no seams.
/// Its position is the origin, so its shapes are in world coordinates; its `hit_area` is the rectangle around them.
class Wall : public Actor {
public:
    /// With no shapes yet.
    explicit Wall(Tags tags = {"wall"});
    /// Of one shape.
    explicit Wall(const Shape& shape, Tags tags = {"wall"});
    /// Solid inside.
    explicit Wall(const Polygon& polygon, Tags tags = {"wall"});
    /// Thin.
    explicit Wall(const Polyline& line, Tags tags = {"wall"});

    /// Adds a shape.
    void add(const Shape& shape);
    /// Adds a solid outline.
    void add(const Polygon& polygon);
    /// Adds a chain of segments.
    void add(const Polyline& line);
    /// Removes every shape.
    void clear();
};

/// A line that is crossed one way only: drawn left to right, it is dropped over downward. Whoever is on it is carried
/// off at walk speed. It can hold segments and polylines; other shapes throw.
class Ledge : public Wall {
public:
    /// Of one segment.
    explicit Ledge(const Segment& edge, Tags tags = {"ledge"});
    /// Of a chain of segments.
    explicit Ledge(const Polyline& edge, Tags tags = {"ledge"});
};

}  // namespace butai
