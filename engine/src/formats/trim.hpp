#pragma once

#include <string_view>

namespace butai::detail {

/// Without the spaces, tabs, line ends and no-break spaces at either end.
constexpr std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces[] = {" ", "\t", "\n", "\r", "\xC2\xA0"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

/// The size in bytes of the space that starts `text`, or 0. Any of Unicode's counts, and so do those with no width.
constexpr std::size_t space_size(std::string_view text) {
    if (text.empty()) return 0;
    if (static_cast<unsigned char>(text[0]) < 0x80) return text[0] == ' ' || text[0] == '\t' ? 1 : 0;
    if (text.starts_with("\u00A0")) return 2;
    const std::string_view first = text.substr(0, 3);
    const bool typographic = first.size() == 3 && first >= "\u2000" && first <= "\u200B";
    const bool other = first == "\u1680" || first == "\u202F" || first == "\u205F" || first == "\u3000";
    return typographic || other || first == "\uFEFF" ? 3 : 0;
}

/// As `trim`, for every `space_size`. It is for names and syntax: a text may begin with a wide space on purpose.
constexpr std::string_view trim_wide(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trim(text);
        text.remove_prefix(space_size(text));
        if (text.size() >= 3 && space_size(text.substr(text.size() - 3)) == 3) text.remove_suffix(3);
    }
    return text;
}

/// `text` up to its first space or one of `ends`.
constexpr std::string_view first_word(std::string_view text, std::string_view ends = {}) {
    std::size_t size = 0;
    while (size < text.size() && space_size(text.substr(size)) == 0 && ends.find(text[size]) == ends.npos) ++size;
    return text.substr(0, size);
}

}  // namespace butai::detail
