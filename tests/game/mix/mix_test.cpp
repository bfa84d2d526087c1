// Measures what the game sends to the speakers.
#include <gtest/gtest.h>

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/effects.hpp>
#include <butai/rpg/door.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/save/settings.hpp>
#include <cmath>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "audio/audio_access.hpp"
#include "audio/mixer.hpp"
#include "enemies/crab.hpp"
#include "enemies/goblin.hpp"
#include "enemies/puffer.hpp"
#include "enemies/slinger.hpp"
#include "game/isle_options.hpp"
#include "game/monkey.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {
namespace {

struct Level {
    double decibels = 0;  // RMS, below full scale.
    float peak = 0;
};

class Listening : public Rehearsal {
public:
    explicit Listening(const std::string& map)
        : Rehearsal(options_for(map), set_up), mixer_(butai::detail::AudioAccess(game().audio()).capture()) {}

    Place& place() { return Place::of(*game().scenes().front()); }

    Level listen(int steps) {
        std::vector<butai::detail::StereoFrame> frames(butai::detail::Mixer::rate / steps_per_second);
        double power = 1e-9;
        float peak = 0;
        for (int i = 0; i < steps; ++i) {
            step();
            mixer_.mix(frames);
            for (const auto& [left, right] : frames) {
                power += (left * left + right * right) / 2;
                peak = std::max({peak, std::abs(left), std::abs(right)});
            }
        }
        return {10 * std::log10(power / steps / static_cast<double>(frames.size())), peak};
    }

    /// Enters `map` anew, and gives the files that started there.
    std::set<std::string> enter(const std::string& map) {
        butai::detail::AudioAccess(game().audio()).clear_log();
        game().service<Travel>().go({.map = map});
        listen(90);
        const std::vector<std::string> files = sounds();
        return {files.begin(), files.end()};
    }

private:
    butai::detail::Mixer& mixer_;
};

std::vector<std::string> every_map() {
    std::vector<std::string> maps;
    for (const auto& file : std::filesystem::directory_iterator(butai::test::source_path("assets/maps"))) {
        if (file.path().extension() == ".tmx") maps.push_back(file.path().stem().string());
    }
    return maps;
}

TEST(Mix, EveryMapHasABedAndIsNotSilentWithTheMusicOff) {
    for (const std::string& map : every_map()) {
        SCOPED_TRACE(map);
        Listening play(map);
        const Properties& properties = dynamic_cast<MapScene&>(*play.game().scenes().front()).properties();
        EXPECT_TRUE(properties.has("ambience"));
        EXPECT_TRUE(properties.has("footsteps"));
        play.game().service<Settings>().set(setting::music_volume, 0.0);
        play.listen(steps_per_second);
        for (int second = 0; second < 4; ++second) EXPECT_GT(play.listen(steps_per_second).decibels, -46);
    }
}

// Up to a dozen enemies, all close. The limiter keeps any mix from clipping, but should have next to nothing to do.
TEST(Mix, ABusyFightNeitherClipsNorLeansOnTheLimiter) {
    Listening play("cliffs_cove");
    play.game().audio().play_music("music/boss.ogg");
    for (Door& door : play.place().all<Door>()) door.release();
    Monkey monkey(play, 1);
    std::vector<float> peaks;
    for (int step = 0; step < 40 * steps_per_second; ++step) {
        Place& place = play.place();
        if (step % 120 == 0 && std::ranges::distance(place.all("enemy")) <= 8) {
            const Vec2 middle = place.hero().center();
            place.spawn<Goblin>(middle + Vec2{50, 0});
            place.spawn<Crab>(middle + Vec2{-50, 0});
            place.spawn<Puffer>(middle + Vec2{0, 40});
            place.spawn<Slinger>(middle + Vec2{0, -60});
        }
        place.hero().heal(100);
        monkey.act();
        peaks.push_back(play.listen(1).peak);
    }
    EXPECT_GT(play.sounds().size(), 200U);
    EXPECT_GT(std::ranges::max(peaks), 0.5F);
    EXPECT_LT(std::ranges::max(peaks), 1);
    EXPECT_LT(std::ranges::count_if(peaks, [](float peak) { return peak > 0.97F; }), 3);
}

TEST(Mix, AFanfareLowersTheMusicAndLetsItComeBack) {
    Listening plain("shop");
    Listening ducked("shop");
    for (Listening* play : {&plain, &ducked}) play->listen(3 * steps_per_second);
    const Level usual = plain.listen(30);
    play_fanfare(ducked.game().audio(), "sounds/item.wav");
    ducked.listen(30);
    // Too soft to be measured, but still heard, and so still ducking.
    for (Listening* play : {&plain, &ducked}) {
        play->game().service<Settings>().set(setting::sound_volume, 0.01);
        play->listen(5);
    }
    EXPECT_GT(usual.decibels, -30);
    EXPECT_NEAR(ducked.listen(20).decibels, plain.listen(20).decibels - 12, 1);
    for (Listening* play : {&plain, &ducked}) play->listen(2 * steps_per_second);
    EXPECT_NEAR(ducked.listen(20).decibels, plain.listen(20).decibels, 0.1);
}

TEST(Mix, TheVillageFollowsTheDay) {
    Listening play("shop");
    EXPECT_EQ(play.game().audio().music(), "music/indoors.ogg");
    EXPECT_TRUE(play.enter("village").contains("sounds/ambience/gulls.ogg"));
    EXPECT_EQ(play.game().audio().music(), "music/village.ogg");

    play.game().state<Variables>().set("$bellback_beaten", true);
    play.enter("village");
    EXPECT_EQ(play.game().audio().music(), "music/run_home.ogg");

    play.game().state<Variables>().set("$lamp_lit", true);
    const std::set<std::string> at_night = play.enter("village");
    EXPECT_TRUE(at_night.contains("sounds/ambience/night.ogg"));
    EXPECT_FALSE(at_night.contains("sounds/ambience/gulls.ogg"));
    EXPECT_EQ(play.game().audio().music(), "music/village.ogg");
}

}  // namespace
}  // namespace isle
