#include "formats/json_events.hpp"

#include <nlohmann/json.hpp>

#include "butai/core/error.hpp"
#include "butai/core/utf8.hpp"

namespace butai::detail {

namespace {

using Json = nlohmann::json;

// Reads text while keeping `line` at the line of the last character that is no white space.
struct LineCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    LineCursor& operator++() {
        if (*at == '\n') ++next_line;
        if (static_cast<unsigned char>(*at) > ' ') *line = next_line;
        ++at;
        return *this;
    }
    bool operator==(const LineCursor& other) const { return at == other.at; }

    const char* at = nullptr;
    int* line = nullptr;
    int next_line = 1;
};

// The library's message, less its code, its position and its quotation of the input, which may be huge.
std::string cause_of(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    message = message.substr(0, std::min<std::size_t>(message.find("; last read"), 160));
    return std::string(message.substr(0, utf8::find_invalid(message)));
}

struct Relay {
    bool null() { return plain({}); }
    bool boolean(bool truth) { return plain(truth); }
    bool number_integer(std::int64_t number) { return plain(number); }
    bool number_unsigned(std::uint64_t number) {
        return number > INT64_MAX ? plain(static_cast<double>(number)) : plain(number);
    }
    bool number_float(double number, const std::string& /*text*/) { return plain(number); }
    bool string(std::string& text) { return plain(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) { return false; }
    bool key(std::string& text) {
        sink.key(text);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Value::Type::map); }
    bool start_array(std::size_t /*size*/) { return open(Value::Type::list); }
    bool end_object() {
        --depth;
        sink.close();
        return true;
    }
    bool end_array() { return end_object(); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& error) {
        throw Error("this is not JSON: " + cause_of(error.what()));
    }

    bool plain(Value&& value) {
        sink.plain(std::move(value), line);
        return true;
    }
    bool open(Value::Type type) {
        if (++depth > json_depth_limit) {
            throw Error("the JSON is nested deeper than the limit of " + std::to_string(json_depth_limit) + " levels");
        }
        sink.open(type, line);
        return true;
    }

    JsonSink& sink;
    int line = 1;
    int depth = 0;
};

}  // namespace

void scan_json(std::string_view text, const std::string& path, JsonSink& sink) {
    Relay relay{sink};
    try {
        const char* begin = text.data();
        Json::sax_parse(LineCursor{begin, &relay.line}, LineCursor{begin + text.size()}, &relay);
        // The library takes a NUL for the end of the text.
        if (text.find('\0') != std::string_view::npos) throw Error("this is not JSON: it holds a NUL byte");
    } catch (const Error& error) {
        throw Error({path, relay.line}, error.what());
    }
}

void count_json_value(std::size_t& count, std::size_t limit) {
    if (++count > limit) throw Error("the JSON has more values than the limit of " + std::to_string(limit));
}

}  // namespace butai::detail
