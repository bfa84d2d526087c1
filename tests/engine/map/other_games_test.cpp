#include "butai/rpg/travel.hpp"
#include "stage_set.hpp"

namespace butai {
namespace {

using namespace test;
using AnotherGamesMap = StageSet;

TEST_F(AnotherGamesMap, StartsAndNamesEachUnknownClassOnce) {
    const MapScene& scene = start(tmx(4, 4,
                                      object_layer("<object type='Vendor'/><object type='Vendor'/><object "
                                                   "type='door'/><object type='Rock' gid='2' y='16'/>")));
    EXPECT_TRUE(says(warnings(), {"a.tmx:2:", "\"Vendor\"", "\"door\"", "\"Rock\""}));
    EXPECT_EQ(play.game().assets().warnings().all().size(), 3U);
    EXPECT_EQ(scene.objects("Vendor").size(), 2U);
    EXPECT_TRUE(solid({8, 8}));
    EXPECT_EQ(play.picture().at(8, 8), (Color{128, 128, 128}));
}

TEST_F(AnotherGamesMap, AClassThatIsNearlyOursStopsItAndAllAreNamed) {
    play.game().service<ActorRegistry>().add("Chest", {});
    EXPECT_ERROR(start(tmx(1, 1, object_layer("<object type='Vendor'/><object type='Chset'/><object type='Zone'/>"))),
                 "did you mean \"Chest\"", "\"Vendor\"", "\"Zone\"");
}

TEST_F(AnotherGamesMap, PropertiesThatOnlyShareOurNamesCountAsNotSet) {
    for (const std::string type : {"string", "int", "file"}) {
        SCOPED_TRACE(type);
        std::string all;
        for (const char* name : {"music", "ambient", "draw", "solid", "floor", "fades", "facing", "light_color", "map"})
            all += property(name, type, "123456");
        for (const char* name : {"tags", "light", "light_x", "light_intensity", "spot"})
            all += property(name, "bool", "true");
        std::string objects;
        for (const char* word : {"", "Spot", "Door", "Light", "Ledge"})
            objects +=
                "<object x='32' y='32' width='8' height='8' type='" + std::string(word) + "'>" + all + "</object>";
        objects += "<object gid='2' y='64'>" + all + "</object>";
        std::string body = all;
        body += "<tileset firstgid='99'><tile id='0'>" + all + "</tile></tileset>";
        body += tile_layer("a", "2,99,0,0,0,0,0,0,0,0,0,0,0,0,0,0", all);
        body += object_layer(all + objects);
        const std::string name = folder.write(type + ".tmx", tmx(4, 4, body));
        play.game().start<MapScene>(name);
        play.step();
        EXPECT_TRUE(solid({8, 8}));
        EXPECT_TRUE(solid({8, 56}));
        EXPECT_FALSE(solid({36, 36}));
        EXPECT_EQ(play.picture().at(8, 8), (Color{128, 128, 128}));
        EXPECT_TRUE(says(warnings(), {name + ":2: the map: the property \"ambient\""}));
    }
}

TEST_F(AnotherGamesMap, MusicThatIsOnlyAMoodIsAWarning) {
    start(tmx(1, 1, property("music", "string", "busy morning")));
    EXPECT_TRUE(says(warnings(), {"a.tmx:2:", "\"music\"", "busy morning"}));
}

TEST_F(AnotherGamesMap, ADoorThatLeadsNowhereDoesNothing) {
    play.game().service<Travel>().use<MapScene>();
    start(tmx(4, 4,
              object_layer("<object type='Door' x='20' width='4' height='16'/>"
                           "<object type='Door' x='30' width='4' height='16'>" +
                           property("spot", "string", "north") + "</object>")));
    SpriteActor& hero = walker({});
    play.step(3);
    walk(hero, {2, 0}, 20);
    EXPECT_EQ(hero.position().x, 40);
    EXPECT_FALSE(play.game().service<Travel>().under_way());
    EXPECT_TRUE(says(warnings(), {"a Door needs", "\"north\""}));
}

}  // namespace
}  // namespace butai
