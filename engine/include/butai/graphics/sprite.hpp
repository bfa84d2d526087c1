#pragma once

#include <cstdint>
#include <optional>

#include "butai/core/color.hpp"
#include "butai/core/name.hpp"
#include "butai/core/vec2.hpp"

namespace butai {

class Assets;

/// How something drawn mixes with what is under it.
enum class Blend : std::uint8_t {
    normal,    ///< Covers it, as far as it is opaque.
    add,       ///< Brightens it: fire, sparks.
    multiply,  ///< Darkens it: stains, shade.
};

/// Which part of which picture to draw, and how. It is plain data: change a field to change the look.
struct Sprite {
    Name image{};    ///< A picture, or an Aseprite `.json` sheet, among the assets. Empty draws nothing.
    Size size{};     ///< One cell of the picture's grid. Empty means the whole picture, or the sheet's frame.
    int column = 0;  ///< The cell's column, from 0. An Aseprite sheet has none.
    int row = 0;     ///< The cell's row, from 0. An Aseprite sheet has none.
    int frame = 0;   ///< The frame of an Aseprite sheet. In a grid, this many cells further on, in reading order.
    std::optional<Vec2> origin{};  ///< The pivot of rotation and scale, from the top-left corner; else the middle.
    float rotation = 0;            ///< Radians, clockwise on screen.
    Vec2 scale{1, 1};              ///< Stretches each axis. A negative factor mirrors it about the origin.
    bool flip_x = false;           ///< Swaps left and right, in place.
    bool flip_y = false;           ///< Swaps top and bottom, in place.
    Color tint = colors::white;    ///< Multiplies each pixel.
    float opacity = 1;             ///< From 0, unseen, to 1.
    float flash = 0;               ///< From 0, its own colors, to 1, all white.
    Blend blend = Blend::normal;   ///< How it mixes with what is under it.
};

/// The size of a sprite before rotation and scale. It loads the picture, and needs no window.
/// Throws if a file is missing or broken, or the cell or frame is not in it.
Size measure(Assets& assets, const Sprite& sprite);

}  // namespace butai
