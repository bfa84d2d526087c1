#pragma once

#include <vector>

#include "butai/graphics/sheet.hpp"
#include "formats/aseprite/aseprite.hpp"

namespace butai::detail {

/// Makes each frame one upright rectangle of `picture`. Those that are rotated or have several layers are drawn anew,
/// on rows added below it. Every cel must lie inside the picture.
std::vector<Sheet::Frame> bake_frames(const std::vector<AsepriteFrame>& frames, Picture& picture);

}  // namespace butai::detail
