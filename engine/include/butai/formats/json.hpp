#pragma once

#include <string>
#include <string_view>

#include "butai/core/value.hpp"

namespace butai {

/// JSON text as a tree. A fault throws with `path`, which is only for messages, and the line.
/// The limits are 128 levels of nesting and 2,000,000 values. Of two members with one key, the last counts.
Value parse_json(std::string_view text, const std::string& path = {});

/// How `to_json` lays out its text.
enum class JsonLayout {
    indented,  ///< A member a line, and a line end at the end. Lists of plain values stay on one line.
    compact    ///< One line, with no spaces and no line end.
};

/// `value` as text that `parse_json` reads back exactly, in any locale. Throws for what it could not read back:
/// a number that is not finite, text that is not UTF-8, or a tree past its limits.
std::string to_json(const Value& value, JsonLayout layout = JsonLayout::indented);

}  // namespace butai
