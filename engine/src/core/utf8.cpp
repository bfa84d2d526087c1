#include "butai/core/utf8.hpp"

#include <cstdint>
#include <cstring>

namespace butai::utf8 {

namespace {

char32_t lower(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within('A', 'Z') || (within(0xC0, 0xDE) && c != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) {
        return c + 0x20;
    }
    if (within(0x400, 0x40F)) return c + 0x50;
    if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) return c | 1;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return c + (c & 1);
    if (within(0x1A0, 0x1A5) || within(0x1F8, 0x21F) || within(0x1E00, 0x1E95) || within(0x1EA0, 0x1EFF)) return c | 1;
    if (within(0x460, 0x481) || within(0x48A, 0x4BF) || within(0x4D0, 0x52F)) return c | 1;
    if (c == 0x1AF || within(0x1CD, 0x1DC) || within(0x4C1, 0x4CE)) return c + (c & 1);
    // Capitals that stand apart from their small letters.
    constexpr std::u32string_view capitals = U"İŸƏẞΆΈΉΊΌΎΏ";
    constexpr std::u32string_view smalls = U"iÿəßάέήίόύώ";
    const std::size_t at = c < 0x80 ? capitals.npos : capitals.find(c);
    return at != capitals.npos ? smalls[at] : c;
}

bool eight_ascii_bytes(std::string_view text, std::size_t at) {
    std::uint64_t bytes = 0;
    if (text.size() - at < sizeof bytes) return false;
    std::memcpy(&bytes, &text[at], sizeof bytes);
    return (bytes & 0x8080808080808080) == 0;
}

}  // namespace

char32_t next(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || text.size() - at < more) return replacement;
    char32_t c = lead & (0x3FU >> more);
    for (std::size_t i = 0; i < more; ++i) {
        const auto byte = static_cast<unsigned char>(text[at + i]);
        if ((byte & 0xC0) != 0x80) return replacement;
        c = c << 6 | (byte & 0x3FU);
    }
    constexpr char32_t least[] = {0, 0x80, 0x800, 0x10000};
    if (c < least[more] || c > 0x10FFFF || (c >= 0xD800 && c <= 0xDFFF)) return replacement;
    at += more;
    return c;
}

void append(std::string& text, char32_t character) {
    const int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[more] | character >> (6 * more));
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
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
    for (std::size_t at = 0; at < text.size();) append(result, lower(next(text, at)));
    return result;
}

}  // namespace butai::utf8
