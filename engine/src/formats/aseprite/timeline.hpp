#pragma once

#include <span>
#include <vector>

#include "formats/aseprite/names.hpp"

namespace butai::detail {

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
