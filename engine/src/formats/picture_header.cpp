#include "formats/picture_header.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <cstdlib>
#include <cstring>

namespace butai::detail {

namespace {

// Past the end, every byte is zero.
struct Bytes {
    std::string_view text;

    std::int64_t at(std::size_t i) const { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0; }
    std::int64_t big16(std::size_t i) const { return at(i) << 8 | at(i + 1); }
    std::int64_t big32(std::size_t i) const { return big16(i) << 16 | big16(i + 2); }
    std::int64_t little16(std::size_t i) const { return at(i + 1) << 8 | at(i); }
    std::int64_t little32(std::size_t i) const {
        return static_cast<std::int32_t>(little16(i + 2) << 16 | little16(i));
    }
};

PictureHeader png(Bytes bytes) {
    if (bytes.text.size() < 24 || bytes.text.substr(12, 4) != "IHDR") return {};
    return {"PNG", bytes.big32(16), bytes.big32(20)};
}

PictureHeader jpeg(Bytes bytes) {
    for (std::size_t i = 2; bytes.at(i) == 0xFF;) {
        const std::int64_t marker = bytes.at(i + 1);
        const bool starts_frame = marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) return {"JPG", bytes.big16(i + 7), bytes.big16(i + 5)};
        // A decoder reads no length after these, so it would find another frame than this walk does.
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA)) break;
        i += marker == 0xFF ? 1 : 2 + bytes.big16(i + 2);
    }
    return {};
}

PictureHeader bmp(Bytes bytes) {
    if (bytes.little32(14) == 12) return {"BMP", bytes.little16(18), bytes.little16(20)};
    return {"BMP", bytes.little32(18), std::abs(bytes.little32(22))};
}

// The first frame's size, which need not be the one in the file's head.
PictureHeader gif(Bytes bytes) {
    std::size_t i = 13 + ((bytes.at(10) & 0x80) != 0 ? 6 << (bytes.at(10) & 7) : 0);
    while (bytes.at(i) == '!') {
        for (i += 2; bytes.at(i) != 0;) i += 1 + bytes.at(i);
        ++i;
    }
    if (bytes.at(i) != ',') return {};
    return {"GIF", bytes.little16(i + 5), bytes.little16(i + 7)};
}

}  // namespace

std::optional<PictureHeader> read_picture_header(std::string_view bytes) {
    PictureHeader header;
    if (bytes.starts_with("\x89PNG")) header = png({bytes});
    if (bytes.starts_with("\xFF\xD8")) header = jpeg({bytes});
    if (bytes.starts_with("BM")) header = bmp({bytes});
    if (bytes.starts_with("GIF8")) header = gif({bytes});
    if (header.width <= 0 || header.height <= 0) return std::nullopt;
    return header;
}

bool strip_png(std::string& bytes) {
    const Bytes in{bytes};
    std::size_t kept = 8;
    for (std::size_t at = kept; at + 12 <= bytes.size();) {
        const auto length = static_cast<std::size_t>(in.big32(at));
        if (length > bytes.size() - at - 12) return false;
        const std::string type = bytes.substr(at + 4, 4);
        if (type[0] < 'a' || type == "tRNS") {
            const auto sum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[at + 4]), static_cast<uInt>(length + 4));
            if (static_cast<std::int64_t>(sum) != in.big32(at + 8 + length)) return false;
            std::memmove(&bytes[kept], &bytes[at], length + 12);
            kept += length + 12;
        }
        if (type == "IEND") return bytes.resize(kept), true;
        at += length + 12;
    }
    return false;
}

}  // namespace butai::detail
