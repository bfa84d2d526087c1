#include "butai/formats/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "butai/core/error.hpp"
#include "butai/core/utf8.hpp"
#include "formats/json_events.hpp"

namespace butai {

namespace {

class ValueBuilder final : public detail::JsonSink {
public:
    void key(std::string& text) override { key_ = std::move(text); }
    void plain(Value&& value, int /*line*/) override { next() = std::move(value); }
    void open(Value::Type type, int /*line*/) override {
        open_.push_back(&(next() = type == Value::Type::map ? Value(Value::Map{}) : Value(Value::List{})));
    }
    void close() override { open_.pop_back(); }

    Value root;

private:
    Value& next() {
        detail::count_json_value(count_);
        if (open_.empty()) return root;
        Value& parent = *open_.back();
        return parent.type() == Value::Type::map ? parent[key_] : parent.as_list().emplace_back();
    }

    std::vector<Value*> open_;
    std::string key_;
    std::size_t count_ = 0;
};

bool is_plain(const Value& value) { return value.type() != Value::Type::list && value.type() != Value::Type::map; }

class Writer {
public:
    explicit Writer(JsonLayout layout) : spaced_(layout == JsonLayout::indented) {}

    void write(const Value& value, int depth) {
        detail::count_json_value(count_);
        if (!is_plain(value) && depth >= detail::json_depth_limit) {
            throw Error(fmt::format("the value is nested deeper than JSON's limit of {} levels", depth));
        }
        switch (value.type()) {
            case Value::Type::null: text += "null"; break;
            case Value::Type::boolean: text += value.as_bool() ? "true" : "false"; break;
            case Value::Type::integer: text += std::to_string(value.as_int()); break;
            case Value::Type::real: write_real(value.as_real()); break;
            case Value::Type::string: write_text(value.as_string()); break;
            case Value::Type::list: write_list(value.as_list(), depth); break;
            case Value::Type::map: write_map(value.as_map(), depth); break;
        }
    }

    std::string text;

private:
    void write_real(double number) {
        if (!std::isfinite(number)) throw Error(fmt::format("JSON cannot hold the number {}", number));
        const std::string digits = fmt::format("{}", number);
        text += digits;
        if (digits.find_first_of(".e") == std::string::npos) text += ".0";
    }

    void write_text(std::string_view words) {
        if (utf8::find_invalid(words) != std::string_view::npos) throw Error("JSON cannot hold text that is not UTF-8");
        text += '"';
        for (const char c : words) {
            if (c == '"' || c == '\\') text += '\\';
            if (c == '\n') {
                text += "\\n";
            } else if (static_cast<unsigned char>(c) < ' ') {
                text += fmt::format("\\u{:04x}", static_cast<int>(c));
            } else {
                text += c;
            }
        }
        text += '"';
    }

    void write_list(const Value::List& list, int depth) {
        const bool one_line = std::ranges::all_of(list, is_plain);
        text += '[';
        for (const Value& element : list) {
            if (&element != &list.front()) text += one_line && spaced_ ? ", " : ",";
            if (!one_line) new_line(depth + 1);
            write(element, depth + 1);
        }
        if (!one_line) new_line(depth);
        text += ']';
    }

    void write_map(const Value::Map& map, int depth) {
        text += '{';
        for (const auto& [key, member] : map) {
            if (&key != &map.begin()->first) text += ',';
            new_line(depth + 1);
            write_text(key);
            text += spaced_ ? ": " : ":";
            write(member, depth + 1);
        }
        if (!map.empty()) new_line(depth);
        text += '}';
    }

    void new_line(int depth) {
        if (spaced_) text.append(1, '\n').append(static_cast<std::size_t>(depth) * 2, ' ');
    }

    bool spaced_;
    std::size_t count_ = 0;
};

}  // namespace

Value parse_json(std::string_view text, const std::string& path) {
    detail::check_json_size(text, path, {});
    ValueBuilder builder;
    detail::scan_json(text, path, builder);
    return std::move(builder.root);
}

std::string to_json(const Value& value, JsonLayout layout) {
    Writer writer(layout);
    writer.write(value, 0);
    if (layout == JsonLayout::indented) writer.text += '\n';
    return std::move(writer.text);
}

}  // namespace butai
