#include "butai/core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace butai::utf8 {

namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool eight_ascii_bytes(std::string_view text, std::size_t at) {
    std::uint64_t bytes = 0;
    if (text.size() - at < sizeof bytes) return false;
    std::memcpy(&bytes, &text[at], sizeof bytes);
    return (bytes & 0x8080808080808080) == 0;
}

// NFC, after whatever else `options` asks for.
std::string normalized(std::string_view text, int options) {
    std::string valid;
    for (std::size_t at = 0; at < text.size();) append(valid, next(text, at));
    utf8proc_uint8_t* made = nullptr;
    const auto size = utf8proc_map(bytes_of(valid), std::ssize(valid), &made,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(made, std::free);
    if (size < 0) throw std::bad_alloc();  // Valid text fails in no other way.
    return {reinterpret_cast<const char*>(made), static_cast<std::size_t>(size)};
}

}  // namespace

char32_t next(std::string_view text, std::size_t& at) {
    utf8proc_int32_t character = 0;
    const auto size =
        utf8proc_iterate(bytes_of(text) + at, static_cast<utf8proc_ssize_t>(text.size() - at), &character);
    at += size > 0 ? static_cast<std::size_t>(size) : 1;
    return size > 0 ? static_cast<char32_t>(character) : replacement;
}

void append(std::string& text, char32_t character) {
    utf8proc_uint8_t bytes[4];
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes);
    text.append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size));
}

std::size_t find_invalid(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (eight_ascii_bytes(text, at)) {
            at += 8;
        } else if (next(text, at) == replacement && at == start + 1) {
            return start;
        }
    }
    return std::string_view::npos;
}

std::string lower(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        append(result, static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(next(text, at)))));
    }
    return result;
}

std::string composed(std::string_view text) {
    // NFC changes nothing below U+0300, whose first byte is 0xCC.
    const bool plain = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0xCC; });
    return plain ? std::string(text) : normalized(text, 0);
}

// Folding alone would part İ from i, and lowering alone would part ς from σ.
std::string folded(std::string_view text) { return normalized(lower(composed(text)), UTF8PROC_CASEFOLD); }

}  // namespace butai::utf8
