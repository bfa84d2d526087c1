#include <gtest/gtest.h>

#include <butai/dialogue/variables.hpp>
#include <butai/formats/json.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/local_map.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/pause_screen.hpp>
#include <butai/kit/quest_screen.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/save/settings.hpp>
#include <butai/ui/theme.hpp>

#include "tale.hpp"

namespace butai::test {
namespace {

class Mill : public Tale {
public:
    Mill() {
        write("items.csv", "id\ncoin\napple\n");
        write("quests.csv",
              "id,text,count,goal\n"
              "mill,The Silent Mill\n"
              "mill.apples,Bring the miller three apples.,apple,3\n"
              "mill.rats,Chase the rats.,$rat_1 $rat_2 $more_rats,4\n");
        node("Miller",
             "<<declare $rat_1 = false>>\n<<declare $rat_2 = false>>\n<<declare $more_rats = 1>>\n"
             "<<quest mill apples>>\n<<quest mill rats>>");
    }
};

std::string words_of(Rehearsal& play, const Quest& quest) {
    return kit::quest_words(play.game(), quest).in(play.game().service<Strings>()).text;
}

TEST(KitQuests, AreWrittenInPlainWordsAndCountItemsAndVariables) {
    const Mill tale;
    EXPECT_EQ(tale.faults(Tale::set_up), "");
    Rehearsal play = tale.begin();
    play.game().state<Quests>().finish("lost_cat");
    play.game().state<Quests>().set_stage("mill", "apples");
    play.game().state<Inventory>().grant(kit::items_of(play.game()).at("apple"), 7);
    play.game().state<Variables>().set("rat_2", true);
    EXPECT_EQ(words_of(play, {"mill", "rats"}), "The Silent Mill: 2 of 4\nChase the rats.");
    play.tap("menu");
    play.choose("Quests");
    EXPECT_EQ(rows_of(play), "The Silent Mill: 3 of 3\nBring the miller three apples.|Lost cat (done)");
    EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{});
}

TEST(KitQuests, AndPlacesAreTranslatedByTablesThatComeLater) {
    const Mill tale;
    tale.write("maps/room.tmx", tmx(40, 30, property("title", "string", "Mill Yard")));
    Rehearsal plain = tale.begin();
    EXPECT_EQ(kit::place_name(place_of(plain)), "Mill Yard");

    tale.write("text/names.csv", "key,en,ja\nquest.mill,The Mill,水車小屋\nplace.room,Yard,庭\n");
    Rehearsal play = tale.begin();
    play.game().service<Strings>().set_language("ja");
    EXPECT_EQ(words_of(play, {"mill", "apples"}), "水車小屋：0/3\nBring the miller three apples.");
    EXPECT_EQ(kit::journey_summary(play.game()).place, "place.room");
}

TEST(KitQuests, ACounterThatMovesShowsANoticeForAWhile) {
    const Mill tale;
    Rehearsal play = tale.begin();
    play.game().state<Quests>().set_stage("mill", "apples");
    play.step(400);
    const auto top_middle = [&] { return play.picture().at(320, 12); };
    const Color bare = top_middle();
    play.game().state<Inventory>().grant(kit::items_of(play.game()).at("apple"));
    play.step(40);
    EXPECT_NE(top_middle(), bare);
    play.step(150);
    EXPECT_EQ(top_middle(), bare);
}

TEST(KitScreens, TheCheckNamesEachWrongRowWithItsLine) {
    const Tale tale;
    tale.write("game.csv", "id,value\nfirst_map,rom\ntitle_picture,sky.png\ntitle_music,game.csv\nshow_hearts,maybe\n");
    tale.write("quests.csv",
               "id,text,count,goal,txet\n"
               "mill,Mill,coin,2\n"
               "mill.a,A,coins,2\n"
               "mill.b,B,$rat,2\n"
               "mill.c,C,coin\n"
               "mill.d,D,coin,1.5\n"
               "mill.fetsh,E\n");
    tale.node("Miller", "<<set $rats to 1>>\n<<quest mill fetch>>\n<<ending now>>");
    const std::string faults = tale.faults(Tale::set_up);
    for (const char* fault :
         {"game.csv:2: \"first_map\" is wrong: there is no map \"rom\"", "game.csv:3: \"title_picture\" is wrong",
          "game.csv:4: \"title_music\" is wrong", "game.csv:5: ", "quests.csv:1: there is no column \"txet\"",
          "quests.csv:2: a counter belongs to a stage", "quests.csv:3: there is no item \"coins\"; did you mean",
          "quests.csv:4: the dialogue neither declares nor sets $rat;", "quests.csv:5: this \"count\" needs a \"goal\"",
          "quests.csv:6: the \"goal\" must be a whole number",
          "Miller.yarn:4: quests.csv has no row \"mill.fetch\"; did you mean \"mill.fetsh\"", "Miller.yarn:5: "}) {
        EXPECT_NE(faults.find(fault), std::string::npos) << fault << " is not in\n" << faults;
    }
}

TEST(KitScreens, ThePauseMenuOffersWhatTheGameHas) {
    const Tale tale;
    Rehearsal bare = tale.begin();
    bare.tap("menu");
    EXPECT_EQ(rows_of(bare), "Resume|Items|Map|Options|Save|Quit to title");
    bare.game().push<kit::QuestScreen>();
    EXPECT_EQ(rows_of(bare), "No quests yet.");

    tale.write("items.csv", "id,slot\ncoin\nsword,weapon\n");
    tale.node("Errand", "<<quest mill find>>\nGo.");
    Rehearsal play = tale.begin();
    talk(play.scene(), "Errand");
    play.step(5);
    play.tap("menu");
    play.step(2);
    EXPECT_EQ(rows_of(play), "Resume|Skip conversation|Items|Equipment|Quests|Map|Options|Quit to title");

    talk(play.game().start<Scene>("prologue"), "Errand");
    play.step(5);
    play.tap("menu");
    play.step(2);
    EXPECT_EQ(rows_of(play), "Resume|Skip conversation|Options|Quit to title");
}

TEST(KitScreens, AGamesOwnScreensAndThemeWin) {
    struct OwnPause : kit::PauseScreen {
        void add_pages() override { menu().add(ui::Button("Recipes")); }
    };
    const Tale tale;
    Rehearsal play = tale.begin({640, 360}, [](Game& game) {
        game.service<Theme>().panel.fill = colors::black;
        game.service<Theme>().sounds.move = "sounds/coin.wav";
        game.service<kit::Screens>().pause = [](Services& services) { services.push<OwnPause>(); };
        Tale::set_up(game);
    });
    const auto& theme = play.game().service<Theme>();
    EXPECT_TRUE(theme.panel.picture.image.empty());
    EXPECT_EQ(theme.sounds.move, Name("sounds/coin.wav"));
    EXPECT_EQ(theme.cursor.image, Name("ui/cursor.png"));
    play.tap("menu");
    EXPECT_EQ(rows_of(play), "Resume|Recipes|Options|Save|Quit to title");
    play.choose("Options");
    play.choose("Dash");
    play.tap("cancel");
    play.choose("Resume");
    play.step();
    EXPECT_EQ(place_of(play).hero().controls.dash, Dash::hold);
}

TEST(KitScreens, TheTitleShowsItsPictureAndPlaysItsMusic) {
    const Tale tale;
    const Color teal = Color::hex(0x008080);
    Picture(16, 16, teal).write(tale.path("sky.png"));
    tale.write("game.csv", "id,value\ntitle_picture,sky.png\ntitle_music,sounds/save.wav\n");
    Rehearsal play = tale.title();
    play.step(30);
    EXPECT_EQ(play.picture().at(639, 359), teal);
    EXPECT_EQ(play.sounds(), std::vector<std::string>{"sounds/save.wav"});
    EXPECT_EQ(rows_of(play), "New game|Continue|Load|Options|Quit");
}

TEST(KitScreens, FitOtherViewsAndOpenByTouch) {
    for (const Size view : {Size{320, 240}, Size{960, 540}}) {
        const Mill tale;
        Rehearsal play = tale.title(view);
        const auto expect_inside = [&] {
            const Rect area = play.actor<Menu>().area();
            EXPECT_TRUE(area.x >= 0 && area.y >= 0 && area.right() <= view.width && area.bottom() <= view.height)
                << play.scene().name() << " " << area;
        };
        expect_inside();
        Tale::enter(play, "New game");
        play.game().state<Quests>().set_stage("mill", "apples");
        for (const Vec2 at : {view.half(), Vec2{view.width - 30, 30}}) {
            play.touch(at);
            play.step();
            play.lift();
            play.step(2);
        }
        ASSERT_EQ(play.scene().name(), "pause");
        for (const char* page : {"Quests", "Map", "Options"}) {
            play.choose(page);
            expect_inside();
            play.tap("cancel");
        }
    }
}

TEST(KitScreens, TheEndingRollsTheCreditsAndCanBeContinued) {
    const Tale tale(thing("Trigger", "finale", {300, 60}, {}, {80, 80}));
    tale.node("Finale", "<<ending>>");
    tale.write("credits.txt", "# Story\nThe miller\n\nThanks to the rats\n");
    Rehearsal play = tale.begin();
    put_hero(play, {340, 100});
    comes_to(play, "credits");
    play.hold("action");
    comes_to(play, "title");
    play.let_go("action");
    Rehearsal later = tale.resume();
    later.step(90);
    EXPECT_TRUE(later.game().state<kit::Journey>().ended);
    EXPECT_EQ(feet(later), (Vec2{340, 100}));
    EXPECT_TRUE(place_of(later).hero().active());
}

TEST(KitScreens, EachIsHandedToTheGameToDress) {
    const Tale tale;
    std::string names;
    Rehearsal play = tale.begin({640, 360}, [&](Game& game) {
        kit::set_up(game);
        game.service<kit::Screens>().dress = [&](Scene& screen) { names += screen.name() + " "; };
        kit::start(game);
    });
    play.tap("menu");
    for (const char* page : {"Items", "Map", "Options", "Save"}) {
        play.choose(page);
        play.step();
        play.tap("cancel");
    }
    EXPECT_EQ(names, "title pause items map options save ");
}

TEST(KitSlotBadges, ShowTheHeartsOfASaveAndLeaveOutWhatIsNotAsTheKitWroteIt) {
    const Tale tale;
    Rehearsal play = tale.begin();
    const auto shown_with = [&](const Value& extra) {
        play.game().service<Saves>().save_and_wait("1", play.game().states(), {.extra = extra});
        play.choose("Save");
        const Picture shown = play.picture();
        const Rect slot = play.actor<Menu>().area_of(0);
        play.step();
        play.tap("cancel");
        return shown.at(static_cast<int>(slot.x) + 112, static_cast<int>(slot.y) + 12);
    };
    const Value written = kit::journey_summary(play.game()).extra;
    EXPECT_EQ(written.at("life").as_int(), place_of(play).hero().life().value());
    play.tap("menu");
    const Color bare = shown_with({});
    EXPECT_NE(shown_with(written), bare);
    EXPECT_EQ(shown_with(parse_json(R"({"life": "all", "full_life": -4, "items": [7, "no_such_item"]})")), bare);
    EXPECT_EQ(shown_with(parse_json("[1]")), bare);
}

TEST(KitLocalMap, FillsInAsTheHeroWalksAndIsSavedCompactly) {
    const Tale tale;
    tale.write("maps/room.tmx",
               tmx(4000, 4000, object_layer(thing("Spot", "start", Tale::start)), "backgroundcolor='#40a040'"));
    const Vec2 far{60000, 50000};
    Rehearsal play = tale.begin();
    const auto seen = [](Rehearsal& in, Vec2 at) { return in.game().state<kit::Explored>().seen("maps/room.tmx", at); };
    EXPECT_TRUE(seen(play, {380, 250}));
    EXPECT_FALSE(seen(play, far));
    put_hero(play, far);
    EXPECT_LE(to_value(play.game().state<kit::Explored>()).at("maps").at("maps/room.tmx").as_list().size(), 14U);
    play.finish();

    Rehearsal later = tale.resume();
    EXPECT_TRUE(seen(later, {380, 250}));
    EXPECT_FALSE(seen(later, {1000, 1000}));
    later.tap("menu");
    later.choose("Map");
    const Picture shown = later.picture();
    const Vec2 middle = later.actor<Menu>().area_of(0).center();
    const int x = static_cast<int>(middle.x);
    const int y = static_cast<int>(middle.y) - 11;
    EXPECT_EQ(shown.at(x + 15, y), Color::hex(0x40A040));
    EXPECT_EQ(shown.at(x + 100, y), Color::hex(0x181F39));

    kit::Explored broken;
    EXPECT_THROW(from_value(parse_json(R"({"maps": {"room": [1]}})"), broken), Error);
}

}  // namespace
}  // namespace butai::test
