#pragma once

#include "butai/story/vocabulary.hpp"

namespace butai::detail {

/// The type that scripts see; `unknown` for null, lists and maps.
ScriptType type_of(const Value& value);
/// "a number", for messages.
std::string_view name_of(ScriptType type);
/// False, 0 or empty text.
Value default_of(ScriptType type);
/// A number as scripts keep it: exact if it is whole, else with the 32-bit precision that Yarn has.
double script_number(double number);
/// A value as it appears in a line: `True`, `3`, `0.5`.
std::string text_of(const Value& value);
/// `text` as a value of `type`, if it spells one.
std::optional<Value> parse_as(ScriptType type, std::string_view text);

}  // namespace butai::detail
