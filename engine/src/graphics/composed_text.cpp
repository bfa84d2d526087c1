#include "graphics/composed_text.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "butai/core/utf8.hpp"

namespace butai::detail {

namespace {

// For each byte of `text`, and its end: where the next grapheme cluster from there on starts in the composed text.
std::vector<std::size_t> composed_offsets(std::string_view text) {
    std::vector<std::size_t> offsets{0};
    const auto end_cluster = [&](std::size_t end) {
        const std::size_t begin = offsets.size() - 1;
        const std::size_t offset = offsets.back() + utf8::composed(text.substr(begin, end - begin)).size();
        offsets.resize(end + 1, offset);
    };
    utf8proc_int32_t before = 0;
    utf8proc_int32_t state = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const auto character = static_cast<utf8proc_int32_t>(utf8::next(text, at));
        if (begin > 0 && utf8proc_grapheme_break_stateful(before, character, &state)) end_cluster(begin);
        before = character;
    }
    end_cluster(text.size());
    return offsets;
}

}  // namespace

StyledText composed(const StyledText& text) {
    StyledText result(utf8::composed(text.text), text.spans);
    if (result.spans.empty() || result.text == text.text) return result;
    const std::vector<std::size_t> offsets = composed_offsets(text.text);
    for (TextSpan& span : result.spans) {
        span.begin = offsets[std::min(span.begin, text.text.size())];
        span.end = offsets[std::min(span.end, text.text.size())];
    }
    return result;
}

}  // namespace butai::detail
