#include <gtest/gtest.h>

#include <butai/kit/journey.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <cstdlib>
#include <iostream>
#include <set>

#include "hero/hero.hpp"
#include "isle.hpp"
#include "pacing.hpp"
#include "pier/pier_scene.hpp"
#include "route.hpp"
#include "support/places.hpp"
#include "world/place.hpp"

namespace isle {
namespace {

constexpr int eight_minutes = 8 * 60 * steps_per_second;
constexpr int ninety_seconds = 90 * steps_per_second;

GameOptions seeded(int seed) {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.seed = seed;
    return chosen;
}

void expect_all_done(Adventurer& mina) {
    EXPECT_EQ(mina.whereabouts(), "credits");
    for (const char* quest : {"oil", "toy_boat", "mushrooms", "pond", "mail"}) {
        EXPECT_TRUE(mina.game().state<Quests>().finished(quest)) << quest;
    }
    EXPECT_TRUE(mina.game().state<PierRecord>().won);
    EXPECT_EQ(mina.count("boots"), 1);
    EXPECT_EQ(mina.count("heart_charm"), 2);
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

class Story : public testing::TestWithParam<int> {};

TEST_P(Story, IsPlayedToTheCreditsWithBothSideQuestsAndThePierGame) {
    Adventurer mina(seeded(GetParam()), {});
    mina.begin_new_game();
    play_to_the_credits(mina);
    expect_all_done(mina);
    EXPECT_EQ(mina.defeats(), 0);
}

TEST_P(Story, GoesOnAfterSavingAndQuittingInEveryPlace) {
    const butai::test::TempFolder saves;
    Adventurer mina(seeded(GetParam()), {.save_dir = saves.path()});
    std::set<std::string> saved_in;
    const auto restart = [&] {
        const std::string place = mina.whereabouts();
        if (!saved_in.insert(place).second) return;
        const std::vector<ItemStack> bag = mina.game().state<Inventory>().all();
        const std::vector<Quest> quests = mina.game().state<Quests>().all();
        mina.save_quit_and_continue();
        EXPECT_EQ(mina.whereabouts(), place);
        EXPECT_EQ(mina.game().state<Inventory>().all(), bag) << place;
        EXPECT_EQ(mina.game().state<Quests>().all(), quests) << place;
        const Hero& hero = Place::of(mina.game().scene()).hero();
        EXPECT_TRUE(hero.fits_at(hero.position())) << place;
        // Her plan for a place begins at its door, and not where she stood.
        return_to_checkpoint(mina.game());
        mina.play().step();
        throw Adventurer::Elsewhere{};
    };
    mina.begin_new_game();
    play_to_the_credits(mina, {.thorough = true, .before_leaving = restart});
    expect_all_done(mina);
    EXPECT_EQ(saved_in.size(), 18U);
    EXPECT_EQ(mina.count("long_chain"), 1);
    EXPECT_EQ(mina.defeats(), 1) << "she loses one fight on purpose";
    EXPECT_GE(mina.meals(), 2);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Story, testing::Range(1, 4), testing::PrintToStringParamName());

class StoryByOneDevice : public testing::TestWithParam<Device> {};

TEST_P(StoryByOneDevice, IsPlayedToTheCredits) {
    Adventurer mina(seeded(1), {}, GetParam());
    mina.begin_new_game();
    mina.on_step = [&] {
        if (mina.game().input().device() != GetParam()) mina.fail("she has used another device");
    };
    play_to_the_credits(mina);
    expect_all_done(mina);
    RecordProperty("defeats", mina.defeats());
}

INSTANTIATE_TEST_SUITE_P(Only, StoryByOneDevice, testing::Values(Device::keyboard, Device::gamepad, Device::mouse),
                         [](const auto& it) {
                             return it.param == Device::keyboard ? "Keys" : it.param == Device::mouse ? "Mouse" : "Pad";
                         });

TEST(StoryLength, IsEightMinutesForAPlayerWhoKnowsEveryAnswer) {
    Adventurer mina(seeded(1), {});
    Pacing pacing;
    pacing.watch(mina);
    mina.begin_new_game();
    play_to_the_credits(mina);
    std::cout << pacing.table();
    EXPECT_GE(mina.game().steps(), eight_minutes);
    for (const Pacing::Lull& lull : pacing.lulls_over(ninety_seconds)) {
        ADD_FAILURE() << "she only walks or repeats herself from " << lull.after << " to " << lull.until;
    }
    // She is idle for a third of the story, counting each step of a fade or of her anchor's flight.
    EXPECT_LE(mina.idle_steps(), mina.game().steps() * 35 / 100) << "waiting is not playing";
    EXPECT_EQ(mina.defeats(), 0) << "a place played twice adds no length";
    RecordProperty("idle_steps", std::to_string(mina.idle_steps()));
    RecordProperty("steps", std::to_string(mina.game().steps()));
}

TEST(Pacing, FindsALullWhereOnlyKnownDeedsAndThingsComeAgain) {
    Pacing pacing;
    for (int minute = 0; minute < 4; ++minute) {
        pacing.spend("wood", 60 * steps_per_second);
        pacing.meet("Den");
        pacing.achieve("smash Den");
        pacing.achieve("use Chest");
    }
    pacing.achieve("light Torch");
    const std::vector<Pacing::Lull> lulls = pacing.lulls_over(ninety_seconds);
    ASSERT_EQ(lulls.size(), 1U);
    EXPECT_EQ(lulls[0].after, "use Chest in wood at 60 s");
    EXPECT_EQ(lulls[0].until, "light Torch in wood at 240 s");
}

// `./run record` names the file.
TEST(StoryReplay, IsRecordedToTheEndOfTheCreditsAndPlaysTheSame) {
    const butai::test::TempFolder folder;
    const char* wanted = std::getenv("ISLE_RECORD_STORY");
    const std::string file = wanted != nullptr ? wanted : folder.path() + "/story.replay";
    Adventurer mina(seeded(1), {.record = file});
    mina.begin_new_game();
    play_to_the_credits(mina);
    expect_all_done(mina);
    mina.play().hold("action");
    mina.play().step_until("the title is back", [&] { return mina.whereabouts() == "title"; }, 3600);
    mina.play().finish();

    Rehearsal(seeded(1), set_up, {.replay = file}).finish();
}

}  // namespace
}  // namespace isle
