#include "butai/core/fields.hpp"

#include <fmt/core.h>

namespace butai::detail {

std::int64_t int_within(const Value& value, std::int64_t low, std::int64_t high) {
    const std::int64_t number = value.as_int();
    if (number < low || number > high) throw Error(fmt::format("{} is not between {} and {}", number, low, high));
    return number;
}

const Value::List& list_of_size(const Value& value, std::size_t size) {
    const Value::List& list = value.as_list();
    if (list.size() != size) throw Error(fmt::format("expected a list of {}, found one of {}", size, list.size()));
    return list;
}

}  // namespace butai::detail
