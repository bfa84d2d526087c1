#pragma once

#include "butai/core/value.hpp"

namespace butai::detail {

/// Yarn's `format`: `pattern` with `value` at each `{0}`, `{0,WIDTH}` or `{0:FORM}`, as .NET's invariant culture writes
/// it. A form is `F`, `N`, `P` or `D` with a count of digits, or a picture such as `#,##0.00`. Throws for any other.
std::string format_value(std::string_view pattern, const Value& value);

}  // namespace butai::detail
