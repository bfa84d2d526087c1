#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace butai::detail {

struct PictureHeader {
    const char* format = "";  ///< As SDL_image names it.
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// The size that a decoder would allocate for these bytes. Nothing if the format is unknown or the size is not there.
std::optional<PictureHeader> read_picture_header(std::string_view bytes);

/// Removes the chunks of a PNG that do not affect its pixels. False if it is cut short, or a checksum is wrong.
/// libpng would print its own complaints about either kind.
bool strip_png(std::string& bytes);

}  // namespace butai::detail
