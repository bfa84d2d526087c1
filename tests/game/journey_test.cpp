// Where the game goes on from: after a door, a defeat, a bell, an old save and the ending.

#include <butai/dialogue/variables.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/local_map.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/save/saves.hpp>

#include "support/places.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

TEST(Journey, ADoorAutosavesAndDefeatReturnsToItWithAllThatWasFound) {
    Visitor play("home");
    play.read_on();
    play.step(2);
    EXPECT_EQ(play.game().service<Saves>().slot(Saves::autosave).summary.place, "place.home") << "a quest has begun";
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
        play.put_hero(bell + Vec2{0, 24});
        play.wound(3);
        play.put_hero(bell + Vec2{0, 24});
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
    EXPECT_EQ(play.game().state<Gear>().in_hand, "lantern");
    EXPECT_EQ(play.game().state<Journey>().steps, 6);
    EXPECT_EQ(play.game().states().to_value().find("journey"), nullptr);
}

TEST(Journey, ASaveOfVersion2ContinuesWhereSheStood) {
    Visitor play("");
    auto& saves = play.game().service<Saves>();
    saves.use_folder(butai::test::source_path("tests/fixtures/saves/anchor-isle-2"));
    saves.load("1", play.game().states());
    saves.assign(Saves().to_value());
    const Journey saved = play.game().state<Journey>();
    resume_journey(play.game());
    EXPECT_EQ(play.game().state<Journey>().place(), "wood");
    EXPECT_EQ(play.game().state<Quests>().stage("oil"), "dens");
    EXPECT_TRUE(play.game().state<Variables>().flag("den_1"));
    EXPECT_TRUE(play.game().state<Explored>().seen(saved.checkpoint.map, saved.stood.value().at));
    // An edit to the wood sends her back to where she came in.
    EXPECT_AT(play.hero().center(), play.place().continued() ? saved.stood->at : play.place().arrival());
}

TEST(Journey, AFightWithBellbackIsTakenUpFromTheDoor) {
    Visitor play("lair");
    play.read_on();
    const Vec2 door = play.hero().center();
    play.put_hero(door + Vec2{60, -40});
    play.step(2);
    play.game().audio().stop_music();
    resume_journey(play.game());
    EXPECT_AT(play.hero().center(), door);
    play.read_on();
    play.step(2);
    EXPECT_EQ(play.game().audio().music(), Name("music/boss.ogg"));
}

TEST(Journey, AFlightIsNoPlaceToGoOnFrom) {
    Visitor play("cliffs");
    play.read_on();
    play.step(2);
    const Vec2 ground = play.hero().center();
    play.hero().fly_to(ground + Vec2{0, -200}, 4);
    play.step(20);
    ASSERT_TRUE(play.hero().flying());
    EXPECT_AT(play.game().state<Journey>().stood.value().at, ground);
}

TEST(Ending, RingsTheBellRollsTheCreditsAndCanBeContinued) {
    Visitor play("lighthouse_top");
    play.read_on();
    play.give("lamp_oil");
    play.give("bell");
    talk(play.scene(), "Ending");
    for (int i = 0; i < 3000 && play.scene().name() != "credits"; ++i) play.confirm();
    ASSERT_EQ(play.scene().name(), "credits");
    EXPECT_EQ(heard(play, "bell"), 3);
    ASSERT_TRUE(play.comes_to("title", 3000));
    play.choose("butai.title.continue");
    ASSERT_TRUE(play.comes_to_a_place());
    EXPECT_TRUE(play.game().state<Quests>().finished("oil"));
    EXPECT_TRUE(play.game().state<Journey>().ended);
    EXPECT_TRUE(play.hero().active());
}

}  // namespace
}  // namespace isle
