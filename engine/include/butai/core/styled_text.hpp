#pragma once

#include <optional>
#include <string>
#include <vector>

#include "butai/core/color.hpp"

namespace butai {

/// A stretch of a text that is drawn differently. Where spans overlap, emphasis adds up and the last color wins.
struct TextSpan {
    std::size_t begin = 0;         ///< The first byte.
    std::size_t end = 0;           ///< Past the last byte.
    std::optional<Color> color{};  ///< Replaces the text's color.
    bool bold = false;             ///< Heavier.
    bool italic = false;           ///< Slanted.

    /// The same stretch and style.
    friend bool operator==(const TextSpan&, const TextSpan&) = default;
};

/// UTF-8 text with color and emphasis.
struct StyledText {
    std::string text;             ///< The words, without markup.
    std::vector<TextSpan> spans;  ///< How parts of them look.

    /// No text.
    StyledText() = default;
    /// Plain text. Nothing in it is read as markup.
    StyledText(const char* words) : text(words) {}
    /// Text with the given styles. Nothing in it is read as markup.
    StyledText(std::string words, std::vector<TextSpan> styles = {})
        : text(std::move(words)), spans(std::move(styles)) {}
    /// The same words and styles.
    friend bool operator==(const StyledText&, const StyledText&) = default;
};

}  // namespace butai
