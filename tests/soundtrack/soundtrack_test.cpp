// Measures Anchor Isle's music and effects as the engine decodes them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <regex>
#include <set>
#include <utility>
#include <vector>

#include "audio/resampler.hpp"
#include "butai/audio/audio.hpp"
#include "butai/core/assets.hpp"
#include "butai/core/files.hpp"
#include "butai/kit/default_files.hpp"
#include "rpg/typewriter.hpp"
#include "support/places.hpp"

namespace butai::test {
namespace {

constexpr std::size_t second = 44100;

// One ear's samples, from -1 to 1.
using Track = std::vector<float>;

double decibels(const Track& track, std::size_t first, std::size_t count) {
    double power = 1e-12;
    for (std::size_t i = first; i < std::min(first + count, track.size()); ++i) power += track[i] * track[i];
    return 10 * std::log10(power / static_cast<double>(count));
}

float peak(const Track& track) {
    const auto [low, high] = std::minmax_element(track.begin(), track.end());
    return std::max(-*low, *high);
}

std::size_t tag(const std::string& bytes, const std::string& name) {
    const std::size_t at = bytes.find(name + "=");
    if (at == std::string::npos) throw Error("no tag " + name);
    const std::size_t length = static_cast<unsigned char>(bytes[at - 4]);
    return std::stoul(bytes.substr(at, length).substr(name.size() + 1));
}

// Where a file's loop starts and ends, in samples at the mixer's rate.
std::pair<std::size_t, std::size_t> loop_of(const std::string& path) {
    const auto sound = detail::read_sound(path).data;
    const std::size_t scale = second / static_cast<std::size_t>(sound->format.rate);
    const std::size_t start = tag(sound->bytes, "LOOPSTART");
    return {start * scale, (start + tag(sound->bytes, "LOOPLENGTH")) * scale};
}

class Soundtrack : public ::testing::Test {
protected:
    Soundtrack() { kit::use_default_files(assets); }

    std::vector<std::string> files_in(const std::string& folder) const {
        std::vector<std::string> paths;
        for (const auto& entry : std::filesystem::directory_iterator(assets.path_of(folder))) {
            if (entry.is_regular_file()) paths.push_back(entry.path().string());
        }
        return paths;
    }

    static std::vector<Track> ears(const std::string& path) {
        detail::SoundSource source(detail::read_sound(path), Play::once);
        detail::Resampler resampler;
        resampler.reset(static_cast<double>(source.rate()) / second);
        std::vector<Track> tracks(2);
        std::vector<detail::StereoFrame> block(second);
        for (std::size_t count = second; count == second;) {
            count = resampler.read(source, block);
            const std::size_t size = tracks[0].size();
            for (Track& track : tracks) track.resize(size + count);
            float* left = tracks[0].data() + size;
            float* right = tracks[1].data() + size;
            for (const detail::StereoFrame *frame = block.data(), *end = frame + count; frame != end; ++frame) {
                *left++ = frame->left;
                *right++ = frame->right;
            }
        }
        return tracks;
    }

    static void expect_effect(const std::string& path, double loudness, double within = 6) {
        SCOPED_TRACE(path);
        const Track track = ears(path)[0];
        double loudest = -100;
        for (std::size_t at = 0; at < track.size(); at += second / 100) {
            loudest = std::max(loudest, decibels(track, at, second / 20));
        }
        EXPECT_NEAR(loudest, loudness, within);
        EXPECT_LT(peak(track), 0.55);
        EXPECT_NEAR(track.front(), 0, 0.01);
        EXPECT_NEAR(track.back(), 0, 0.01);
    }

    Assets assets{source_path("assets")};
    Audio audio{assets};
};

// The jump from a loop's end to its start must be no sharper than the sound around it.
void expect_smooth_jump(const Track& track, std::size_t start, std::size_t end) {
    float sharpest = 0;
    for (std::size_t i = end - 200; i < end + 200; ++i)
        sharpest = std::max(sharpest, std::abs(track[i] - track[i - 1]));
    EXPECT_LE(std::abs(track[start] - track[end - 1]), sharpest);
}

// What follows the loop's end must be what follows its start.
void expect_seamless(const Track& track, std::size_t start, std::size_t end) {
    constexpr std::size_t span = second / 10;
    ASSERT_LE(end + span, track.size());
    Track difference(span);
    for (std::size_t i = 0; i < span; ++i) difference[i] = track[start + i] - track[end + i];
    EXPECT_LT(decibels(difference, 0, span), decibels(track, start, span) - 15);
    expect_smooth_jump(track, start, end);
}

TEST_F(Soundtrack, TunesAreLongEvenlyLoudUnclippedAndLoopWithoutAClick) {
    const auto tunes = files_in("music");
    EXPECT_GE(tunes.size(), 14U);
    for (const std::string& path : tunes) {
        SCOPED_TRACE(path);
        audio.play_music(path, {.fade_out_steps = 0});
        const auto [start, end] = loop_of(path);
        const std::size_t length = end - start;
        EXPECT_GE(length, 40 * second);
        EXPECT_LT(files::read(path).size(), 700'000U);
        for (const Track& track : ears(path)) {
            EXPECT_LT(peak(track), 0.6);
            EXPECT_NEAR(decibels(track, start, length), -21, 1);
            for (std::size_t at = start; at + 3 * second < end; at += 3 * second) {
                EXPECT_NEAR(decibels(track, at, 3 * second), -21, 5) << "at second " << at / second;
            }
            expect_seamless(track, start, end);
        }
    }
    EXPECT_TRUE(assets.warnings().all().empty());
}

TEST_F(Soundtrack, FiveTunesLastNinetySecondsBeforeTheyRepeat) {
    for (const std::string name : {"indoors", "hollow", "cove", "deep", "run_home"}) {
        const auto [start, end] = loop_of(assets.path_of("music/" + name + ".ogg"));
        EXPECT_GE(end - start, 90 * second) << name;
    }
}

TEST_F(Soundtrack, EffectsAreEvenlyLoudUnclippedAndStartAndEndAtRest) {
    auto effects = files_in("sounds");
    for (const std::string& path : files_in(source_path("engine/kit/sounds"))) effects.push_back(path);
    EXPECT_GE(effects.size(), 48U);
    for (const std::string& path : effects) {
        audio.play(path);
        expect_effect(path, -22);
    }
    EXPECT_TRUE(assets.warnings().all().empty());
}

TEST_F(Soundtrack, FrequentEffectsHaveThreeTakesThatDiffer) {
    for (const std::string name :
         {"anchor_throw", "anchor_grab", "anchor_strike", "anchor_return", "anchor_catch", "hurl", "dash", "hit",
          "hurt", "block", "enemy_down", "coin", "pot_break", "goblin_cry", "whirl", "pound", "winch_ratchet",
          "fights/anchor_drag", "fights/goblin_hurt"}) {
        std::set<std::string> takes;
        for (const char* end : {".wav", "_2.wav", "_3.wav"})
            takes.insert(files::read(assets.path_of("sounds/" + name + end)));
        EXPECT_EQ(takes.size(), 3U) << name;
    }
}

TEST_F(Soundtrack, CreaturesAreNoLouderThanEffectsAndStartAndEndAtRest) {
    const auto sounds = files_in("sounds/fights");
    EXPECT_GE(sounds.size(), 100U);
    // From a death cry down to a footfall.
    for (const std::string& path : sounds) expect_effect(path, -28, 9);
}

TEST_F(Soundtrack, FootstepsAreQuieterAndHaveVariants) {
    for (const std::string surface : {"grass", "sand", "stone", "wood", "dirt", "leaves", "wet", "rug"}) {
        const auto steps = files_in("sounds/steps/" + surface);
        EXPECT_GE(steps.size(), 3U);
        for (const std::string& path : steps) expect_effect(path, -26);
    }
}

TEST_F(Soundtrack, EverySpeakerHasASoftVoiceOfTheirOwn) {
    const std::regex speaker("\nspeaker\\.([^,]+),");
    std::set<std::string> names;
    for (const std::string& table : files_in("text")) {
        const std::string text = files::read(table);
        for (std::sregex_iterator row(text.begin(), text.end(), speaker), end; row != end; ++row) {
            names.insert(detail::file_name_of((*row)[1].str()));
        }
    }
    std::set<std::string> voices;
    for (const std::string& name : names) {
        const std::string path = assets.path_of("sounds/voices/" + name + ".wav");
        expect_effect(path, -26);
        voices.insert(files::read(path));
    }
    EXPECT_GE(names.size(), 12U);
    EXPECT_EQ(voices.size(), names.size());
}

// An encoder keeps the color of noise and not its shape, so the two ends of these loops are compared by their level.
TEST_F(Soundtrack, BedsLieUnderTheTunesAndLoopWithoutAClick) {
    const auto beds = files_in("sounds/ambience");
    EXPECT_GE(beds.size(), 12U);
    for (const std::string& path : beds) {
        SCOPED_TRACE(path);
        const auto [start, end] = loop_of(path);
        EXPECT_GE(end - start, 15 * second);
        for (const Track& track : ears(path)) {
            EXPECT_LT(peak(track), 0.5);
            EXPECT_NEAR(decibels(track, start, end - start), -35, 7);
            EXPECT_NEAR(decibels(track, start, second / 10), decibels(track, end, second / 10), 1);
            expect_smooth_jump(track, start, end);
        }
    }
}

}  // namespace
}  // namespace butai::test
