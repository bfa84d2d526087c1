#pragma once

#include <string>
#include <string_view>

#include "butai/core/value.hpp"

namespace butai::detail {

inline constexpr int json_depth_limit = 128;
inline constexpr std::size_t json_value_limit = 2'000'000;

/// What a JSON text may hold.
struct JsonLimits {
    std::size_t values = json_value_limit;
    std::size_t cells = 0;  ///< Numbers in lists named "data", which then do not count as values.
};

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

/// Refuses a text that is past its limits, far faster than parsing finds that out, and with no memory.
void check_json_size(std::string_view text, const std::string& path, const JsonLimits& limits);

[[noreturn]] void refuse_json_values(std::size_t limit);
[[noreturn]] void refuse_json_cells(std::size_t limit);

/// Counts one more value, and throws past the limit.
inline void count_json_value(std::size_t& count, std::size_t limit = json_value_limit) {
    if (++count > limit) refuse_json_values(limit);
}

}  // namespace butai::detail
