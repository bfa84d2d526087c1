#include "story/plural.hpp"

#include <cmath>
#include <string>

namespace butai::detail {

namespace {

struct Count {
    Count(std::string_view code, double number)
        : language(" " + std::string(code.substr(0, code.find('-'))) + " "), n(std::abs(number)) {}

    bool speaks(std::string_view list) const { return list.find(language) != std::string_view::npos; }
    bool whole() const { return std::floor(n) == n; }
    bool in(int low, int high) const { return whole() && n >= low && n <= high; }
    /// Whether it is whole, and its remainder by `modulus` lies in the range.
    bool ends(int modulus, int low, int high) const {
        return whole() && std::fmod(n, modulus) >= low && std::fmod(n, modulus) <= high;
    }
    /// Whether its last digit lies in the range, and it is not in the teens.
    bool digit(int low, int high) const { return ends(10, low, high) && !ends(100, 11, 19); }

    std::string language;
    double n;
};

std::string_view romance(const Count& count, std::string_view language) {
    const bool below_two = count.speaks(" fr pt ") && language != "pt-PT";
    if (below_two ? count.n < 2 : count.n == 1) return "one";
    return count.n != 0 && count.ends(1'000'000, 0, 0) ? "many" : "other";
}

std::string_view slavic(const Count& count) {
    if (count.speaks(" pl ") ? count.n == 1 : count.digit(1, 1)) return "one";
    if (count.digit(2, 4)) return "few";
    return count.whole() && !count.speaks(" hr sr bs ") ? "many" : "other";
}

std::string_view arabic(const Count& count) {
    if (count.in(0, 2)) return count.n == 0 ? "zero" : count.n == 1 ? "one" : "two";
    return count.ends(100, 3, 10) ? "few" : count.ends(100, 11, 99) ? "many" : "other";
}

}  // namespace

std::string_view plural_category(std::string_view language, double number) {
    const Count count(language, number);
    const double n = count.n;
    if (count.speaks(" ja zh ko th vi id ms my km lo ")) return "other";
    if (count.speaks(" fr pt es it ca ")) return romance(count, language);
    if (count.speaks(" ru uk pl hr sr bs be ")) return slavic(count);
    if (count.speaks(" ar ")) return arabic(count);
    if (count.speaks(" cs sk ")) return n == 1 ? "one" : count.in(2, 4) ? "few" : count.whole() ? "other" : "many";
    if (count.speaks(" lt "))
        return count.digit(1, 1) ? "one" : count.digit(2, 9) ? "few" : count.whole() ? "other" : "many";
    if (count.speaks(" ro "))
        return n == 1 ? "one" : !count.whole() || n == 0 || count.ends(100, 1, 19) ? "few" : "other";
    if (count.speaks(" he ")) return n != 0 && n <= 1 ? "one" : n == 2 ? "two" : "other";
    if (count.speaks(" hi bn fa ")) return n <= 1 ? "one" : "other";
    if (count.speaks(" da ")) return n == 1 || (!count.whole() && n < 2) ? "one" : "other";
    return n == 1 ? "one" : "other";
}

std::string_view ordinal_category(std::string_view language, double number) {
    const Count count(language, number);
    const double n = count.n;
    if (count.speaks(" en "))
        return count.digit(1, 1) ? "one" : count.digit(2, 2) ? "two" : count.digit(3, 3) ? "few" : "other";
    if (count.speaks(" fr ro vi ms ")) return n == 1 ? "one" : "other";
    if (count.speaks(" it ")) return n == 8 || n == 11 || n == 80 || n == 800 ? "many" : "other";
    if (count.speaks(" sv ")) return count.digit(1, 2) ? "one" : "other";
    if (count.speaks(" hu ")) return n == 1 || n == 5 ? "one" : "other";
    if (count.speaks(" uk ")) return count.digit(3, 3) ? "few" : "other";
    if (count.speaks(" be ")) return count.digit(2, 3) ? "few" : "other";
    if (count.speaks(" ca ")) return n == 1 || n == 3 ? "one" : n == 2 ? "two" : n == 4 ? "few" : "other";
    if (count.speaks(" hi "))
        return n == 1 ? "one" : count.in(2, 3) ? "two" : n == 4 ? "few" : n == 6 ? "many" : "other";
    return "other";
}

}  // namespace butai::detail
