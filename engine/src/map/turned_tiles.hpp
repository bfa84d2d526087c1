#pragma once

#include "butai/graphics/picture.hpp"
#include "map/placement.hpp"

namespace butai::detail {

/// Keeps the tiles that a hexagonal map turns by sixths. They are turned here, about their exact middles, as SDL's
/// renderers each land up to a pixel off, which shows where tiles must meet.
class TurnedTiles {
public:
    /// The part `source` of `sheet`, flipped, stretched and turned as `place` says, which is drawn at
    /// `corner_of(place)`.
    const Picture& get(const Picture& sheet, const Rect& source, const Placement& place);
    static Vec2 corner_of(const Placement& place);

private:
    struct Entry {
        Picture sheet;  // Shares the pixels, which keeps their address in the key from being used again.
        Picture tile;
    };
    std::map<std::pair<const Pixels*, std::array<float, 8>>, Entry> entries_;  // Only ever searched.
};

}  // namespace butai::detail
