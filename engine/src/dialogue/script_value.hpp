#pragma once

#include "butai/dialogue/vocabulary.hpp"
#include "text/value_text.hpp"

namespace butai::detail {

/// The type that scripts see; `unknown` for null, lists and maps.
ScriptType type_of(const Value& value);
/// "a number", for messages.
std::string_view name_of(ScriptType type);
/// False, 0 or empty text.
Value default_of(ScriptType type);
/// `text` as a value of `type`, if it spells one.
std::optional<Value> parse_as(ScriptType type, std::string_view text);

/// Yarn's `format`: `pattern` with `value` at each `{0}`, `{0,WIDTH}` or `{0:FORM}`, as .NET's invariant culture writes
/// it. A form is `F`, `N`, `P` or `D` with a count of digits, or a picture such as `#,##0.00`. Throws for any other.
std::string format_value(std::string_view pattern, const Value& value);

}  // namespace butai::detail
