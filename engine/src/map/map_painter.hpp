#pragma once

#include "butai/graphics/canvas.hpp"
#include "map/live_map.hpp"
#include "map/placement.hpp"

namespace butai::detail {

/// Draws the parts of a map that a canvas can see, as they are after `step` steps.
class MapPainter {
public:
    MapPainter(const LiveMap& map, Canvas& canvas, std::int64_t step);

    /// How far a layer is from where it would be with no parallax, in the canvas's view.
    Vec2 parallax_shift(const TiledLayer& layer) const;
    /// Draws a tile or image layer, moved by `shift`, at the canvas's depth.
    /// If `sorted`, each tile takes the bottom of its cell as its depth's y.
    void draw_layer(std::size_t index, Vec2 shift, bool sorted = false);
    /// Draws the present frame of the tile `gid` into a place, with a layer's tint, opacity and blend mode.
    void draw_tile(Gid gid, const Placement& place, const TiledLayer& layer, float opacity);

private:
    TiledMap::TileRef present_frame(Gid gid) const;
    void stamp(const TiledMap::TileRef& tile, const Placement& place, const TiledLayer& layer, float opacity);
    const Picture* picture_of(const TiledImage& image);
    void draw_cells(std::size_t index, Vec2 offset, bool sorted);
    void draw_image(const TiledLayer& layer, Vec2 offset);

    const LiveMap& map_;
    Canvas& canvas_;
    std::int64_t milliseconds_;
    const TiledImage* last_image_ = nullptr;
    const Picture* last_picture_ = nullptr;
};

/// A map's visible tile and image layers, whole, as Tiled exports them to an image.
Picture picture_of_map(Assets& assets, const LiveMap& map);

}  // namespace butai::detail
