#include "text/plural.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>

#include "core/parse_number.hpp"

namespace butai::detail {

namespace {

// The conditions are CLDR's (UTS #35, "Language Plural Rules") without spaces: `one:n=1;few:v=0&i%10=2..4|f!=0,5`.
struct PluralRow {
    std::string_view languages;  // Each between spaces.
    std::string_view conditions;
};

#include "text/plural_rules.inc"

// Takes what stands before the first `mark` off `text`, with the mark.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::string_view part = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(part.size() + mark.size(), text.size()));
    return part;
}

// A number too long to hold keeps its last digits, which are all that a remainder needs, and stays large.
std::uint64_t value_of_digits(std::string_view digits) {
    constexpr std::uint64_t large = 1'000'000'000'000'000;
    std::uint64_t value = 0;
    for (const char digit : digits) {
        value = value * 10 + static_cast<std::uint64_t>(digit - '0');
        if (value >= large) value = value % large + large;
    }
    return value;
}

// A number's digits before and after its point.
struct Operands {
    std::string_view whole;
    std::string_view fraction;

    std::uint64_t named(char letter) const {
        const std::string_view trimmed = fraction.substr(0, fraction.find_last_not_of('0') + 1);
        switch (letter) {
            case 'n':
            case 'i': return value_of_digits(whole);
            case 'v': return fraction.size();
            case 'w': return trimmed.size();
            case 'f': return value_of_digits(fraction);
            case 't': return value_of_digits(trimmed);
            default: return 0;  // c and e: the exponent of a short form, such as "1.2 million".
        }
    }

    // One relation, such as `i%100!=12..14,17`.
    bool meet(std::string_view relation) const {
        std::string_view subject = take_until(relation, "=");
        const bool negated = subject.ends_with('!');
        if (negated) subject.remove_suffix(1);
        if (subject[0] == 'n' && named('t') != 0) return negated;  // A range holds only whole numbers.
        std::uint64_t value = named(subject[0]);
        if (subject.size() > 1) value %= *parse_whole<std::uint64_t>(subject.substr(2));
        while (!relation.empty()) {
            std::string_view high = take_until(relation, ",");
            const std::string_view low = take_until(high, "..");
            if (value >= value_of_digits(low) && value <= value_of_digits(high.empty() ? low : high)) return !negated;
        }
        return negated;
    }

    bool meet_all(std::string_view relations) const {
        while (!relations.empty()) {
            if (!meet(take_until(relations, "&"))) return false;
        }
        return true;
    }
};

}  // namespace

std::optional<PluralRule> PluralRule::of(std::string_view language, Kind kind) {
    using Rows = std::span<const PluralRow>;
    for (std::string code(language);; code.resize(code.rfind('-'))) {
        const std::string spaced = " " + code + " ";
        for (const PluralRow& row : kind == Kind::cardinal ? Rows(cardinal_rules) : Rows(ordinal_rules)) {
            if (row.languages.find(spaced) != std::string_view::npos) return PluralRule(row.conditions);
        }
        if (code.find('-') == std::string::npos) return std::nullopt;
    }
}

std::string_view PluralRule::category(std::string_view number) const {
    number.remove_prefix(std::min(number.find_first_not_of("+-"), number.size()));
    const std::string_view whole = take_until(number, ".");
    const Operands operands{whole, number};
    for (std::string_view rest = conditions_; !rest.empty();) {
        std::string_view alternatives = take_until(rest, ";");
        const std::string_view name = take_until(alternatives, ":");
        while (!alternatives.empty()) {
            if (operands.meet_all(take_until(alternatives, "|"))) return name;
        }
    }
    return "other";
}

}  // namespace butai::detail
