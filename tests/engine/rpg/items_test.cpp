#include <climits>

#include "butai/core/random.hpp"
#include "butai/core/state.hpp"
#include "butai/dialogue/dialogue_runner.hpp"
#include "butai/dialogue/variables.hpp"
#include "butai/rpg/adventure_words.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/rpg/quests.hpp"
#include "butai/text/strings.hpp"
#include "dialogue/routines.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai::test {
namespace {

using Stacks = std::vector<ItemStack>;

struct ItemFile : ::testing::Test {
    const ItemTable& load(std::string_view bytes) {
        return assets.get<ItemTable>(folder.write("items" + std::to_string(++files) + ".csv", bytes));
    }
    TempFolder folder;
    Assets assets{folder.path(), Warnings::Echo::quiet};
    int files = 0;
};

std::string utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

TEST_F(ItemFile, GivesTheSameItemsHoweverItWasSaved) {
    for (const std::string& bytes : std::vector<std::string>{
             "id,icon,price,limit,heals,rare\ntea,3,1200,5,1.5,true\nkey,,,,,\n",
             "\xEF\xBB\xBFid,icon,price,limit,heals,rare\r\ntea,3,1200,5,1.5,TRUE\r\nkey",
             "ID;Icon;Price;Limit;Heals;Rare\n\ntea;3;1200,00;5;1,5;x\n;;;;;\nkey;;;;;\n",
             "\n limit , id ,icon,price,heals,rare,,\n 5 ,\" tea \", 3 ,1200.0,1.5,yes,,\n,key\n",
             "My items\n# Draft 2,,\n\nid;icon;price;limit;heals;rare\n# Food\ntea;3;1200;5;1,5;x\nkey",
             utf16("id\ticon\tprice\tlimit\theals\trare\r\ntea\t3\t1200\t5\t1.5\t1\r\nkey\r\n")}) {
        const ItemTable& items = load(bytes);
        ASSERT_EQ(items.all().size(), 2U) << bytes;
        const auto facts = [](const Item& item) {
            return std::tuple(item.id, item.icon, item.price, item.limit, item.number("heals"), item.flag("rare"));
        };
        EXPECT_EQ(facts(items.all()[0]), std::tuple("tea", 3, 1200, 5, 1.5, true));
        EXPECT_EQ(facts(items.all()[1]), std::tuple("key", 0, 0, 99, 0.0, false));
    }
    EXPECT_TRUE(assets.warnings().all().empty());
}

TEST_F(ItemFile, NamesItsTextByStringTableKeys) {
    const ItemTable& items = load("id,name\ntea,\nkey,keys.rusty\n");
    EXPECT_EQ(items.at("tea").name_key, "item.tea");
    EXPECT_EQ(items.at("tea").description_key, "item.tea.description");
    EXPECT_EQ(items.at("key").name_key, "keys.rusty");
}

TEST_F(ItemFile, FaultsNameTheLineAndTheCause) {
    EXPECT_ERROR(load(""), ".csv:1", "\"id\"");
    EXPECT_ERROR(load("apple,2\nid,price\ntea,4\n"), ".csv:1", "above the header");
    EXPECT_ERROR(load("id,price\n,4\n"), ".csv:2", "no id");
    EXPECT_ERROR(load("id\ntea\n\ntea\n"), ".csv:4", "already on line 2");
    EXPECT_ERROR(load("id,limit\ntea,0\n"), ".csv:2", "limit", "from 1");
    for (const std::string price : {"-1", "2.5", "1.000", "1,000", "12 gold", "1e99", "nan"}) {
        EXPECT_ERROR(load("id;price\ntea;" + price), ".csv:2", "price", price, "whole number");
    }
    const ItemTable& items = load("id,heals,prize\npotion,lots,3\n");
    EXPECT_ERROR(items.at("potoin"), ".csv", "did you mean \"potion\"");
    EXPECT_ERROR(items.at("potion").text("heal"), "did you mean \"heals\"");
    EXPECT_ERROR(items.at("potion").number("heals"), ".csv:2", "lots");
    EXPECT_ERROR(items.at("potion").flag("heals"), ".csv:2", "true or false");
    EXPECT_TRUE(says(assets.warnings().all().at(0), {"prize", "did you mean \"price\""}));
}

TEST_F(ItemFile, IsRefusedPastItsLimits) {
    std::string rows = "id\n";
    for (int i = 0; i <= 10'000; ++i) rows += std::to_string(i) + "\n";
    EXPECT_ERROR(load(rows), "10000 items");
    EXPECT_ERROR(load("id," + std::string(101, 'x')), "100 bytes");
}

TEST(Inventory, KeepsTheOrderOfGettingAndEachLimit) {
    const Item tea{.id = "tea", .limit = 5};
    Inventory inventory;
    EXPECT_EQ(inventory.add(tea, 3), 3);
    EXPECT_EQ(inventory.add({.id = "key"}), 1);
    EXPECT_EQ(inventory.add({.id = "air"}, 0), 0);
    EXPECT_EQ(inventory.add(tea, INT_MAX), 2);
    EXPECT_EQ(inventory.all(), (Stacks{{"tea", 5}, {"key", 1}}));
    EXPECT_FALSE(inventory.remove("tea", 6));
    EXPECT_TRUE(inventory.remove("tea", 5));
    EXPECT_EQ(inventory.all(), (Stacks{{"key", 1}}));
    EXPECT_ERROR(inventory.add(tea, -1), "negative");
    EXPECT_ERROR(inventory.remove("key", -1), "negative");
}

TEST(Inventory, LosesNothingWhenItemsAreMergedOrLimitsLowered) {
    Inventory inventory;
    from_value(Value::Map{{"items", to_value(Stacks{{"tea", 90}, {"gone", 1}, {"tea", 30}, {"air", 0}})}}, inventory);
    EXPECT_EQ(inventory.add({.id = "tea", .limit = 5}), 0);
    EXPECT_EQ(inventory.all(), (Stacks{{"tea", 120}, {"gone", 1}}));
}

TEST(Quests, KeepTheOrderOfStarting) {
    Quests quests;
    EXPECT_FALSE(quests.started("oil"));
    quests.set_stage("oil", "ask");
    quests.set_stage("bell", "dive");
    quests.finish("oil");
    EXPECT_EQ(quests.all(), (std::vector<Quest>{{"oil", "done"}, {"bell", "dive"}}));
    EXPECT_TRUE(quests.finished("oil"));
    EXPECT_FALSE(quests.finished("bell"));
    EXPECT_EQ(quests.all()[1].name_key(), "quest.bell");
    EXPECT_EQ(quests.all()[1].description_key(), "quest.bell.dive");
    EXPECT_ERROR(quests.set_stage("oil", ""), "need a name");
}

struct AdventureWords : ItemFile {
    AdventureWords() { add_adventure_words(words, state, load("id,price,limit\ncoin,0,20\nkey,15,1\n")); }
    void run(const std::string& name, const std::vector<std::string>& arguments) {
        detail::call_command(name, words.commands().at(name), arguments);
    }
    Value ask(const std::string& name, const Value::List& arguments) {
        return detail::call_function(name, words.functions().at(name), arguments);
    }
    StateStore state;
    Vocabulary words;
};

TEST_F(AdventureWords, GiveAndTakeItems) {
    EXPECT_EQ(ask("has", {"key"}), false);
    EXPECT_EQ(state.to_value(), Value::Map{});
    run("give", {"key"});
    run("give", {"coin", "25"});
    EXPECT_EQ(ask("count", {"coin"}), 25) << "a gift is not cut down to the limit";
    EXPECT_EQ(ask("room", {"coin"}), 0);
    EXPECT_ERROR(run("give", {"coin", std::to_string(INT_MAX)}), "too many");
    run("take", {"coin", "10"});
    EXPECT_EQ(state.get<Inventory>().all(), (Stacks{{"key", 1}, {"coin", 15}}));
    EXPECT_EQ(ask("has", {"coin", ask("price", {"key"})}), true);
    EXPECT_EQ(ask("has", {"coin", 16}), false);
    EXPECT_EQ(ask("count", {"coin"}), 15);
    EXPECT_EQ(ask("room", {"coin"}), 5);
    EXPECT_ERROR(run("take", {"coin", "16"}), "has 15", "has(\"coin\", 16)");
    EXPECT_ERROR(run("give", {"coins"}), "did you mean \"coin\"");
    EXPECT_ERROR(ask("has", {"Key"}), "did you mean \"key\"");
    state.reset();
    EXPECT_EQ(ask("count", {"coin"}), 0);
}

TEST_F(AdventureWords, FinishAQuestEarlyButStartNoMisspelledOne) {
    folder.write("text/a.csv", "key,en\nquest.bell,The bell\n");
    const Strings strings(assets);
    Variables variables;
    Random random;
    const auto script = DialogueScript::parse(
        "title: Start\n---\n<<finish oil>>\n<<finish bell>>\n<<finish oyl>>\n===\n"
        "title: Ask\n---\n<<quest oil cave>>\n===");
    DialogueRunner runner(script, variables, random, {&words, &strings});
    runner.start();
    EXPECT_ERROR(runner.next(), "script:5:", "no quest \"oyl\"", "did you mean \"oil\"");
    EXPECT_EQ(state.get<Quests>().all(), (std::vector<Quest>{{"oil", "done"}, {"bell", "done"}}));
}

TEST_F(AdventureWords, MoveQuestsOn) {
    EXPECT_EQ(ask("quest", {"oil"}), "");
    EXPECT_EQ(ask("started", {"oil"}), false);
    run("quest", {"oil", "find_cave"});
    EXPECT_EQ(ask("quest", {"oil"}), "find_cave");
    EXPECT_EQ(ask("finished", {"oil"}), false);
    run("finish", {"oil"});
    EXPECT_EQ(ask("quest", {"oil"}), "done");
    EXPECT_EQ(ask("started", {"oil"}), true);
    EXPECT_EQ(ask("finished", {"oil"}), true);
}

TEST(Quests, OneIsFinishedOnlyAtTheStageDone) {
    EXPECT_FALSE((Quest{"oil", "asked"}.finished()));
    EXPECT_TRUE((Quest{"oil", "done"}.finished()));
}

}  // namespace
}  // namespace butai::test
