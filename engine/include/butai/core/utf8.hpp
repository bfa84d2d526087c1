#pragma once

#include <string>
#include <string_view>

/// Reading and writing UTF-8.
namespace butai::utf8 {

/// What `next` gives for bytes that are not UTF-8.
inline constexpr char32_t replacement = 0xFFFD;

/// The character at byte `at`, which moves past it. `at` must be inside the text.
char32_t next(std::string_view text, std::size_t& at);
/// Adds one character to the end of `text`.
void append(std::string& text, char32_t character);
/// The offset of the first byte that is not UTF-8, or `npos`.
std::size_t find_invalid(std::string_view text);
/// In lower case, whatever the locale.
std::string lower(std::string_view text);
/// In Unicode's form NFC, where a letter and its accents are one character if there is one for them.
std::string composed(std::string_view text);
/// A key that is equal for texts that differ only in letter case, or in how their accents are encoded.
std::string folded(std::string_view text);

}  // namespace butai::utf8
