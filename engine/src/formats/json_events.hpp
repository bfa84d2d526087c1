#pragma once

#include <string>
#include <string_view>

#include "butai/core/value.hpp"

namespace butai::detail {

/// Trees are copied, compared and destroyed by recursion, so their depth must fit the stack.
inline constexpr int json_depth_limit = 128;

/// Receives the parts of a JSON text in file order. An `Error` that it throws is given the file and line.
class JsonSink {
public:
    virtual ~JsonSink() = default;
    /// The key of the value that comes next.
    virtual void key(std::string& text) = 0;
    /// Null, a truth value, a number or text.
    virtual void plain(Value&& value, int line) = 0;
    /// A list or a map starts.
    virtual void open(Value::Type type, int line) = 0;
    virtual void close() = 0;
};

/// Feeds `text` to `sink`, and refuses bad syntax and deep nesting.
void scan_json(std::string_view text, const std::string& path, JsonSink& sink);

/// Counts one more value, and throws past `limit`.
void count_json_value(std::size_t& count, std::size_t limit);

}  // namespace butai::detail
