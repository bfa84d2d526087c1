#include "formats/image_size.hpp"

#include <fstream>

#include "core/native_path.hpp"

namespace butai::detail {

namespace {

// Zeros past the end of the file.
std::string bytes_at(std::ifstream& in, std::streamoff offset, std::size_t count) {
    std::string bytes(count, '\0');
    in.clear();
    in.seekg(offset).read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

std::int64_t little_endian(const std::string& bytes) {
    return static_cast<std::int32_t>(big_endian(std::string(bytes.rbegin(), bytes.rend())));
}

Size jpeg_size(std::ifstream& in) {
    std::streamoff offset = 2;
    for (int segment = 0; segment < 1000; ++segment) {
        const std::string head = bytes_at(in, offset, 9);
        const std::uint32_t marker = big_endian(head.substr(0, 2));
        if (marker < 0xFF00) break;
        const bool starts_frame = (marker & 0xFFF0) == 0xFFC0 && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (starts_frame) return {big_endian(head.substr(7, 2)), big_endian(head.substr(5, 2))};
        offset += marker == 0xFFFF ? 1 : 2 + big_endian(head.substr(2, 2));
    }
    return {};
}

}  // namespace

Size read_image_size(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(native_path(path), ignored)) return {};
    std::ifstream in(native_path(path), std::ios::binary);
    const std::string head = bytes_at(in, 0, 26);
    if (head.starts_with("\x89PNG")) return {big_endian(head.substr(16, 4)), big_endian(head.substr(20, 4))};
    if (head.starts_with("GIF8")) return {little_endian(head.substr(6, 2)), little_endian(head.substr(8, 2))};
    if (head.starts_with("BM") && head[14] != 12) {
        return {little_endian(head.substr(18, 4)), std::abs(little_endian(head.substr(22, 4)))};
    }
    return head.starts_with("\xFF\xD8") ? jpeg_size(in) : Size{};
}

}  // namespace butai::detail
