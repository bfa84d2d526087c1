#include "formats/unpack.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <cstdint>

#include "butai/core/error.hpp"

namespace butai::detail {

namespace {

// None of the libraries that the engine links has a call for Base64.
constexpr std::string_view base64_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skipped = 64;
constexpr std::uint8_t foreign = 65;

constexpr std::array<std::uint8_t, 256> base64_digits = [] {
    std::array<std::uint8_t, 256> digits{};
    digits.fill(foreign);
    std::uint8_t next = 0;
    for (const unsigned char c : base64_alphabet) digits[c] = next++;
    for (const unsigned char c : std::string_view(" \t\r\n=")) digits[c] = skipped;
    return digits;
}();

}  // namespace

std::string encode_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    int held = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8 | byte;
        for (held += 8; held >= 6; held -= 6) text += base64_alphabet[bits >> (held - 6) & 63];
    }
    if (held > 0) text += base64_alphabet[bits << (6 - held) & 63];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::string decode_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    for (const unsigned char c : text) {
        const std::uint8_t digit = base64_digits[c];
        if (digit == skipped) continue;
        if (digit == foreign) throw Error("the data is not Base64");
        bits = bits << 6 | digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            *out++ = static_cast<char>(bits >> held);
        }
    }
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

std::size_t unpack_zlib(std::string_view packed, std::span<std::byte> out) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw Error("zlib cannot start");
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return out.size() - stream.avail_out;
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) return out.size() + 1;
    throw Error("the compressed data is broken or cut short");
}

std::size_t unpack_zstd(std::string_view packed, std::span<std::byte> out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) return size;
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size() + 1;
    throw Error("the compressed data is broken or cut short");
}

}  // namespace butai::detail
