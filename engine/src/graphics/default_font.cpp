#include <span>
#include <string>
#include <string_view>

#include "formats/unpack.hpp"
#include "graphics/typeface.hpp"

namespace butai::detail {

namespace {

// cmake/embed_font.cmake writes it: `packed_font`, a gzip file in parts, and `unpacked_font_size`.
#include "default_font.inc"

std::string unpack_default_font() {
    std::string packed;
    for (const std::string_view part : packed_font) packed += part;
    std::string bytes(unpacked_font_size, '\0');
    unpack_zlib(packed, std::as_writable_bytes(std::span(bytes)));
    return bytes;
}

}  // namespace

std::string_view default_font_bytes() {
    static const std::string bytes = unpack_default_font();
    return bytes;
}

}  // namespace butai::detail
