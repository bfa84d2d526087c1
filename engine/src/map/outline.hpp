#pragma once

#include "map/placement.hpp"

namespace butai::detail {

/// An object's shape as corners, which any flip, stretch or turn carries over.
struct Outline {
    std::vector<Vec2> points;  ///< Never empty.
    bool closed = true;
    bool oval = false;  ///< The points lie evenly round an ellipse.

    /// The `Shape` that it is exactly, if there is one.
    std::optional<Shape> shape() const;
    bool is_convex_quad() const;
    bool is_line() const { return !closed && points.size() > 1; }
    Rect bounds() const { return box_around(points); }
};

/// An object's outline, turned and moved as it says, in the coordinates of its layer or its tile.
Outline outline_of(const TiledObject& object);
/// An object's outline in the scene, where its position is `position`.
Outline outline_of(const TiledObject& object, const Projection& projection, Vec2 position);
/// A tile's collision shape as it lies in the scene. A mirrored line is reversed, so that a ledge's side is mirrored
/// too.
Outline outline_of(const TiledObject& shape, const Placement& place);
/// The edge of a tile's picture.
Outline outline_of(const Placement& place);

}  // namespace butai::detail
