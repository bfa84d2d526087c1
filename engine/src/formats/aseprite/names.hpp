#pragma once

#include <optional>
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

}  // namespace butai::detail
