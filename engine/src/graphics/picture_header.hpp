#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace butai::detail {

struct PictureHeader {
    const char* format = "";  ///< As SDL_image names it.
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// The size that a decoder would allocate for these bytes. Nothing if the format is unknown or the size is not there.
std::optional<PictureHeader> read_picture_header(std::string_view bytes);

}  // namespace butai::detail
