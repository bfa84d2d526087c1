#include <gtest/gtest.h>

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/formats/json.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/rpg/quests.hpp>
#include <filesystem>
#include <map>

#include "game/isle_options.hpp"
#include "route.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

constexpr char story_saves[] = "tests/fixtures/saves/anchor-isle-1/story/";

std::vector<std::string> stages() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(butai::test::source_path(story_saves))) {
        names.push_back(file.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

// The treasures that lie today in the chests which a save has opened.
void expect_new_prizes(Adventurer& mina, const Value& saved) {
    std::map<std::string, int> owed;
    for (const Prize& prize : prizes_of(mina.game())) {
        const Value* map = saved.at("butai.maps").at("maps").find("maps/" + prize.map + ".tmx");
        const bool treasure = effects_of(mina.game(), items_of(mina.game()).at(prize.item)).unlisted;
        if (!treasure || prize.object.empty()) continue;
        const bool opened = map != nullptr && map->at("objects").find(prize.object) != nullptr;
        owed[prize.item] += opened ? prize.count : 0;
        if (opened && !prize.flag.empty()) {
            EXPECT_TRUE(mina.holds(prize.flag)) << prize.flag;
        }
    }
    for (const auto& [item, count] : owed) EXPECT_EQ(mina.count(item), count) << item;
}

/// Each was saved by release 0.1.0, at the end of one stage of the story.
class SaveOfTheFirstRelease : public testing::TestWithParam<std::string> {};

TEST_P(SaveOfTheFirstRelease, ContinuesWithAllThatItHadAndCanBeFinished) {
    const std::string text = files::read(butai::test::source_path(story_saves + GetParam() + ".json"));
    const Value saved = parse_json(text).at("state");
    const butai::test::TempFolder folder;
    folder.write("save-1.json", text);
    Adventurer mina(options_for(""), {.save_dir = folder.path()});
    mina.play().choose("Continue");
    mina.come_to();

    EXPECT_EQ(mina.whereabouts(), GetParam().substr(3));
    for (const Value& stack : saved.at("butai.inventory").at("items").as_list()) {
        EXPECT_EQ(mina.count(stack.at("id").as_string()), stack.at("count").as_int());
    }
    EXPECT_EQ(mina.game().state<Gear>().in_hand, saved.at("journey").at("item").as_string());
    for (const Value& quest : saved.at("butai.quests").at("quests").as_list()) {
        EXPECT_EQ(mina.game().state<Quests>().stage(quest.at("id").as_string()), quest.at("stage").as_string());
    }
    for (const auto& [name, value] : saved.at("butai.variables").at("values").as_map()) {
        EXPECT_EQ(*mina.game().state<Variables>().find(name), value) << name;
    }
    const auto& place = dynamic_cast<MapScene&>(mina.game().scene());
    if (const Value* map = saved.at("butai.maps").at("maps").find(place.entrance().map)) {
        for (const auto& [name, memory] : map->at("objects").as_map()) {
            for (const auto& [key, value] : memory.as_map()) {
                EXPECT_EQ(place.object(name).recall(key, false), value.as_bool()) << name << " " << key;
            }
        }
    }

    expect_new_prizes(mina, saved);

    play_to_the_credits(mina);
    EXPECT_TRUE(mina.game().state<Quests>().finished("oil"));
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

INSTANTIATE_TEST_SUITE_P(Stages, SaveOfTheFirstRelease, testing::ValuesIn(stages()),
                         [](const auto& stage) { return stage.param.substr(3) + "_" + stage.param.substr(0, 2); });

// She stood where the wood has since been rebuilt.
TEST(SaveOfTheSecondVersion, ContinuesWithAllThatItHadAndCanBeFinished) {
    const butai::test::TempFolder folder;
    folder.write("save-1.json",
                 files::read(butai::test::source_path("tests/fixtures/saves/anchor-isle-2/save-1.json")));
    Adventurer mina(options_for(""), {.save_dir = folder.path()});
    mina.play().choose("Continue");
    mina.come_to();
    EXPECT_EQ(mina.whereabouts(), "wood");
    EXPECT_EQ(mina.count("grilled_fish"), 2);
    EXPECT_TRUE(mina.holds("has_anchor crabs_cleared den_1 !den_2"));

    play_to_the_credits(mina);
    EXPECT_TRUE(mina.game().state<Quests>().finished("oil"));
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

}  // namespace
}  // namespace isle
