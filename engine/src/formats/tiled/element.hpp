#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/error.hpp"
#include "butai/core/value.hpp"

namespace butai::detail {

/// A node of an XML or JSON file, in file order and with its line, so that one reader serves both.
/// An XML attribute and a plain JSON member are both children of kind `plain`.
struct Element {
    enum class Kind : std::uint8_t { plain, list, group };

    std::string name;                    ///< The tag, the attribute's name or the member's key.
    std::string text;                    ///< A plain value as it is written, or the text between an XML element's tags.
    std::vector<Element> children;       ///< Empty for a list that `numbers` holds.
    std::vector<std::uint32_t> numbers;  ///< A JSON list named "data" that holds nothing but cells.
    const std::string* file = nullptr;
    int line = 0;
    Kind kind = Kind::group;
    Value::Type json_type = Value::Type::string;  ///< What a plain value was in JSON.

    Source source() const { return {*file, line}; }
    [[noreturn]] void fail(std::string_view problem) const;

    /// The first child of that name, or null.
    const Element* find(std::string_view key) const;
    /// The first child of that name. Throws if there is none.
    const Element& at(std::string_view key) const;
    /// The children of the child of that name; none if it is missing.
    const std::vector<Element>& items(std::string_view key) const;
    /// The XML children named `tag`, and those inside `holder`, which is a JSON list or an XML element.
    std::vector<const Element*> groups(std::string_view tag, std::string_view holder) const;

    /// \name This plain value. Each throws if it is of another type, or out of range.
    ///@{
    std::int64_t as_integer(std::int64_t low, std::int64_t high) const;
    double as_real() const;
    bool as_flag() const;
    /// Its place among `words`; 0 if it is empty.
    int as_choice(std::initializer_list<std::string_view> words) const;
    ///@}

    /// \name The plain child of that name, or `fallback`. With neither, they throw.
    ///@{
    std::string string(std::string_view key, std::string_view fallback = {}) const;
    int integer(std::string_view key, int low, int high, std::optional<int> fallback = {}) const;
    /// At most a billion either way.
    float real(std::string_view key, float fallback = 0) const;
    bool flag(std::string_view key, bool fallback = false) const;
    /// The place of the value among `words`; 0 if it is missing or empty.
    int choice(std::string_view key, std::initializer_list<std::string_view> words) const;
    ///@}
};

/// The most elements, attributes and values in one file, cells apart. Each takes over 100 bytes of memory.
inline constexpr std::size_t element_limit = 500'000;

/// The root of a JSON text. The elements point to `path`, which must outlive them.
Element json_elements(std::string_view text, const std::string& path);
/// The root element of an XML text, likewise. `<tile>` cells become the `numbers` of their `<data>` or `<chunk>`.
Element xml_elements(std::string_view text, const std::string& path);

/// `text` in quotes, on one line and cut short, for a message.
std::string in_quotes(std::string_view text);

}  // namespace butai::detail
