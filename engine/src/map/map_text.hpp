#pragma once

#include "butai/graphics/canvas.hpp"
#include "formats/tiled/tiled.hpp"

namespace butai::detail {

/// A text object, in the default font.
class MapText {
public:
    /// `position` is the object's in the scene. `object` must outlive it.
    MapText(Assets& assets, const TiledObject& object, Vec2 position, Color tint);

    /// The box around the words as they are turned. They may stick out of the object, as its font was another.
    Rect bounds() const;
    void draw(Canvas& canvas, Vec2 shift) const;

private:
    StyledText words_;
    TextStyle style_;
    Vec2 position_;
    float degrees_;
    Rect box_;                // From `position_`, before it is turned.
    mutable Picture turned_;  // Made when first drawn: a canvas turns pictures, but not text.
};

}  // namespace butai::detail
