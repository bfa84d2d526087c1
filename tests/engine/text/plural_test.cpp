#include "text/plural.hpp"

#include <sstream>

#include "butai/core/assets.hpp"
#include "butai/core/files.hpp"
#include "butai/text/strings.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai::test {
namespace {

using detail::PluralRule;

std::vector<std::string> parts_of(const std::string& text, char mark) {
    std::vector<std::string> parts;
    std::istringstream in(text);
    for (std::string part; std::getline(in, part, mark);) parts.push_back(part);
    return parts;
}

TEST(Plurals, FollowEverySampleOfTheCldr) {
    int checked = 0;
    for (const std::string& row : parts_of(files::read_text(source_path("tests/fixtures/plurals/samples.tsv")), '\n')) {
        if (row.starts_with('#')) continue;
        const std::vector<std::string> cells = parts_of(row, '\t');
        const auto kind = cells.at(0) == "cardinal" ? PluralRule::Kind::cardinal : PluralRule::Kind::ordinal;
        for (const std::string& language : parts_of(cells.at(2), ' ')) {
            const PluralRule rule = PluralRule::of(language, kind).value();
            for (const std::string& number : parts_of(cells.at(3), ' ')) {
                ASSERT_EQ(rule.category(number), cells[1]) << cells[0] << " " << language << " " << number;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 10'000);
}

struct PluralTexts : ::testing::Test {
    std::string form(const std::string& language, const Value& number) {
        folder.write("text/a.csv", "key," + language + "\nn,[plural value={0} one=one other=other/]\n");
        return Strings(assets).text("n", {number});
    }
    TempFolder folder;
    Assets assets{folder.path(), Warnings::Echo::quiet};
};

TEST_F(PluralTexts, CountTheDigitsThatAreShown) {
    EXPECT_EQ(form("en", -1), "one");
    EXPECT_EQ(form("en", "1.0"), "other");
    EXPECT_EQ(form("hr", 2.1), "one");
    EXPECT_EQ(form("ru", "100000000000000000000021"), "one");
    EXPECT_EQ(form("en", "100000000000000000000001"), "other");
    EXPECT_EQ(form("pt-BR", 0), "one");
    EXPECT_EQ(form("pt-PT", 0), "other");
    EXPECT_TRUE(assets.warnings().all().empty());
}

TEST_F(PluralTexts, ALanguageWithNoRuleIsNotTakenForEnglish) {
    EXPECT_EQ(form("tlh", 1), "other");
    EXPECT_TRUE(says(assets.warnings().all().at(0), {"no [plural] rule", "tlh"}));
}

}  // namespace
}  // namespace butai::test
