#pragma once

#include <butai/map/map_object.hpp>
#include <string>
#include <vector>

#include "prelude.hpp"

namespace isle {

inline constexpr float tile_size = 32;

/// The corner of the tiles that is nearest to `point`.
Vec2 nearest_corner(Vec2 point);

/// Makes the water or the gap of one tile layer safe to walk on, where a raft, a bridge or a block lies.
class Decking {
public:
    /// On the layer that the object's `over` names.
    Decking(const MapObject& object, const std::string& fallback) : layer_(object.get("over", fallback)) {}

    /// Whether it has a layer.
    bool possible() const { return !layer_.empty(); }
    /// Throws if `scene` has no such layer.
    void check(Scene& scene) const;
    /// Covers the tiles of `area`, from the next step on.
    void lay(Scene& scene, const Rect& area);
    /// Takes up what it has laid.
    void lift(Scene& scene);

private:
    std::string layer_;
    std::vector<Cell> cells_;
};

/// Draws the red ring that tells what can be winched.
void draw_ring(Canvas& canvas, const Scene& scene, Vec2 center);

}  // namespace isle
