#include "report.hpp"

#include <iostream>

#include "butai/formats/json.hpp"

namespace butai::tool {

namespace {

std::string one_line(const Value& value) {
    if (value.type() == Value::Type::string) return value.as_string();
    if (value.type() != Value::Type::map) return to_json(value, JsonLayout::compact);
    const Value* name = value.find("name");
    std::string line = name != nullptr ? one_line(*name) + ":" : "";
    for (const auto& [key, member] : value.as_map()) {
        if (&member != name) line += (line.empty() ? "" : " ") + key + "=" + one_line(member);
    }
    return line;
}

}  // namespace

Parameter json_flag() { return {"--json", "Print JSON", Parameter::Kind::flag}; }

void print_report(const Value& facts, const Arguments& arguments) {
    if (arguments.has("--json")) {
        std::cout << to_json(facts);
        return;
    }
    for (const auto& [key, fact] : facts.as_map()) {
        if (fact.type() != Value::Type::list) std::cout << key << ": " << one_line(fact) << '\n';
    }
    for (const auto& [key, fact] : facts.as_map()) {
        if (fact.type() != Value::Type::list || fact.as_list().empty()) continue;
        std::cout << key << ":\n";
        for (const Value& item : fact.as_list()) std::cout << "  " << one_line(item) << '\n';
    }
}

}  // namespace butai::tool
