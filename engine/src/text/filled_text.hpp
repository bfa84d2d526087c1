#pragma once

#include <span>

#include "butai/text/strings.hpp"

namespace butai::detail {

/// A pattern with its values put in, which knows the bytes that came from a value or an escape, and so are no syntax.
class FilledText {
public:
    /// Whether a backslash makes the sign after it plain text.
    enum class Escapes { read, keep };

    FilledText() = default;
    /// Throws if the pattern has a placeholder that `values` lacks.
    FilledText(std::string_view pattern, std::span<const Placeholder> values, Escapes escapes = Escapes::read);

    std::size_t size() const { return bytes_.size(); }
    /// The byte at `index` if the writer put it there as it is; else, and past the end, 0.
    char syntax(std::size_t index) const { return index < size() && !plain_[index] ? bytes_[index] : '\0'; }
    bool is_space(std::size_t index) const { return syntax(index) == ' ' || syntax(index) == '\t'; }
    bool has_syntax(std::size_t index, std::string_view word) const;
    /// Adds the byte at `index` of `other`.
    void append(const FilledText& other, std::size_t index);
    /// The words from `begin` up to `end`.
    std::string text(std::size_t begin = 0, std::size_t end = std::string::npos) const;
    /// Whether a value, even an empty one, is in it.
    bool has_value() const { return bytes_.find('\0') != std::string::npos; }

    /// The word at `index`, which moves past it: text in quotes, or else up to a space or one of `ends`.
    FilledText word(std::size_t& index, std::string_view ends = {}) const;
    /// All of its words, as a command's name and arguments.
    std::vector<std::string> words() const;

private:
    void add(std::string_view bytes, bool plain);

    std::string bytes_;  // A NUL stands before each value, so that an empty one is still a word.
    std::vector<bool> plain_;
};

/// The names of the placeholders in `pattern`, sorted, each once.
std::vector<std::string> placeholders_in(std::string_view pattern);

}  // namespace butai::detail
