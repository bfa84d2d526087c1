#include "dialogue/script_value.hpp"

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

std::optional<Value> parse_as(ScriptType type, std::string_view text) {
    if (type == ScriptType::boolean) return parse_bool(text);
    return type == ScriptType::number ? parse_number(text) : Value(text);
}

}  // namespace butai::detail
