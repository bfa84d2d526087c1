#pragma once

#include <span>
#include <string>
#include <string_view>

namespace butai::detail {

std::string encode_base64(std::string_view bytes);
/// The bytes that Base64 text stands for. White space is skipped; anything else throws.
std::string decode_base64(std::string_view text);

/// Unpacks zlib or gzip data into `out`, and returns how many bytes it held, or `out.size() + 1` if they do not fit.
/// Throws if the data is broken.
std::size_t unpack_zlib(std::string_view packed, std::span<std::byte> out);
/// The same for Zstandard.
std::size_t unpack_zstd(std::string_view packed, std::span<std::byte> out);

}  // namespace butai::detail
