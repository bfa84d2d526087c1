#pragma once

namespace butai::detail {

inline constexpr char32_t no_break_space = 0xA0;

/// Control and format characters, which have neither shape nor width.
bool is_unseen(char32_t character);
/// A mark that is drawn on the character before it.
bool is_accent(char32_t character);
/// A space at which a line may break, and which is then dropped.
bool is_space(char32_t character);
/// False if `before` may not end a line, or `after` may not start one.
bool may_part(char32_t before, char32_t after);
/// Whether a line may break between two characters without cutting a word.
bool may_break(char32_t before, char32_t after);

}  // namespace butai::detail
