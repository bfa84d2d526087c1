#pragma once

#include "butai/core/shapes.hpp"
#include "butai/graphics/picture.hpp"
#include "butai/graphics/sprite.hpp"

namespace butai::detail {

/// The pixels that a sprite shows.
struct SpriteCell {
    const Picture* picture = nullptr;
    Rect source{};
    Vec2 offset{};  ///< Where `source` lies in the sprite, if the sheet is trimmed.
    Size size{};
};

/// Loads and checks a sprite that has an image.
SpriteCell cell_of(Assets& assets, const Sprite& sprite);

}  // namespace butai::detail
