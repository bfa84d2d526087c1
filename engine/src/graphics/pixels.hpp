#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "butai/core/shapes.hpp"
#include "butai/graphics/picture.hpp"
#include "butai/graphics/sprite.hpp"

namespace butai::detail {

/// A rectangle of whole pixels.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    friend bool operator==(const Area&, const Area&) = default;
};

inline Area intersection(const Area& a, const Area& b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(std::min(a.right(), b.right()) - x, 0), std::max(std::min(a.bottom(), b.bottom()) - y, 0)};
}

/// The smallest area that holds both. An empty one counts for nothing.
inline Area bounding(const Area& a, const Area& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// What copies of a `Picture` share. Its address and revision together name one content.
struct Pixels {
    std::vector<Color> colors;          ///< If there are `indices`, it is empty until `expanded` is called.
    std::vector<std::uint8_t> indices;  ///< Into `palette`. Empty unless `index` has made them.
    std::vector<Color> palette;
    int width = 0;
    std::uint32_t revision = 0;

    std::size_t count() const { return indices.empty() ? colors.size() : indices.size(); }
    Color at(std::size_t place) const { return indices.empty() ? colors[place] : palette[indices[place]]; }
    /// As many pixels as `room` holds, from `first` on. They are written there only if they are indexed.
    const Color* run(std::size_t first, std::span<Color> room) const;
    /// Keeps them in a quarter of the memory, if they have at most 256 colors, as pixel art does.
    void index();
    /// All of them as colors.
    std::span<Color> expanded();
};

/// The pixels that a sprite shows.
struct SpriteCell {
    const Picture* picture = nullptr;
    Rect source{};
    Vec2 offset{};  ///< Where `source` lies in the sprite, if the sheet is trimmed.
    Size size{};
};

/// Loads and checks a sprite that has an image.
SpriteCell cell_of(Assets& assets, const Sprite& sprite);

/// Throws if no picture can be that large.
void check_picture_size(int width, int height);

/// What `Picture::read` makes of a file's bytes. `path` is for messages.
Picture picture_from_bytes(std::string bytes, const std::string& path);

}  // namespace butai::detail
