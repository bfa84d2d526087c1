#pragma once

#include <optional>

#include "butai/core/value.hpp"

namespace butai::detail {

/// The longest string, line or translated text, once its values are filled in.
inline constexpr std::size_t most_text_bytes = 65'536;

/// A number as scripts keep it: exact if it is whole, else with the 32-bit precision that Yarn has.
double script_number(double number);
/// A value as it appears in a line: `True`, `3`, `0.5`.
std::string text_of(const Value& value);
/// `true` or `false`, in any letter case.
std::optional<Value> parse_bool(std::string_view text);
std::optional<Value> parse_number(std::string_view text);

}  // namespace butai::detail
