#pragma once

#include <string_view>

namespace butai::detail {

/// The CLDR category ("zero", "one", "two", "few", "many" or "other") of an amount, in a language such as `pt-BR`.
/// A language that has no rule here counts as English does.
std::string_view plural_category(std::string_view language, double number);
/// The category of a rank, as in 1st and 2nd. It is "other" in a language that has no rule here.
std::string_view ordinal_category(std::string_view language, double number);

}  // namespace butai::detail
