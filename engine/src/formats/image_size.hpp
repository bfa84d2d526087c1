#pragma once

#include <string>

#include "butai/core/vec2.hpp"

namespace butai::detail {

/// The size in the header of a PNG, JPEG, GIF or BMP file; empty for any other file.
Size read_image_size(const std::string& path);

}  // namespace butai::detail
