// What keeps play smooth in every place: saving, slipping past things, seeing who speaks, and leaving a talk.
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/local_map.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/ui/theme.hpp>
#include <filesystem>
#include <fstream>

#include "enemies/den.hpp"
#include "interface/chart_screen.hpp"
#include "isle_options.hpp"
#include "things/rock.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

void send_enemies_away(Playing& play) {
    for (Actor& enemy : play.place().all("enemy")) enemy.release();
}

void go_back_to_before_the_keepers_call(Visitor& play) {
    play.bag().remove("anchor");
    play.game().state<Variables>().set("has_anchor", false);
    play.game().state<Quests>().set_stage("oil", "see_keeper");
    play.step(70);
}

// Drops all that is not on the disk, as a crash does.
void crash_and_continue(Playing& play) {
    play.game().states().reset();
    play.game().service<Saves>().load(Saves::autosave, play.game().states());
    resume_journey(play.game());
    play.step(2);
}

TEST(Autosave, KeepsTheAnchorAndWhereSheStoodThoughShePassedNoDoor) {
    Visitor play("village");
    go_back_to_before_the_keepers_call(play);
    play.put_hero(play.place().object("keeper_call").bounds().center());
    play.step(70);
    const Vec2 stood = play.hero().center();
    crash_and_continue(play);
    EXPECT_TRUE(play.bag().has("anchor"));
    EXPECT_AT(play.hero().center(), stood);
}

TEST(Autosave, KeepsABrokenDen) {
    Visitor play("wood");
    play.read_on();
    Den& den = *play.place().actor_named("den_3")->as<Den>();
    const Handle<Den> standing = den;
    play.step(70);
    for (int blow = 0; blow < 20 && standing && !den.life().dead(); ++blow) {
        deal(den, {.kind = Blow::Kind::pound});
        deal(den, {.kind = Blow::Kind::blast, .damage = 3, .direction = {1, 0}});
        play.step(40);
    }
    ASSERT_TRUE(play.until([&] { return play.game().state<Variables>().flag("den_3"); }));
    play.read_on();
    play.step(70);
    play.read_on();
    crash_and_continue(play);
    EXPECT_TRUE(play.game().state<Variables>().flag("den_3"));
}

TEST(Slipping, TakesHerRoundARockFromEverySideWhereverSheMeetsIt) {
    for (const auto& [key, way] :
         {std::pair{"up", Vec2{0, -1}}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}) {
        for (int aside = -12; aside <= 12; aside += 4) {
            Field field;
            const auto& rock = field.scene().spawn<Rock>(Field::middle + way * 40 + way.perpendicular() * aside);
            field.hold(key);
            field.step(70);
            EXPECT_GT(dot(field.hero.center() - rock.center(), way), 10) << key << " " << aside;
        }
    }
}

TEST(Slipping, TakesHerPastEitherPostOfTheNorthGateButNotPastASign) {
    Visitor play("village");
    play.place().switches().raise("crabs_cleared");
    play.read_on();
    const Vec2 gate = play.place().actor_named("north_gate")->center();
    for (const float aside : {-32, -26, 26, 32}) {
        play.put_hero(gate + Vec2{aside, 36});
        play.hold("up");
        EXPECT_TRUE(play.until([&] { return play.hero().center().y < gate.y - 16; }, 90)) << aside;
        play.let_go("up");
    }
    const Actor& bell = *play.place().actor_named("village_save");
    play.put_hero(bell.center() + Vec2{0, 30});
    play.hold("up");
    play.step(40);
    EXPECT_EQ(play.hero().interactable(), &bell);
}

TEST(Pushing, PutsTheAnchorAndItsMarkAwaySoThatThePlateShows) {
    Visitor play("cave_3");
    play.read_on();
    send_enemies_away(play);
    const Actor* crate = play.place().actor_named("soak_crate");
    play.put_hero(crate->center() - Vec2{25, 0});
    play.hero().face({1, 0});
    play.step(20);
    ASSERT_EQ(play.anchor().mark(), crate);
    const Picture with_it = play.picture();
    play.anchor().set_visible(false);
    EXPECT_TRUE(with_it == play.picture());
}

TEST(OpenGate, ShowsNothingBetweenItsPosts) {
    Visitor play("home");
    for (const auto& [sheet, doorway] :
         {std::pair{"sprites/gate.json", Rect{14, 0, 52, 64}}, {"sprites/gate_side.json", Rect{0, 52, 32, 40}}}) {
        const auto shows = [&, sheet = sheet, doorway = doorway](const char* tag) {
            Canvas canvas(play.game().assets(), {80, 112});
            const Picture bare = canvas.to_picture();
            canvas.draw(Sprite{.image = sheet, .frame = play.game().assets().get<Sheet>(sheet).tag(tag).from}, {});
            const Picture drawn = canvas.to_picture();
            for (int y = static_cast<int>(doorway.y); y < static_cast<int>(doorway.bottom()); ++y) {
                for (int x = static_cast<int>(doorway.x); x < static_cast<int>(doorway.right()); ++x) {
                    if (drawn.at(x, y) != bare.at(x, y)) return true;
                }
            }
            return false;
        };
        EXPECT_TRUE(shows("closed")) << sheet;
        EXPECT_FALSE(shows("open")) << sheet;
    }
}

TEST(Chart, HasAPlaceForEveryMapAndTheHollowAndTheCoveHaveTheirOwn) {
    Visitor play("cave_2");
    play.read_on();
    const auto& chart = play.game().assets().get<Sheet>("ui/map.json");
    for (const std::string& map : story_maps()) EXPECT_TRUE(chart.slice(region_of(map))) << map;
    for (const char* map : {"wood_hollow", "cliffs_cove"}) EXPECT_EQ(region_of(map), map);
    play.pause();
    play.choose("butai.map");
    EXPECT_NE(dynamic_cast<MapScreen*>(&play.scene()), nullptr) << "the cave's own map";
}

TEST(DialogueBoxes, CoverNeitherTheKeeperNorBellback) {
    for (const auto& [map, name, character] :
         {std::array{"village", "keeper", "Keeper"}, {"lair", "bellback", "Bellback"}}) {
        Visitor play(map);
        if (DialogueBox::in(play.place()) == nullptr) {
            go_back_to_before_the_keepers_call(play);
            play.hero().set_position(play.place().object("keeper_call").bounds().center());
            play.step(3);
        }
        int lines = 0;
        const Handle<DialogueBox> box = DialogueBox::in(play.place());
        const std::string_view speaker = character;
        while (lines < 2 && play.until([&] { return !box || (box->line() != nullptr && !box->typing()); }) && box &&
               box->options().empty()) {
            const Rect view = play.place().scroller().view();
            const Vec2 in_the_world = play.place().actor_named(name)->center() - Vec2{0, 12};
            // A line may be said over a view of what it is about.
            if (box->line()->character == speaker && view.contains(in_the_world)) {
                ++lines;
                const Vec2 chest = in_the_world - view.top_left();
                const Color with_it = play.picture().at(static_cast<int>(chest.x), static_cast<int>(chest.y));
                box->set_visible(false);
                EXPECT_EQ(play.picture().at(static_cast<int>(chest.x), static_cast<int>(chest.y)), with_it) << name;
                box->set_visible(true);
            }
            box->advance();
        }
        EXPECT_EQ(lines, 2) << name;
    }
}

// A talk may lead to a game or a journey: that is no purchase either.
TEST(EveryVillager, SellsNothingToAPlayerWhoOnlyTapsThroughTheTalk) {
    for (const std::string& map : story_maps()) {
        const auto count = std::ranges::distance(Visitor(map).place().all<Villager>());
        for (int index = 0; index < count; ++index) {
            Visitor play(map);
            play.read_on();
            play.bag().grant(items_of(play.game()).at("coin"), 200);
            const int coins = play.bag().count("coin");
            std::ranges::next(play.place().all<Villager>().begin(), index)->emit(Interact{play.hero()});
            const Handle<DialogueBox> box = DialogueBox::in(play.place());
            for (int taps = 0; taps < 120 && box; ++taps) {
                play.confirm();
                play.step(6);
            }
            EXPECT_GE(play.bag().count("coin"), coins) << map << ", villager " << index;
        }
    }
}

TEST(AnyTalk, IsLeftByEscapeAndSkip) {
    Visitor play("village");
    play.place().actor_named("granny")->emit(Interact{play.hero()});
    play.step(10);
    play.pause();
    play.choose("butai.skip");
    EXPECT_TRUE(play.until([&] { return play.hero().active(); }, 90));
}

// What stands before a colon is taken for a speaker, unless the colon has a backslash.
TEST(Words, NameNoSpeakerByAccident) {
    Visitor play("home");
    for (const auto& file : std::filesystem::directory_iterator(butai::test::source_path("assets/dialogue"))) {
        std::ifstream rows(file.path());
        for (std::string row; std::getline(rows, row);) {
            const std::size_t colon = row.find(": ");
            if (row.find("#line:") == std::string::npos || colon == std::string::npos || row[colon - 1] == '\\')
                continue;
            const std::size_t name = row.find_first_not_of(" -=>");
            EXPECT_TRUE(play.game().service<Strings>().has("speaker." + row.substr(name, colon - name))) << row;
        }
    }
}

TEST(Words, NameNoKeyToAPlayerWhoUsesTheMouse) {
    for (const Device device : {Device::mouse, Device::touch}) {
        Visitor play("village", device);
        play.confirm();
        talk(play.place(), "KeeperCall");
        play.step(2);
        const auto ink = [&](const auto& draw) {
            Canvas canvas(play.game().assets(), {160, 40});
            draw(canvas);
            const Picture picture = canvas.to_picture();
            int count = 0;
            for (int at = 0; at < 160 * 40; ++at)
                count += picture.at(at % 160, at / 160) == play.game().service<Theme>().well ? 1 : 0;
            return count;
        };
        for (const auto& [action, name] :
             {std::pair{"anchor", device == Device::mouse ? "a click" : "a tap"}, {"item", "Item"}, {"menu", "Menu"}}) {
            const StyledText icon = StyledText::icon({.button = action});
            const ButtonLabel label{name, "key:a"};
            EXPECT_EQ(ink([&](Canvas& canvas) { canvas.text(icon, {10, 10}); }),
                      ink([&](Canvas& canvas) { play.game().service<Theme>().draw_button(canvas, label, {80, 20}); }))
                << action;
        }
    }
}

}  // namespace
}  // namespace isle
