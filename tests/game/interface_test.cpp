// The title, menus and items, as a player works them.

#include <algorithm>
#include <butai/check/checks.hpp>
#include <butai/dialogue/dialogue_runner.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/notices.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/save/settings.hpp>
#include <butai/ui/menu.hpp>
#include <butai/ui/theme.hpp>
#include <set>

#include "interface/leads.hpp"
#include "isle_options.hpp"
#include "pit/arena.hpp"
#include "support/places.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

class EachDevice : public testing::TestWithParam<Device> {};

TEST_P(EachDevice, BeginsANewGameAtHome) {
    Visitor play("", GetParam());
    ASSERT_EQ(play.scene().name(), "title");
    play.choose("butai.title.continue");
    play.step(60);
    ASSERT_EQ(play.scene().name(), "title") << "there is nothing to continue";
    play.choose("butai.title.new_game");
    ASSERT_TRUE(play.comes_to_a_place());
    for (int i = 0; i < 1000 && !play.game().state<Quests>().started("oil"); ++i) play.confirm();
    EXPECT_EQ(play.game().state<Journey>().place(), "home");
    EXPECT_EQ(play.game().state<Quests>().stage("oil"), "see_keeper");
}

TEST_P(EachDevice, BuysChangesLanguageSavesQuitsAndContinues) {
    Visitor play("shop", GetParam());
    play.give("coin", 20);
    const int coins = play.bag().count("coin");
    const int fish = play.bag().count("grilled_fish");
    const Actor& shopkeeper = *play.place().actor_named("shopkeeper");
    play.put_hero(shopkeeper.center() + Vec2{0, 26});
    play.hero().face({0, -1});
    play.pointing() ? play.press_at(shopkeeper.center() + play.scene().scroller().offset()) : play.confirm();
    ASSERT_TRUE(play.until([&] { return DialogueBox::in(play.scene()) != nullptr; }));
    for (int i = 0; i < 20 && &play.scene() == &play.place(); ++i) play.confirm();
    play.choose(1);  // The first ware, after the tabs.
    play.choose("butai.yes");
    play.back();
    play.listen();
    play.step(60);

    play.pause();
    const Vec2 stood = play.hero().center();
    ASSERT_EQ(play.scene().name(), "pause");
    play.choose("butai.options");
    play.choose("butai.options.language");
    EXPECT_EQ(play.game().service<Strings>().language(), "ja");
    play.back();
    play.choose("butai.save");
    play.choose(0);
    play.back();
    play.choose("butai.pause.quit");
    play.choose("butai.yes");
    ASSERT_TRUE(play.comes_to("title"));
    EXPECT_GT(play.game().service<Saves>().slot("1").summary.steps, 60);

    play.game().states().reset();
    play.choose("butai.title.continue");
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_EQ(play.game().state<Journey>().place(), "shop");
    EXPECT_AT(play.hero().center(), stood);
    EXPECT_EQ(play.bag().count("grilled_fish"), fish + 1);
    EXPECT_EQ(play.bag().count("coin"), coins - 8);
}

TEST_P(EachDevice, LoadsTheSlotThatIsChosenAtTheTitleAndNotTheLatest) {
    Visitor play("shop", GetParam());
    const int coins = play.bag().count("coin");
    play.confirm();  // The on-screen buttons show once a pointer has been used.
    for (const int slot : {0, 1}) {
        play.give("coin", 7);
        play.pause();
        play.choose("butai.save");
        play.choose(slot);
        play.back();
        play.choose("butai.resume");
    }
    play.pause();
    play.choose("butai.pause.quit");
    play.choose("butai.yes");
    ASSERT_TRUE(play.comes_to("title"));

    play.choose("butai.load");
    play.choose(play.menu().count() - 3);  // The first of the three numbered slots.
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_EQ(play.game().state<Journey>().place(), "shop");
    EXPECT_EQ(play.bag().count("coin"), coins + 7);
}

TEST_P(EachDevice, LeavesLoadForTheTitleWhenThereIsNoSave) {
    Visitor play("", GetParam());
    play.choose("butai.load");
    ASSERT_NE(play.scene().name(), "title");
    play.choose(0);
    play.step(60);
    play.back();
    EXPECT_EQ(play.scene().name(), "title");
    EXPECT_TRUE(play.menu().visible());
}

TEST_P(EachDevice, GoesFromTheTitleToTheTidePit) {
    Visitor play("", GetParam());
    play.choose("title.tide_pit");
    ASSERT_TRUE(play.until([&] { return dynamic_cast<Arena*>(&play.scene()) != nullptr; }));
    EXPECT_TRUE(play.until([&] { return play.actor<Waves>().number() == 1; }));
    EXPECT_EQ(play.actor<Hero>().rules(), Rules::arena);
    EXPECT_FALSE(play.game().service<Saves>().latest());
}

TEST_P(EachDevice, SkipsTheKeepersCallAndEndsAsAReaderDoes) {
    const auto state_after = [](bool skips) {
        Visitor play("village", GetParam());
        play.bag().remove("anchor");
        play.hero().set_position(play.place().object("lighthouse").position());
        talk(play.place(), "KeeperCall");
        play.confirm();
        for (int part = 0; part < 2; ++part) {
            if (skips) {
                play.pause();
                EXPECT_EQ(play.scene().name(), "pause");
                EXPECT_THROW(play.row_of("butai.save"), Error);
                play.choose("butai.skip");
            }
            const Handle<DialogueBox> box = DialogueBox::in(play.place());
            for (int i = 0; i < 400 && box && box->menu() == nullptr; ++i) skips ? play.step() : play.confirm();
            play.step(30);
            if (part == 0) play.choose(1);
        }
        EXPECT_EQ(DialogueBox::in(play.place()), nullptr);
        EXPECT_TRUE(play.bag().has("anchor"));
        return std::tuple(to_value(play.game().state<Variables>()), to_value(play.game().state<Quests>()),
                          to_value(play.bag()));
    };
    EXPECT_EQ(state_after(true), state_after(false));
}

TEST(Hud, IsNotCoveredByADialogueBoxAtTheTop) {
    Visitor play("village");
    play.give("coin", 888);
    play.place().scroller().pan_to(play.hero().center() - Vec2{0, 130}, 0);
    play.step(200);
    const Picture before = play.picture();
    talk(play.place(), "InnGoblin");
    play.step(30);
    const Picture during = play.picture();
    ASSERT_EQ(during.at(320, 120), during.at(540, 120)) << "the box is not at the top";
    for (int y = 8; y < 44; ++y) {
        for (int x = 54; x < 104; ++x) ASSERT_EQ(during.at(x, y), before.at(x, y)) << x << ", " << y;
    }
}

TEST(Words, AButtonInALineIsNamedInTheLanguageOfAPlayerWhoTouches) {
    Visitor play("home", Device::touch, {.language = "ja"});
    play.confirm();
    play.read_on();
    play.step(30);  // The on-screen buttons come back once the opening's black bars have left.
    play.confirm();
    // The pixels of a name on its cap, wherever the cap stands.
    const auto& theme = play.game().service<Theme>();
    const auto ink = [&](const auto& draw) {
        Canvas canvas(play.game().assets(), {120, 40});
        draw(canvas);
        const Picture picture = canvas.to_picture();
        int count = 0;
        for (int y = 0; y < 40; ++y) {
            for (int x = 0; x < 120; ++x) count += picture.at(x, y) == theme.well ? 1 : 0;
        }
        return count;
    };
    const auto shown = [&](const char* action) {
        return ink([&](Canvas& canvas) { canvas.text(StyledText::icon({.button = action}), {10, 10}); });
    };
    const auto cap = [&](const char* name) {
        return ink([&](Canvas& canvas) { theme.draw_button(canvas, {name, "key:a"}, {60, 20}); });
    };
    ASSERT_NE(cap("タップ"), cap("ダッシュ"));
    EXPECT_EQ(shown("anchor"), cap("タップ"));
    EXPECT_EQ(shown("dash"), cap("ダッシュ"));
}

TEST(Words, ALineOfDialogueThatOverflowsItsBoxIsAFault) {
    const std::vector<std::string> faults = check_content(options_for(""), [](Game& game) {
        game.service<DialogueSetup>().lines = 1;
        set_up(game);
    });
    EXPECT_TRUE(std::ranges::any_of(faults, [](const std::string& fault) {
        return fault.find("\"line:lair_3\" in en overflows") != std::string::npos;
    }));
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
    play.choose("butai.bag");
    play.choose("item.kelp_tea");
    EXPECT_NE(play.game().state<Gear>().in_hand, "kelp_tea") << "she has none";
    play.choose("item.tonic");
    play.back();
    play.back();
    play.pointing() ? play.press_at({556, 330}) : play.press("key:e", "pad:y");
    EXPECT_EQ(play.hero().life().value(), 10);
    EXPECT_FALSE(play.bag().has("tonic"));
    EXPECT_TRUE(play.bag().has("grilled_fish"));
}

TEST_P(EachDevice, TurnsThroughThePagesWithoutBackingOut) {
    Visitor play("wood", GetParam());
    play.read_on();
    if (play.pointing()) play.press_at({320, 180});
    play.pause();
    const std::vector<std::string> pages{"items", "treasures", "knacks", "forge", "quests", "map"};
    const float pitch = 580 / static_cast<float>(pages.size());
    Vec2 tab{30 + pitch / 2, 10};
    for (const std::string& page : pages) {
        if (page == "items") {
            play.choose("butai.bag");
        } else {
            play.pointing() ? play.press_at(tab) : play.press("key:tab", "pad:right_shoulder");
        }
        ASSERT_EQ(play.scene().name(), page);
        EXPECT_EQ(play.game().scenes().size(), 3U);
        tab.x += pitch;
    }
    play.pointing() ? play.press_at({80, 348}) : play.confirm();
    EXPECT_EQ(play.scene().name(), "chart");
    play.pointing() ? play.press_at(tab - Vec2{2 * pitch, 0}) : play.press("key:q", "pad:left_shoulder");
    EXPECT_EQ(play.scene().name(), "quests");
    play.back();
    EXPECT_EQ(play.scene().name(), "pause");
}

INSTANTIATE_TEST_SUITE_P(Interface, EachDevice,
                         testing::Values(Device::keyboard, Device::gamepad, Device::mouse, Device::touch));

TEST(Screens, ThePauseMenuListsThePagesInTheOrderOfTheirTabs) {
    Visitor play("wood");
    play.read_on();
    play.pause();
    int row = 0;
    for (const char* page :
         {"butai.bag", "butai.equipment", "knacks.title", "forge.title", "butai.quests", "butai.map"}) {
        EXPECT_EQ(play.row_of(page), ++row) << page;
    }
}

TEST(Screens, TheMapZoomsInAndOut) {
    Visitor play("wood");
    play.read_on();
    play.pause();
    play.choose("butai.map");
    play.step(30);
    const auto beside_the_map = [&] { return play.picture().at(120, 100); };
    const Color paper = beside_the_map();
    play.press("key:up", "pad:up");
    EXPECT_NE(beside_the_map(), paper);
    play.press("key:down", "pad:down");
    EXPECT_EQ(beside_the_map(), paper);
}

TEST(Screens, TheForgesButtonWorksInADropAndAfterABlow) {
    Visitor play("wood");
    play.read_on();
    play.give("drop");
    const auto opens = [&] {
        play.tap("forge");
        if (!play.comes_to("knacks", 20)) return false;
        play.step(10);
        play.back();
        return true;
    };
    play.tap("drop");
    for (int press = 0; press < 8; ++press, play.step(3)) EXPECT_TRUE(opens()) << press;
    play.step(61);
    ASSERT_TRUE(play.hero().hurt(1, play.anchor()));
    EXPECT_TRUE(opens());
}

TEST(Screens, APageOfItsOwnMaterialLeavesTheThemeAsItWas) {
    Visitor play("village");
    const Theme& theme = play.game().service<Theme>();
    const Name plain = theme.panel.picture.image;
    std::set<Name> panels{plain};
    play.pause();
    for (const char* page : {"butai.bag", "butai.quests", "butai.map", "butai.options", "butai.save"}) {
        play.choose(page);
        play.picture();
        EXPECT_TRUE(panels.insert(theme.panel.picture.image).second) << page;
        play.back();
        EXPECT_EQ(theme.panel.picture.image, plain) << page;
    }
    EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{});
}

TEST(QuestLog, CountsTheDens) {
    Visitor play("wood");
    play.game().state<Variables>().set("den_2", true);
    const Phrase words = quest_words(play.game(), {"oil", "dens"});
    EXPECT_TRUE(words.in(play.game().service<Strings>()).text.starts_with("A Light by Dusk: 1 of 3\nFollow the drips"));
}

TEST(QuestLog, EachStepHasItsWordsItsFlagAndItsGoal) {
    Visitor play("home");
    const DialogueRunner script(*script_of(play.game()), play.game().state<Variables>(), play.game().random(),
                                {.vocabulary = &play.game().service<Vocabulary>()});
    std::set<std::string> raised{""};
    std::set<std::string> goals;
    std::set<std::string> maps;
    for (const Item& step : story_steps(play.game())) maps.insert(step.text("map"));
    for (const std::string& map : maps) {
        Visitor there(map.c_str());
        for (const MapObject& object : there.place().objects()) {
            raised.insert(object.get("flag", ""));
            goals.insert(map + ' ' + object.name());
        }
    }
    for (const Item& step : story_steps(play.game())) {
        EXPECT_TRUE(play.game().service<Strings>().has("lead." + step.id)) << step.id;
        EXPECT_TRUE(goals.contains(step.text("map") + ' ' + step.text("goal"))) << step.id;
        if (raised.contains(step.text("until"))) continue;
        EXPECT_NO_THROW(script.variable(step.text("until"))) << step.id;
    }
}

TEST(QuestLog, LeadsToTheNextDoorAndTellsOfEachNewStep) {
    Visitor play("cliffs_cove");
    play.read_on();
    const auto leads_to = [&](const char* name) {
        return distance(lead_in(play.place()).value().point.value(), play.place().object(name).bounds().center()) < 1;
    };
    EXPECT_TRUE(leads_to("postman"));
    play.game().state<Variables>().set("met_postman", true);
    EXPECT_TRUE(leads_to("to_wreck"));
    const auto& strings = play.game().service<Strings>();
    EXPECT_TRUE(
        play.until([&] { return Notices::of(play.place()).shown().in(strings).text == strings.text("lead.wreck"); }));
    play.game().state<Quests>().set_stage("oil", "light_lamp");
    EXPECT_TRUE(leads_to("to_wood_hollow"));
}

TEST(Hud, FadesWhileSheIsBehindIt) {
    Visitor play("village");
    play.step(30);
    const Color plain = play.picture().at(60, 16);
    play.place().scroller().pan_to(play.hero().center() + Vec2{240, 150}, 0);
    play.step(30);
    EXPECT_NE(play.picture().at(60, 16), plain);
    play.place().scroller().pan_back(0);
    play.step(30);
    EXPECT_EQ(play.picture().at(60, 16), plain);
}

/// In the square, with nothing but one of `item`.
struct Carrying : Visitor {
    explicit Carrying(const char* item) : Visitor("village") {
        bag() = {};
        give(item);
        step();
    }
};

TEST(Provisions, ComeToHandBeforeTheLantern) {
    Visitor play("village");
    play.bag() = {};
    play.step();
    play.give("lantern");
    play.give("grilled_fish");
    play.step();
    EXPECT_EQ(play.game().state<Gear>().in_hand, "grilled_fish");
}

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

}  // namespace
}  // namespace isle
