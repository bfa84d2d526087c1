// The title, menus, saves and ending, as a player works them.

#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/story/inventory.hpp>
#include <butai/story/quests.hpp>
#include <butai/story/settings.hpp>
#include <butai/ui/menu.hpp>

#include "combat/effects.hpp"
#include "interface/journey.hpp"
#include "interface/options.hpp"
#include "playing.hpp"
#include "story/script.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

/// The whole game, played with one device.
class Visitor : public Playing {
public:
    explicit Visitor(const std::string& map, Device device = Device::keyboard) : Playing(map), device_(device) {
        step(2);
    }

    bool pointing() const { return device_ == Device::mouse || device_ == Device::touch; }
    bool comes_to(const std::string& name, int limit = 600) {
        return until([&] { return scene().name() == name; }, limit);
    }
    bool comes_to_a_place() {
        return until([&] { return dynamic_cast<Place*>(&scene()) != nullptr && !scene().fading(); });
    }
    Inventory& bag() { return game().state<Inventory>(); }
    void give(const char* id, int count = 1) { bag().add(items_of(game()).at(id), count); }
    void wound(int halves) {
        step(61);
        ASSERT_TRUE(hero().hurt(halves, anchor()));
        step(20);
    }

    void press(const char* key, const char* pad) {
        tap_button(device_ == Device::gamepad ? pad : key);
        step();
    }
    void press_at(Vec2 screen) {
        if (device_ == Device::mouse) {
            point_at_screen(screen);
            step();
            tap_button("mouse:left");
        } else {
            touch(screen);
            step();
            lift();
        }
        step(2);
    }
    void confirm() { pointing() ? press_at({320, 180}) : press("key:space", "pad:a"); }
    void pause() { pointing() ? press_at({610, 30}) : press("key:escape", "pad:start"); }
    void back() {
        const Rect panel = menu().area();
        pointing() ? press_at({panel.right() - 20, panel.y}) : press("key:escape", "pad:b");
    }

    Menu& menu() { return *scene().all<Menu>().first(); }
    void choose(int row) {
        if (pointing()) return press_at(menu().area_of(row).center());
        for (int i = 0; i < 30 && menu().selected() != row; ++i) {
            const Rect from = menu().area_of(menu().selected());
            const Rect to = menu().area_of(row);
            if (from.y != to.y)
                press("key:down", "pad:down");
            else if (to.x < from.x)
                press("key:left", "pad:left");
            else
                press("key:right", "pad:right");
        }
        confirm();
    }
    void choose(const char* key) {
        const auto& strings = game().service<Strings>();
        for (int row = 0; row < menu().count(); ++row) {
            if (menu().widget(row).label.in(strings) == Phrase(key).in(strings)) return choose(row);
        }
        FAIL() << "no row " << key << " in " << scene().name();
    }
    /// Goes on until the conversation offers a choice or ends.
    void listen() {
        for (int i = 0; i < 200; ++i) {
            const DialogueBox* box = DialogueBox::in(scene());
            if (box == nullptr || box->menu() != nullptr) return step(30);
            confirm();
        }
    }
    void change_option(const char* key) {
        pause();
        choose("butai.options");
        choose(key);
        back();
        back();
    }

private:
    Device device_;
};

class EachDevice : public testing::TestWithParam<Device> {};

TEST_P(EachDevice, BeginsANewGameAtHome) {
    Visitor play("", GetParam());
    ASSERT_EQ(play.scene().name(), "title");
    play.choose("title.continue");
    play.step(60);
    ASSERT_EQ(play.scene().name(), "title") << "there is nothing to continue";
    play.choose("title.new_game");
    ASSERT_TRUE(play.comes_to_a_place());
    play.listen();
    EXPECT_EQ(play.game().state<Journey>().place(), "home");
    EXPECT_EQ(play.game().state<Quests>().stage("oil"), "see_keeper");
}

TEST_P(EachDevice, BuysChangesLanguageSavesQuitsAndContinues) {
    Visitor play("shop", GetParam());
    play.give("coin", 20);
    const int coins = play.bag().count("coin");
    const int fish = play.bag().count("grilled_fish");
    const Vec2 door = play.hero().center();
    const Actor& shopkeeper = *play.place().actor_named("shopkeeper");
    play.put_hero(shopkeeper.center() + Vec2{0, 26});
    play.hero().face({0, -1});
    play.pointing() ? play.press_at(shopkeeper.center() + play.scene().scroller().offset()) : play.confirm();
    ASSERT_TRUE(play.until([&] { return DialogueBox::in(play.scene()) != nullptr; }));
    play.listen();
    play.choose(0);
    play.listen();
    play.choose(3);
    play.listen();

    play.pause();
    ASSERT_EQ(play.scene().name(), "pause");
    play.choose("butai.options");
    play.choose("butai.options.language");
    EXPECT_EQ(play.game().service<Strings>().language(), "ja");
    play.back();
    play.choose("butai.save");
    play.choose(0);
    play.back();
    play.choose("pause.quit");
    play.choose("butai.yes");
    ASSERT_TRUE(play.comes_to("title"));
    EXPECT_GT(play.game().service<Saves>().slot("1").summary.steps, 60);

    play.game().states().reset();
    play.choose("title.continue");
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_EQ(play.game().state<Journey>().place(), "shop");
    EXPECT_AT(play.hero().center(), door);
    EXPECT_EQ(play.bag().count("grilled_fish"), fish + 1);
    EXPECT_EQ(play.bag().count("coin"), coins - 8);
}

TEST_P(EachDevice, ChoosesAnItemAndUsesIt) {
    Visitor play("home", GetParam());
    play.read_on();
    play.bag() = {};
    play.give("grilled_fish");
    play.give("tonic");
    play.wound(9);
    if (play.pointing()) play.press_at({320, 180});
    play.pause();
    play.choose("pause.items");
    play.choose(1);
    play.back();
    play.back();
    play.pointing() ? play.press_at({556, 330}) : play.press("key:e", "pad:y");
    EXPECT_EQ(play.hero().life().value(), 10);
    EXPECT_FALSE(play.bag().has("tonic"));
    EXPECT_TRUE(play.bag().has("grilled_fish"));
}

INSTANTIATE_TEST_SUITE_P(Interface, EachDevice,
                         testing::Values(Device::keyboard, Device::gamepad, Device::mouse, Device::touch));

TEST(Journey, ADoorAutosavesAndDefeatReturnsToItWithAllThatWasFound) {
    Visitor play("home");
    play.read_on();
    EXPECT_FALSE(play.game().service<Saves>().latest());
    play.walk_to(play.place().object("to_village").bounds().center());
    play.step(60);
    EXPECT_EQ(play.game().service<Saves>().slot(Saves::autosave).summary.place, "place.village");

    play.give("pearl");
    play.put_hero(play.place().object("start").position());
    play.wound(10);
    play.pause();
    ASSERT_TRUE(play.comes_to("defeat"));
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_AT(play.hero().center(), play.place().object("from_home").position());
    EXPECT_EQ(play.hero().life().value(), 10);
    EXPECT_TRUE(play.bag().has("pearl"));
}

TEST(Journey, EachSavePointHealsAndIsWhereTheGameGoesOn) {
    for (const char* map : {"village", "wood", "cliffs"}) {
        Visitor play(map);
        play.read_on();
        const MapObject point = play.place().objects("SavePoint").at(0);
        const Vec2 bell = point.position();
        play.wound(3);
        point.actor()->emit(Interact{play.hero()});
        play.game().states().reset();
        play.game().service<Saves>().load(Saves::autosave, play.game().states());
        resume_journey(play.game());
        EXPECT_LT(distance(play.hero().center(), bell), 40) << map;
        EXPECT_TRUE(play.hero().fits_at(play.hero().position())) << map;
        EXPECT_EQ(play.hero().life().value(), play.hero().life().maximum()) << map;
    }
}

TEST(Journey, GoesOnWhenItsSpotOrMapIsGone) {
    Visitor play("");
    play.game().state<Journey>().checkpoint = {.map = "wood", .spot = "gone"};
    resume_journey(play.game());
    EXPECT_EQ(play.game().state<Journey>().place(), "wood");
    play.game().state<Journey>().checkpoint = {.map = "gone"};
    resume_journey(play.game());
    EXPECT_EQ(play.game().state<Journey>().place(), "home");
}

TEST(Journey, ASaveOfTheFirstReleaseContinues) {
    Visitor play("");
    auto& saves = play.game().service<Saves>();
    saves.use_folder(butai::test::source_path("tests/fixtures/saves/anchor-isle-1"));
    saves.load("1", play.game().states());
    saves.assign(Saves().to_value());  // Nothing may write to the fixture.
    resume_journey(play.game());
    EXPECT_EQ(play.game().state<Journey>().place(), "cave_1");
    EXPECT_EQ(play.game().state<Quests>().stage("oil"), "cave");
    EXPECT_TRUE(play.bag().has("anchor"));
    EXPECT_TRUE(play.bag().has("lantern"));
}

/// In the square, with nothing but one of `item`.
struct Carrying : Visitor {
    explicit Carrying(const char* item) : Visitor("village") {
        bag() = {};
        give(item);
        step();
    }
};

TEST(Provisions, AFishGivesTwoHeartsAndIsNotWasted) {
    Carrying play("grilled_fish");
    play.tap("item");
    EXPECT_TRUE(play.bag().has("grilled_fish"));
    play.wound(7);
    play.tap("item");
    EXPECT_EQ(play.hero().life().value(), 7);
    EXPECT_FALSE(play.bag().has("grilled_fish"));
}

TEST(Provisions, TeaGivesThreeHeartsSlowly) {
    Carrying play("kelp_tea");
    play.wound(8);
    play.tap("item");
    play.step(60);
    EXPECT_LE(play.hero().life().value(), 3);
    play.step(900);
    EXPECT_EQ(play.hero().life().value(), 8);
}

TEST(Provisions, TheSpyglassLooksAheadAndBack) {
    Carrying play("spyglass");
    play.hero().face({1, 0});
    play.tap("item");
    play.step(40);
    EXPECT_GT(play.scene().scroller().view().center().x, play.hero().center().x + 250);
    play.step(240);
    EXPECT_NEAR(play.scene().scroller().view().center().x, play.hero().center().x, 40);
    EXPECT_TRUE(play.bag().has("spyglass"));
}

TEST(Options, DashCanBeHeld) {
    Visitor play("village");
    play.change_option("options.dash");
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
    play.change_option("options.camera");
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
    play.change_option("options.shake");
    play.change_option("options.flashes");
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

TEST(Ending, RingsTheBellRollsTheCreditsAndCanBeContinued) {
    Visitor play("lighthouse");
    play.read_on();
    play.give("lamp_oil");
    play.give("bell");
    talk(play.scene(), "Ending");
    for (int i = 0; i < 3000 && play.scene().name() != "credits"; ++i) play.confirm();
    ASSERT_EQ(play.scene().name(), "credits");
    EXPECT_EQ(heard(play, "bell"), 3);
    ASSERT_TRUE(play.comes_to("title", 3000));
    play.choose("title.continue");
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_TRUE(play.game().state<Quests>().finished("oil"));
    EXPECT_TRUE(play.hero().active());
}

}  // namespace
}  // namespace isle
