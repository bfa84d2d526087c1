#include "story/script_value.hpp"

#include <fmt/core.h>

#include <cmath>

#include "butai/core/utf8.hpp"
#include "core/parse_real.hpp"

namespace butai::detail {

ScriptType type_of(const Value& value) {
    if (value.is_number()) return ScriptType::number;
    if (value.type() == Value::Type::boolean) return ScriptType::boolean;
    return value.type() == Value::Type::string ? ScriptType::string : ScriptType::unknown;
}

std::string_view name_of(ScriptType type) {
    constexpr std::string_view names[] = {"nothing", "a bool", "a number", "a string"};
    return names[static_cast<int>(type)];
}

Value default_of(ScriptType type) {
    if (type == ScriptType::number) return 0;
    return type == ScriptType::string ? Value("") : Value(false);
}

double script_number(double number) {
    if (!(std::abs(number) <= std::numeric_limits<float>::max())) throw Error("the number is too large");
    return std::floor(number) == number ? number + 0.0 : static_cast<float>(number);  // Adding 0 turns -0 into 0.
}

std::string text_of(const Value& value) {
    if (value.type() == Value::Type::boolean) return value.as_bool() ? "True" : "False";
    if (value.type() == Value::Type::integer) return std::to_string(value.as_int());
    if (!value.is_number()) return value.as_string();
    const double number = script_number(value.as_real());
    if (std::floor(number) == number) return fmt::format("{:.0f}", number);
    char digits[64];
    return {digits, std::to_chars(digits, std::end(digits), static_cast<float>(number), std::chars_format::fixed).ptr};
}

std::optional<Value> parse_as(ScriptType type, std::string_view text) {
    if (type == ScriptType::boolean) {
        const std::string word = utf8::lower(text);
        if (word != "true" && word != "false") return std::nullopt;
        return word == "true";
    }
    if (type != ScriptType::number) return text;
    if (text.starts_with('+')) text.remove_prefix(1);
    return parse_real<double>(text);
}

}  // namespace butai::detail
