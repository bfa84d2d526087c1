#include "graphics/line_breaks.hpp"

#include <utf8proc.h>

#include <string_view>

namespace butai::detail {

namespace {

// Closing marks, small kana, and marks of length or repetition; then opening marks.
constexpr std::u32string_view never_first =
    U"、。，．・：；？！‼⁇⁈⁉）］｝」』】〕〉》〙〗〟｠’”»ゝゞヽヾ々〻ー〜～゠‐–…‥゛゜％"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､｣･ｰｧｨｩｪｫｬｭｮｯﾞﾟ,.:;?!)]}%";
constexpr std::u32string_view never_last = U"（［｛「『【〔〈《〘〖〝｟‘“«｢￥＄([{¿¡";

bool among(std::u32string_view set, char32_t character) { return set.find(character) != std::u32string_view::npos; }

// Kana, ideographs and their punctuation, which are written without spaces. Korean has spaces.
bool is_wide(char32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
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
    return (dash || is_wide(before) || is_wide(after)) && may_part(before, after);
}

}  // namespace butai::detail
