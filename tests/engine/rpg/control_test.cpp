// Menus, talks and journeys in every order: each does what was asked, and the hero gets the controls back.
#include <gtest/gtest.h>

#include "butai/core/files.hpp"
#include "butai/dialogue/vocabulary.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/player.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/scene/act.hpp"
#include "butai/testing/rehearsal.hpp"
#include "butai/ui/menu_screen.hpp"
#include "support/errors.hpp"
#include "support/maps.hpp"

namespace butai::test {
namespace {

using Lines = std::vector<std::string>;

struct Isle : MapScene {
    using MapScene::MapScene;
    void set_up() override {
        MapScene::set_up();
        arrive(spawn<Player>(Vec2{}, Sprite{.size = {32, 32}}, Rect{0, 0, 32, 32}));
    }
};

std::string with_three_maps(const TempFolder& folder) {
    for (const std::string name : {"home", "cave", "peak"}) folder.write("maps/" + name + ".tmx", tmx(20, 20, ""));
    folder.write("dialogue/all.yarn",
                 "title: Hello\n---\nHello.\n===\n"
                 "title: Ferry\n---\nAll aboard.\n<<warp cave>>\n===\n"
                 "title: Tour\n---\nCome.\n<<warp cave>>\n<<note>>\nA cave.\n<<cut peak>>\n<<note>>\nA peak.\n===\n"
                 "title: Ask\n---\nWell?\n-> Yes.\n    Good.\n-> No.\n===\n"
                 "title: Walk\n---\n<<walk>>\nHere.\n===\n");
    return folder.path();
}

class Control : public ::testing::Test {
protected:
    Control() {
        travel.use<Isle>();
        travel.start({.map = "home"});
        auto& words = game.service<Vocabulary>();
        words.command("warp", [this](const std::string& to) { travel.go({.map = to}); });
        words.command("cut", [this](const std::string& to) { travel.start({.map = to}); });
        words.command("note", [this] { notes.push_back(map()); });
        words.command("walk", [this](const Resume& resume) { hero().run("walk", act::after(40, resume)); });
    }
    MapScene& field() { return dynamic_cast<MapScene&>(*game.scenes().front()); }
    std::string map() { return files::stem_of(field().entrance().map); }
    Player& hero() { return *field().first<Player>(); }
    /// Does `work` inside the next step, as a handler would.
    void in_a_step(std::function<void()> work) {
        game.scenes().back()->run(act::call(std::move(work)));
        play.step();
    }

    TempFolder folder;
    Lines notes;
    Rehearsal play{Size{640, 360}, {.assets = with_three_maps(folder)}};
    Game& game = play.game();
    Travel& travel = game.service<Travel>();
};

TEST_F(Control, WhatIsAskedRightAfterClosingAMenuGoesToTheGame) {
    Menu& menu = open_menu(game);
    in_a_step([&] {
        menu.close();
        EXPECT_EQ(&game.scene(), &field());
        travel.go({.map = "cave"});
        talk(menu.scene(), "Hello");
    });
    EXPECT_EQ(play.read_dialogue(), Lines{"Hello."});
    EXPECT_EQ(map(), "cave");
}

TEST_F(Control, WhatIsAskedRightBeforeClosingAMenuIsNotLostWithIt) {
    Menu& menu = open_menu(game);
    in_a_step([&] {
        travel.go({.map = "cave"});
        talk(game.scene(), "Hello");
        menu.close();
    });
    EXPECT_EQ(play.read_dialogue(), Lines{"Hello."});
    EXPECT_EQ(map(), "cave");
}

TEST_F(Control, ClosingAMenuRemovesItsOwnSceneAndNoOther) {
    Menu& below = open_menu(game);
    Menu& above = open_menu(game);
    below.close();
    EXPECT_EQ(game.scenes(), (std::vector<Scene*>{&field(), &above.scene()}));
    in_a_step([&] {
        game.start<Scene>("title");
        above.close();
    });
    ASSERT_TRUE(game.running());
    EXPECT_EQ(game.scene().name(), "title");
}

TEST_F(Control, AMenuThatIsReleasedTakesItsScreenAlong) {
    open_menu(game).release();
    play.step();
    EXPECT_EQ(game.scenes().size(), 1U);
}

TEST_F(Control, HoldsNestAndEndInAnyOrder) {
    Player::Hold first = hero().hold();
    std::optional second = hero().hold();
    first.release();
    hero().set_active(true);
    EXPECT_FALSE(hero().active());
    second.reset();
    EXPECT_TRUE(hero().active());
}

TEST_F(Control, TheEndOfATalkLeavesTheGamesOwnSwitchAlone) {
    talk(field(), "Hello");
    play.step(2);
    hero().set_active(false);
    play.read_dialogue();
    EXPECT_FALSE(hero().active());
}

TEST_F(Control, TheEndOfATalkDoesNotFreeTheHeroDuringAJourney) {
    talk(field(), "Ferry");
    play.read_dialogue();
    ASSERT_TRUE(travel.under_way());
    EXPECT_FALSE(hero().active());
    play.step(30);
    EXPECT_EQ(map(), "cave");
    EXPECT_TRUE(hero().active());
}

TEST_F(Control, EveryoneWhoAsksForATalkIsToldOfItsEnd) {
    int told = 0;
    for (int i = 0; i < 2; ++i) talk(field(), "Hello", [&] { ++told; });
    EXPECT_EQ(play.read_dialogue(), Lines{"Hello."});
    EXPECT_EQ(told, 2);
}

TEST_F(Control, ATalkGoesOnInEachMapThatItLeadsTo) {
    const Handle<Actor> guide = field().spawn<Actor>();
    talk(field(), "Tour", [&] { notes.emplace_back(guide ? "the guide hears" : "the guide is gone"); });
    EXPECT_EQ(play.read_dialogue(), (Lines{"Come.", "A cave.", "A peak."}));
    EXPECT_EQ(notes, (Lines{"cave", "peak", "the guide hears"}));
    EXPECT_FALSE(guide);
    EXPECT_TRUE(hero().active());
}

TEST_F(Control, AQuestionIsStillOpenAfterAChangeOfMap) {
    talk(field(), "Ask");
    play.read_dialogue();
    travel.start({.map = "cave"});
    EXPECT_FALSE(hero().active());
    play.choose("Yes.");
    EXPECT_EQ(play.read_dialogue(), Lines{"Good."});
}

TEST_F(Control, AGreetingThatNeverBeganStaysWithItsMap) {
    struct Greeting : Isle {
        using Isle::Isle;
        void set_up() override {
            Isle::set_up();
            talk(*this, "Hello");
        }
    };
    game.start<Greeting>("home");
    travel.start({.map = "cave"});
    EXPECT_TRUE(hero().active());
}

TEST_F(Control, ANewGameEndsATalk) {
    bool finished = false;
    talk(field(), "Hello", [&] { finished = true; });
    play.step(2);
    game.states().reset();
    travel.start({.map = "cave"});
    play.step();
    EXPECT_EQ(DialogueBox::in(field()), nullptr);
    EXPECT_FALSE(finished);
}

TEST_F(Control, ATalkDoesNotWaitForAnActionThatIsGone) {
    talk(field(), "Walk");
    play.step(2);
    hero().stop("walk");
    play.step(2);
    EXPECT_NE(DialogueBox::in(field())->line(), nullptr);
}

TEST_F(Control, AJourneyThatIsAskedForDuringAnotherFollowsIt) {
    travel.go({.map = "cave"});
    travel.go({.map = "cave"});
    travel.go({.map = "peak"});
    play.step_until("the cave", [&] { return map() == "cave"; }, 20);
    EXPECT_FALSE(hero().active());
    play.step_until("the peak", [&] { return map() == "peak"; }, 20);
    EXPECT_FALSE(travel.under_way());
}

TEST_F(Control, AJourneyThatIsAskedForAfterAStartLeavesTheNewScene) {
    travel.go({.map = "home"});
    in_a_step([&] {
        travel.start({.map = "cave"});
        travel.go({.map = "peak"});
    });
    play.step(60);
    EXPECT_EQ(map(), "peak");
}

TEST_F(Control, AJourneyThatFailsGivesTheControlsBack) {
    travel.go({.map = "cave", .spot = "nowhere"});
    EXPECT_ERROR(play.step(30), "nowhere");
    play.step();
    EXPECT_EQ(map(), "home");
    EXPECT_TRUE(hero().active());
}

TEST_F(Control, ADoorThatIsEnteredInTheFirstStepLeadsOn) {
    folder.write("maps/porch.tmx",
                 tmx(20, 20,
                     object_layer("<object id='1' name='start' x='84' y='100'/>"
                                  "<object id='2' class='Door' x='100' y='80' width='16' height='40'>" +
                                  property("map", "string", "cave") + "</object>")));
    travel.start({.map = "porch"});
    play.hold("right");
    play.step(30);
    EXPECT_EQ(map(), "cave");
}

TEST_F(Control, AWalkByPointerGoesThroughThePlayersWish) {
    struct Hexed : Player {
        using Player::Player;
        Vec2 wish(const PlayerInput& input) override { return Player::wish(input) * pace; }
        float pace = 0;
    };
    auto& hexed = game.start<Scene>().spawn<Hexed>(Vec2{100, 100}, Sprite{.size = {32, 32}});
    for (const float pace : {0.0F, 0.5F}) {
        hexed.pace = pace;
        play.point_at({400, 118});
        play.tap_button("mouse:left");
        play.step(10);
        EXPECT_NEAR(hexed.movement().x, 2 * pace, 0.01);
        EXPECT_EQ(hexed.destination().has_value(), pace > 0);
    }
}

class RandomRequests : public Control, public ::testing::WithParamInterface<int> {
protected:
    void request(Random& random) {
        const char* const maps[] = {"home", "cave", "peak"};
        const char* const nodes[] = {"Hello", "Ferry", "Tour", "Ask", "Walk"};
        switch (random.between(0, 10)) {
            case 0: menus_.emplace_back(open_menu(game, {.title = Phrase::plain("Pause")})); break;
            case 1:
                menus_.emplace_back(confirm(game, Phrase::plain("Sure?"), [this] { travel.go({.map = "cave"}); }));
                break;
            case 2:
                if (const auto menu = pick(menus_, random)) menu->close();
                break;
            case 3: talk(game.scene(), nodes[random.between(0, 4)], [] {}); break;
            case 4: talk(field(), nodes[random.between(0, 4)]); break;
            case 5: travel.go({.map = maps[random.between(0, 2)]}); break;
            case 6: travel.start({.map = maps[random.between(0, 2)]}); break;
            case 7:
                cards_.emplace_back(game.push<Scene>("card"))->set_below(static_cast<Below>(random.between(0, 2)));
                break;
            case 8:
                if (const auto card = pick(cards_, random)) game.pop(*card);
                break;
            case 9:
                field().run(act::after(random.between(1, 40), [hold = hero().hold()]() mutable { hold.release(); }));
                break;
            default: field().hit_stop(random.between(0, 5));
        }
    }

    /// Reads on, answers and closes, as a person who wants to get back to the game.
    void press_on() {
        if (game.scene().name() == "card") game.pop();
        play.tap(dynamic_cast<MenuScreen*>(&game.scene()) != nullptr ? "cancel" : "action");
        play.step();
    }

private:
    template <class T>
    static Handle<T> pick(const std::vector<Handle<T>>& all, Random& random) {
        return all.empty() ? Handle<T>() : all[all.size() - 1 - random.between(0, std::min<int>(2, all.size() - 1))];
    }

    std::vector<Handle<Menu>> menus_;
    std::vector<Handle<Scene>> cards_;
};

TEST_P(RandomRequests, AlwaysComeBackToAHeroWhoCanMove) {
    Random random(GetParam());
    for (int round = 0; round < 25; ++round) {
        for (int burst = random.between(1, 8); burst > 0; --burst) {
            const auto requests = [this, seed = random.next()] {
                Random own(seed);
                for (int i = own.between(1, 4); i > 0; --i) request(own);
            };
            random.chance(0.5F) ? requests() : in_a_step(requests);
            if (random.chance(0.3F)) play.tap("action");
            play.step(random.between(0, 20));
        }
        int calm = 0;
        for (int presses = 0; calm < 25; ++presses) {
            ASSERT_TRUE(game.running()) << round;
            ASSERT_LT(presses, 2000) << round;
            press_on();
            calm = game.scenes().size() == 1 && hero().active() && !field().fading() ? calm + 1 : 0;
        }
        const Vec2 before = hero().position();
        const Name way = before.x > 140 ? "left" : "right";
        play.hold(way);
        play.step(3);
        play.let_go(way);
        ASSERT_NE(hero().position(), before) << round;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRequests, ::testing::Range(1, 9));

}  // namespace
}  // namespace butai::test
