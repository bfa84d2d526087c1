#include "winch/decking.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <cstdint>

#include "world/place.hpp"

namespace isle {

Vec2 nearest_corner(Vec2 point) {
    return Vec2{std::round(point.x / tile_size), std::round(point.y / tile_size)} * tile_size;
}

void Decking::check(Scene& scene) const {
    if (possible()) Place::of(scene).tiles().get(layer_, {});
}

void Decking::lay(Scene& scene, const Rect& area) {
    Tiles& tiles = Place::of(scene).tiles();
    const Rect inside = area.grown(-tile_size / 2);
    const Cell first = tiles.cell_at(inside.top_left());
    const Cell last = tiles.cell_at({inside.right(), inside.bottom()});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            // A tile that another deck covers is left to that one.
            if (!tiles.contains({x, y}) || tiles.properties(layer_, {x, y}).has("solid")) continue;
            tiles.set_property(layer_, {x, y}, "solid", false);
            cells_.push_back({x, y});
        }
    }
}

void Decking::lift(Scene& scene) {
    for (const Cell cell : cells_) Place::of(scene).tiles().set_property(layer_, cell, "solid", {});
    cells_.clear();
}

void draw_ring(Canvas& canvas, const Scene& scene, Vec2 center) {
    constexpr std::int64_t frames = 4;  // The last is the ring with no glint.
    const auto frame = static_cast<int>(std::min(scene.steps() / 5 % 20, frames - 1));
    const Sprite ring{.image = "sprites/ring.json", .frame = frame};
    canvas.draw(ring, center - measure(canvas.assets(), ring).half());
}

}  // namespace isle
