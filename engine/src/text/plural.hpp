#pragma once

#include <optional>
#include <string_view>

namespace butai::detail {

/// How a language sorts numbers into the forms of its words, according to Unicode's CLDR.
class PluralRule {
public:
    /// For amounts, or for ranks such as 1st and 2nd.
    enum class Kind { cardinal, ordinal };

    /// The rule of a language such as `pt-BR`; nothing if CLDR has none.
    static std::optional<PluralRule> of(std::string_view language, Kind kind);

    /// "zero", "one", "two", "few", "many" or "other", for a number in plain digits such as `-1.50`.
    std::string_view category(std::string_view number) const;

private:
    explicit PluralRule(std::string_view conditions) : conditions_(conditions) {}

    std::string_view conditions_;
};

}  // namespace butai::detail
