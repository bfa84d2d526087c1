// Each option, set in the menus as a player sets it.
#include <butai/kit/effects.hpp>
#include <butai/kit/screens.hpp>
#include <butai/save/settings.hpp>

#include "interface/easier_game.hpp"
#include "support/places.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

void go_to_option(Visitor& play, const char* key) {
    while (play.menu().selected() != play.row_of(key)) play.press("key:down", "pad:down");
}

TEST(Options, EachVolumeTurnsDownItsOwnGroupToSilence) {
    Visitor play("");
    play.choose("butai.options");
    const Audio& audio = play.game().audio();
    const std::pair<const char*, Name> sliders[] = {
        {"butai.options.volume", "master"}, {"butai.options.music", "music"}, {"butai.options.sounds", "effects"}};
    for (const auto& [row, group] : sliders) {
        const float at_first = audio.volume(group);
        go_to_option(play, row);
        play.press("key:left", "pad:left");
        EXPECT_GT(audio.volume(group), 0) << row;
        EXPECT_LT(audio.volume(group), at_first) << row;
        for (int i = 0; i < 20; ++i) play.press("key:left", "pad:left");
        for (const auto& other : sliders) EXPECT_EQ(audio.volume(other.second) == 0, other.second == group) << row;
        for (int i = 0; i < 20; ++i) play.press("key:right", "pad:right");
        EXPECT_EQ(audio.volume(group), 1) << row;
    }
}

// A rehearsal has no window. The program opens its own as this setting says.
TEST(Options, FullscreenIsKeptForTheNextStartAndCanBeTurnedOff) {
    const butai::test::TempFolder folder;
    for (const bool at_start : {false, true, false}) {
        Visitor play("", Device::keyboard, {.save_dir = folder.path()});
        EXPECT_EQ(play.game().service<Settings>().get<bool>(setting::fullscreen), at_start);
        play.choose("butai.options");
        play.choose("butai.options.fullscreen");
        play.back();
    }
}

TEST(Options, TextIsTypedAtTheChosenSpeed) {
    Visitor play("village");
    const auto steps_to_type = [&] {
        const DialogueBox& box = talk(play.place(), "InnGoblin");
        play.until([&] { return box.line() != nullptr; });
        const int steps = play.step_until("it is typed", [&] { return !box.typing(); });
        play.read_on();
        return steps;
    };
    const int normal = steps_to_type();
    ASSERT_GT(normal, 20);
    play.change_option("butai.options.text_speed");
    EXPECT_NEAR(steps_to_type(), normal / 2.0, 1);
    play.change_option("butai.options.text_speed");
    EXPECT_EQ(steps_to_type(), 1);
    play.change_option("butai.options.text_speed");
    EXPECT_NEAR(steps_to_type(), normal * 2, 2);
}

bool throws_the_anchor(Visitor& play, const char* button) {
    const int before = heard(play, "anchor_throw");
    play.tap_button(button);
    play.step(90);
    return heard(play, "anchor_throw") > before;
}

void open_controls(Visitor& play) {
    play.pause();
    play.choose("butai.options");
    play.choose("butai.controls");
}

void rebind_anchor(Visitor& play, const char* button) {
    constexpr int anchor_row = 5;  // After the four directions and `action`.
    open_controls(play);
    play.choose(anchor_row);
    play.press(button, button);
    for (int menus = 0; menus < 3; ++menus) play.back();
}

TEST(Options, AKeyThatIsReboundReplacesTheOldOneUntilTheControlsAreReset) {
    Visitor play("wood");
    play.read_on();
    EXPECT_FALSE(throws_the_anchor(play, "key:q"));
    rebind_anchor(play, "key:q");
    EXPECT_TRUE(throws_the_anchor(play, "key:q"));
    EXPECT_FALSE(throws_the_anchor(play, "key:x"));
    EXPECT_TRUE(throws_the_anchor(play, "pad:x"));

    open_controls(play);
    play.choose("butai.controls.reset");
    play.choose("butai.yes");
    for (int menus = 0; menus < 3; ++menus) play.back();
    EXPECT_TRUE(throws_the_anchor(play, "key:x"));
    EXPECT_FALSE(throws_the_anchor(play, "key:q"));
}

TEST(Options, AGamepadButtonThatIsReboundIsKeptForTheNextStart) {
    const butai::test::TempFolder folder;
    {
        Visitor play("wood", Device::gamepad, {.save_dir = folder.path()});
        play.read_on();
        rebind_anchor(play, "pad:back");
    }
    Visitor play("wood", Device::gamepad, {.save_dir = folder.path()});
    play.read_on();
    EXPECT_TRUE(throws_the_anchor(play, "pad:back"));
    EXPECT_FALSE(throws_the_anchor(play, "pad:x"));
}

TEST(Options, DashCanBeHeld) {
    Visitor play("village");
    play.change_option("butai.options.dash");
    play.hold("dash");
    play.step(2);
    EXPECT_TRUE(play.hero().dashing());
    play.let_go("dash");
    play.step(2);
    EXPECT_FALSE(play.hero().dashing());
}

TEST(Options, TheCameraCanStayCentered) {
    Visitor play("village");
    const auto lead = [&] {
        play.hero().face({0, 1});
        play.step(200);
        return play.scene().scroller().view().center().y - play.hero().center().y;
    };
    EXPECT_GT(lead(), 20);
    play.change_option("butai.options.camera");
    EXPECT_NEAR(lead(), 0, 12);
}

TEST(Options, AnEasierGameSoftensHitsAndMendsHearts) {
    Visitor play("village");
    play.change_option("options.easier");
    play.wound(4);
    EXPECT_EQ(play.hero().life().value(), 9);
    play.step(360);
    EXPECT_EQ(play.hero().life().value(), 10);
}

TEST(Options, ShakeAndFlashesCanBeTurnedOff) {
    Visitor play("village");
    play.change_option("butai.options.shake");
    play.change_option("butai.options.flashes");
    EXPECT_FALSE(play.game().service<Settings>().get<bool>(shake_setting));
    ASSERT_TRUE(play.hero().hurt(1, play.anchor()));
    EXPECT_EQ(play.hero().sprite().flash, 0);
}

TEST(Options, ThoseThatChangePlayAreInAReplay) {
    Visitor play("");
    for (const auto name : {camera_setting, dash_setting, easier_setting}) {
        EXPECT_TRUE(play.game().service<Settings>().affects_play(name)) << name;
    }
}

}  // namespace
}  // namespace isle
