// The story from the title to the credits. No two tests here play it with the same seed and device.
#include <gtest/gtest.h>

#include <butai/rpg/quests.hpp>
#include <cstdlib>
#include <iostream>

#include "game/isle_options.hpp"
#include "pacing.hpp"
#include "pier/pier_scene.hpp"
#include "route.hpp"

namespace isle {
namespace {

constexpr int twenty_minutes = 20 * 60 * steps_per_second;
constexpr int ninety_seconds = 90 * steps_per_second;

void expect_all_done(Adventurer& mina) {
    EXPECT_EQ(mina.whereabouts(), "credits");
    for (const char* quest : {"oil", "toy_boat", "mushrooms", "pond", "mail", "hens", "ode", "mill", "pie"}) {
        EXPECT_TRUE(mina.game().state<Quests>().finished(quest)) << quest;
    }
    EXPECT_TRUE(mina.game().state<PierRecord>().won);
    EXPECT_EQ(mina.count("boots"), 1);
    EXPECT_EQ(mina.count("heart_charm"), 2);
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

void play_with_only(Device device, int seed) {
    Adventurer mina(options_for("", seed), {}, device);
    mina.begin_new_game();
    mina.on_step = [&] {
        if (mina.game().input().device() != device) mina.fail("she has used another device");
    };
    play_to_the_credits(mina);
    expect_all_done(mina);
    testing::Test::RecordProperty("defeats", mina.defeats());
}

TEST(Story, IsPlayedToTheCreditsByKeysAlone) { play_with_only(Device::keyboard, 3); }

TEST(Story, IsPlayedToTheCreditsByPointerAlone) { play_with_only(Device::mouse, 1); }

TEST(StoryLength, IsTwentyMinutesForAPlayerWhoKnowsEveryAnswer) {
    Adventurer mina(options_for("", 2), {});
    Pacing pacing;
    pacing.watch(mina);
    mina.begin_new_game();
    play_to_the_credits(mina);
    expect_all_done(mina);
    std::cout << pacing.table();
    // She hurries every line, and yet an acted scene takes its time. That is not her waiting.
    const std::int64_t played = mina.game().steps() - mina.watched_steps();
    std::cout << "She plays for " << played / steps_per_second << " s, and is idle for "
              << 100 * std::int64_t{mina.idle_steps()} / played << "% of that.\n";
    EXPECT_GE(mina.game().steps(), twenty_minutes);
    for (const Pacing::Lull& lull : pacing.lulls_over(ninety_seconds)) {
        ADD_FAILURE() << "she only walks or repeats herself from " << lull.after << " to " << lull.until;
    }
    // Each step of a fade or of her anchor's flight counts as idle.
    EXPECT_LE(mina.idle_steps(), played * 35 / 100) << "waiting is not playing";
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
    Adventurer mina(options_for("", 1), {.record = file});
    mina.begin_new_game();
    mina.on_step = [&] {
        if (mina.game().input().device() != Device::gamepad) mina.fail("she has used another device than the pad");
    };
    play_to_the_credits(mina);
    expect_all_done(mina);
    EXPECT_EQ(mina.defeats(), 0);
    mina.play().hold("action");
    mina.play().step_until("the title is back", [&] { return mina.whereabouts() == "title"; }, 3600);
    mina.play().finish();

    Rehearsal(options_for("", 1), set_up, {.replay = file}).finish();
}

}  // namespace
}  // namespace isle
