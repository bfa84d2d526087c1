#include "graphics/line_breaks.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <span>

namespace butai::detail {

namespace {

// `never_first` holds closing marks, small kana, and marks of length or repetition; `never_last` holds opening marks.
// `unspaced` holds kana, ideographs and their punctuation, which are written without spaces.
#include "graphics/line_break_classes.inc"

// A set is an inversion list: the start of each range of characters, then the first character after that range.
bool among(std::span<const char32_t> set, char32_t character) {
    return (std::ranges::upper_bound(set, character) - set.begin()) % 2 == 1;
}

utf8proc_category_t category_of(char32_t c) { return utf8proc_category(static_cast<utf8proc_int32_t>(c)); }

bool is_combining(char32_t c) { return is_accent(c) || category_of(c) == UTF8PROC_CATEGORY_MC; }

}  // namespace

bool is_unseen(char32_t c) {
    return (c < ' ' && c != '\t') || (c >= 0x7F && c < 0xA0) || c == 0xAD || (c >= 0x200B && c <= 0x200F) ||
           c == 0x2060 || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

bool is_accent(char32_t c) { return category_of(c) == UTF8PROC_CATEGORY_MN || category_of(c) == UTF8PROC_CATEGORY_ME; }

bool is_space(char32_t c) { return c == ' ' || c == '\t' || c == 0x3000 || c == 0x200B; }

bool may_part(char32_t before, char32_t after) {
    return !among(never_last, before) && !among(never_first, after) && !is_combining(after);
}

bool may_break(char32_t before, char32_t after) {
    if (is_space(after) || before == no_break_space || after == no_break_space) return false;
    // After a space, a period starts a word: "...and", ".5".
    if (is_space(before)) return after == '.' || after == U'…' || may_part(before, after);
    const bool dash = (before == '-' || before == U'–' || before == U'—') && after >= 'A' && after != before;
    return (dash || among(unspaced, before) || among(unspaced, after)) && may_part(before, after);
}

}  // namespace butai::detail
