#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "butai/core/color.hpp"

namespace butai::detail {

struct PictureHeader {
    std::string_view format;  ///< "PNG", "JPEG", "WebP", "GIF" or "BMP".
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// The size that a decoder would allocate for these bytes. Nothing if the format is unknown or the size is not there.
std::optional<PictureHeader> read_picture_header(std::string_view bytes);

/// Decodes any format but BMP into `pixels`, which has the header's size. An animation gives its first frame.
/// Throws the cause alone if the file is damaged.
void decode_picture(std::string bytes, const PictureHeader& header, std::span<Color> pixels);

/// The bytes of a PNG file. Empty if memory runs out.
std::string encode_png(std::span<const Color> pixels, int width);

/// Whether a file's extension is that of a picture.
bool is_picture_file(std::string_view path);

}  // namespace butai::detail
