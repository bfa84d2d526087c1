#include "butai/core/files.hpp"
#include "formats/csv.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"
#include "support/process.hpp"

namespace butai::test {
namespace {

Outcome tool(std::vector<std::string> words, const std::string& input = "") {
    words.insert(words.begin(), build_path("bin/butai"));
    return run_program(words, input);
}

std::string ferry() { return source_path("tests/fixtures/dialogue/ferry.yarn"); }

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

TEST(Talk, PrintsARowForEachDelivery) {
    const Outcome outcome = tool({"talk", ferry(), "--transcript"}, "1\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out,
              "line: Odo: The ferry costs two coins. You have 3.\n"
              "option: Pay.\noption: Show a pass. [disabled]\noption: Swim.\n"
              "command: ring_bell \"twice over\"\ncommand: wait 0.5\nline: You land with 1 coin.\n");
}

TEST(Talk, AsksAgainAfterAWrongChoiceAndForWhatAGamesFunctionGives) {
    EXPECT_TRUE(says(tool({"talk", ferry()}, "2\n3\n").out, {"not the number of an available", "Good luck"}));
    const TempFolder folder;
    const std::string script = folder.write("a.yarn", "title: Start\n---\nOpen. <<if has(\"key\", 2)>>\n===\n");
    EXPECT_EQ(tool({"talk", script}, "true\n").out, "has(key, 2) gives? Open.\n");
}

TEST(Talk, FailsAtAFalseAssertionOrWhenInputEnds) {
    const TempFolder folder;
    const std::string script = folder.write("a.yarn", "title: Start\n---\n<<call assert(1 > 2)>>\n===\n");
    const Outcome outcome = tool({"talk", script, "--transcript"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(outcome.err.starts_with(script + ":3:")) << outcome.err;
    EXPECT_EQ(tool({"talk", ferry()}).status, 1);
}

TEST(StringsCommand, KeepsEveryTranslationColumnAndTheSeparator) {
    const TempFolder folder;
    const std::string script = folder.write("a.yarn", "title: Start\n---\nNew #line:a\n=1+{2} #line:b\nNo id\n===\n");
    const std::string table = folder.write("t.csv", "Key;en;de;Owner\r\nline:a;Old;Alt;me\r\nline:z;Gone;Weg;\r\n");
    const std::string expected =
        "\xEF\xBB\xBFKey;en;de;Owner;ja;#was\nline:a;New;Alt;me;;Old\nline:z;Gone;Weg;;;\nline:b;'=1+{0};;;;\n";
    for (int round = 0; round < 2; ++round) {
        EXPECT_TRUE(says(tool({"strings", script, table, "--add-language", "ja"}).err, {"a.yarn:5:", "--add-ids"}));
        EXPECT_EQ(files::read(table), expected);
    }
}

TEST(StringsCommand, DoesNotTakeATranslationForTheScriptsLanguage) {
    const TempFolder folder;
    const std::string table = folder.write("t.csv", "key,de\nline:pay,Zahlen.\n");
    EXPECT_TRUE(says(tool({"strings", ferry(), table}).err, {"--base"}));
    EXPECT_EQ(files::read(table), "key,de\nline:pay,Zahlen.\n");
}

TEST(StringsCommand, AddsIdsAndChangesNoOtherByte) {
    const auto script_with = [](const std::string& first, const std::string& second) {
        return "title: Start\r\n---\r\nHi" + first + "  // why\r\n-> Go <<if true>> #calm" + second + "\r\n===";
    };
    for (const bool wide : {false, true}) {
        const TempFolder folder;
        const auto saved = [&](const std::string& text) { return wide ? as_utf16(text) : text; };
        const std::string script = folder.write("a.yarn", saved(script_with("", "")));
        ASSERT_EQ(tool({"strings", script, folder.path("text/t.csv"), "--add-ids"}).status, 0);
        const detail::CsvTable table = detail::read_csv(folder.path("text/t.csv"));
        ASSERT_EQ(table.rows.size(), 2U);
        EXPECT_EQ(table.rows[1].cells[1], "Go");
        EXPECT_EQ(files::read(script),
                  saved(script_with(" #" + table.rows[0].cells[0], " #" + table.rows[1].cells[0])));
    }
}

}  // namespace
}  // namespace butai::test
