#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "butai/core/files.hpp"
#include "butai/kit/effects.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "support/kit_content.hpp"
#include "support/places.hpp"

namespace butai::test {
namespace {

class KitSounds : public ::testing::Test {
protected:
    KitSounds() { content_.map("room", ""); }

    void add_sound(const std::string& name) const {
        content_.write("sounds/" + name, files::read(source_path("engine/kit/sounds/hop.ogg")));
    }
    static std::set<std::string> heard(Rehearsal& play) {
        const std::vector<std::string> sounds = play.sounds();
        return {sounds.begin(), sounds.end()};
    }

    KitContent content_;
};

TEST_F(KitSounds, AnEffectTakesTurnsWithTheNumberedFilesBesideIt) {
    for (const char* name : {"hit_2.wav", "hit_3.wav", "hit_5.wav"}) add_sound(name);
    Rehearsal play = content_.play();
    for (int i = 0; i < 30; ++i) kit::play_sound(place_of(play).hero(), "sounds/hit.wav");
    const std::vector<std::string> sounds = play.sounds();
    EXPECT_EQ(std::ranges::adjacent_find(sounds), sounds.end());
    kit::play_sound(place_of(play).hero(), "sounds/coin.wav");
    EXPECT_EQ(heard(play),
              (std::set<std::string>{"sounds/coin.wav", "sounds/hit.wav", "sounds/hit_2.wav", "sounds/hit_3.wav"}));
}

TEST_F(KitSounds, ALineIsTypedInItsSpeakersVoiceOrElseWithTheThemesSound) {
    add_sound("voices/old_odo.wav");
    content_.node("Odo", "Old Odo: Good morning.");
    content_.node("Ann", "Ann: Good morning.");
    for (const auto& [node, sound] : {std::pair{"Odo", "sounds/voices/old_odo.wav"}, {"Ann", "sounds/text.wav"}}) {
        Rehearsal play = content_.play();
        talk(play.scene(), node);
        play.step(30);
        EXPECT_EQ(heard(play), std::set<std::string>{sound});
    }
}

}  // namespace
}  // namespace butai::test
