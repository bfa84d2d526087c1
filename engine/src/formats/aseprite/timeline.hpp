#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/aseprite/aseprite.hpp"

namespace butai::detail {

/// What an exported frame's name says. Aseprite's default is `TITLE (LAYER) #TAG NUMBER.aseprite`, less the parts that
/// the export does not need; an artist may put the same parts in any other pattern.
struct AsepriteName {
    std::string layer;  ///< Empty unless the layers are split.
    std::string tag;    ///< One of the sheet's tags, or empty.
    std::optional<int> number;
    std::string title;      ///< The letters and digits that are left, which tell the sprites of one sheet apart.
    bool standard = false;  ///< It ends as the default pattern does, which counts from 0.
};

/// One for each frame of `sheet`, which is as the file lists it.
std::vector<AsepriteName> read_frame_names(const AsepriteSheet& sheet);

/// Where in a sprite's timeline the exported frames belong. Aseprite numbers tags and slices by that timeline,
/// whichever frames an export leaves out or repeats, so only the frames' names can tell.
struct AsepritePlaces {
    std::vector<int> frames;  ///< For each exported frame, its number in the sprite; -1 if another tag has given it.
    std::vector<bool> kept;   ///< For each frame of the sprite, whether the export covers it, be it empty.
    std::string doubt{};      ///< A warning, if the names allow another reading.
};

/// The places of one sprite's frames. Nothing if the names do not tell, and the file's order must do.
/// Throws the cause alone if frames are missing and there is no telling which.
std::optional<AsepritePlaces> place_frames(std::span<const AsepriteName> names, std::span<const AsepriteTag> tags);

}  // namespace butai::detail
