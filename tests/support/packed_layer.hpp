#pragma once

#include <zlib.h>
#include <zstd.h>

#include <string>

namespace butai::test {

inline std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U; };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

/// A tile layer of `bytes` in Base64, compressed by "zlib", "gzip" or "zstd", or not at all.
inline std::string packed_layer(const std::string& compression, std::string bytes) {
    std::string out(bytes.size() + 100, '\0');
    if (compression == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    } else if (!compression.empty()) {
        z_stream stream{};
        deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        stream.next_out = reinterpret_cast<Bytef*>(out.data());
        stream.avail_out = static_cast<uInt>(out.size());
        deflate(&stream, Z_FINISH);
        out.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return "<layer name='a'><data encoding='base64' compression='" + compression + "'>\n  " +
           base64(compression.empty() ? bytes : out) + "\n</data></layer>";
}

}  // namespace butai::test
