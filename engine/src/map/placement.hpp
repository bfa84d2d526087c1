#pragma once

#include "map/projection.hpp"

namespace butai::detail {

/// How a tile's picture, and with it its collision shapes, lies in the scene.
struct Placement {
    Rect box;           ///< As it is drawn, before it is turned.
    Size tile;          ///< The picture's own size.
    Gid flips = 0;      ///< Flag bits alone.
    float degrees = 0;  ///< Clockwise about `pivot`.
    Vec2 pivot;
    std::optional<Size> isometric_grid;  ///< Its tileset's.
    bool in_cell = false;                ///< It is a tile of a layer, so any turn is about its middle.

    /// Where a point of the picture ends up.
    Vec2 apply(Vec2 point) const;
    /// The box around it once it is turned.
    Rect bounds() const;
    /// Whether it is seen as in a mirror.
    bool mirrors() const;
};

/// A tile of a layer, standing on the bottom-left corner of `cell`.
Placement place_in_cell(const TiledMap& map, const TiledMap::TileRef& tile, Gid gid, const Rect& cell);
/// A tile object, whose position in the scene is `at`.
Placement place_object(const TiledMap& map, const TiledObject& object, Vec2 at);

/// `way` turned clockwise; exactly, for quarter turns.
Vec2 turned(Vec2 way, float degrees);

}  // namespace butai::detail
