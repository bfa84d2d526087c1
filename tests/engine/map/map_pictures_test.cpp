// When a map and its pictures come into memory, and when they go.
#include <filesystem>

#include "butai/core/files.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/rpg/travel.hpp"
#include "graphics/pixels.hpp"
#include "map/map_asset.hpp"
#include "stage_set.hpp"

namespace butai {
namespace {

using namespace test;
using detail::PictureCache;

class MapPictures : public StageSet {
protected:
    MapPictures() {
        travel.use<MapScene>();
        add_map("red", red);
        add_map("blue", blue);
        travel.start({.map = "red"});
    }

    /// A map of one tile, from `NAME.png`, with an object called "sign".
    void add_map(const std::string& name, Color color, const std::string& properties = "") {
        Picture(64, 64, color).write(folder.path(name + ".png"));
        folder.write(name + ".tmx",
                     "<map width='1' height='1' tilewidth='64' tileheight='64'>" + properties +
                         "<tileset firstgid='1' name='t' tilewidth='64' tileheight='64'><image source='" + name +
                         ".png'/></tileset>" + tile_layer("ground", "1") +
                         object_layer("<object id='1' name='sign' gid='1' visible='0'/>") + "</map>");
    }
    std::string pictures_in_use() {
        std::string names;
        for (const auto& [path, file] : pictures.in_use()) names += files::stem_of(path) + " ";
        return names;
    }
    Color shown() { return play.picture().at(32, 32); }
    void arrive() { play.step(2 * travel.fade_steps + 5); }
    void go(const std::string& map) {
        travel.go({.map = map});
        arrive();
    }

    const Color red{255, 0, 0};
    const Color blue{0, 0, 255};
    Assets& assets = play.game().assets();
    Travel& travel = play.game().service<Travel>();
    PictureCache& pictures = PictureCache::of(assets);
};

TEST_F(MapPictures, AMapThatIsLeftIsGivenBackWithItsPicturesAndReadAgainOnReturning) {
    const std::weak_ptr<const detail::LoadedMap> first = detail::MapAsset::share(assets, "red.tmx");
    EXPECT_EQ(shown(), red);
    go("blue");
    EXPECT_EQ(shown(), blue);
    EXPECT_TRUE(first.expired());
    EXPECT_EQ(pictures_in_use(), "blue ");
    go("red");
    EXPECT_EQ(shown(), red);
    play.game().start<Scene>("title");
    play.step();
    EXPECT_EQ(pictures_in_use(), "");
}

TEST_F(MapPictures, TheNextMapTakesOverATilesetWhichGoesWithTheLastMapThatUsesIt) {
    folder.write("t.tsx", "<tileset name='t' tilewidth='64' tileheight='64'><image source='blue.png'/></tileset>");
    for (const char* name : {"a.tmx", "b.tmx"}) {
        folder.write(
            name,
            "<map width='1' height='1' tilewidth='64' tileheight='64'><tileset firstgid='1' source='t.tsx'/></map>");
    }
    const auto tileset_of = [&](const char* map) {
        return detail::MapAsset::share(assets, map)->map.tilesets.at(0).tileset;
    };
    go("a");
    const std::weak_ptr<const detail::TiledTileset> first = tileset_of("a.tmx");
    go("b");
    EXPECT_EQ(tileset_of("b.tmx"), first.lock());
    go("red");
    EXPECT_TRUE(first.expired());
}

TEST_F(MapPictures, WhatAGameKeepsOfAMapOutlastsIt) {
    EXPECT_EQ(shown(), red);
    const std::span<const Color> pixels = assets.get<Picture>("red.png").pixels();
    go("blue");
    const MapObject sign = dynamic_cast<MapScene&>(play.scene()).object("sign");
    const std::string& name = sign.name();
    EXPECT_EQ(pixels.front(), red);
    std::filesystem::remove(folder.path("red.png"));
    EXPECT_EQ(assets.get<Picture>("red.png").pixels().data(), pixels.data());
    play.game().start<Scene>("title");
    play.step();
    EXPECT_EQ(name, "sign");
}

#ifndef __EMSCRIPTEN__

// A file that is changed after it was decoded still shows its first color.
TEST_F(MapPictures, ThePicturesOfTheNextMapAndThoseThatItPreloadsAreDecodedDuringTheFade) {
    Picture(1, 1, blue).write(folder.path("boss.png"));
    add_map("blue", blue, property("preload", "string", "red.png, boss.png"));
    pictures.expect_drawing();
    travel.go({.map = "blue"});
    pictures.wait();
    for (const char* name : {"blue.png", "boss.png"}) Picture(64, 64, red).write(folder.path(name));
    arrive();
    EXPECT_EQ(shown(), blue);
    EXPECT_EQ(assets.get<Picture>("boss.png").at(0, 0), blue);
    EXPECT_EQ(warnings(), "");
}

TEST_F(MapPictures, AMapCanBePreloadedForAStartOfTheGamesOwn) {
    pictures.expect_drawing();
    travel.preload("nowhere");
    travel.preload("blue");
    pictures.wait();
    Picture(64, 64, red).write(folder.path("blue.png"));
    travel.start({.map = "blue"});
    EXPECT_EQ(shown(), blue);
    EXPECT_ERROR(travel.start({.map = "nowhere"}), "no map", "nowhere");
}

TEST_F(MapPictures, PicturesAreKeptAheadUntilTheyTakeTooMuchMemory) {
    Picture(400, 400, blue).write(folder.path("large.png"));
    Picture(1, 1, blue).write(folder.path("small.png"));
    pictures.expect_drawing();
    pictures.keep_ahead({folder.path("small.png"), folder.path("large.png")}, 400 * 400);
    pictures.wait();
    for (const char* name : {"large.png", "small.png"}) Picture(1, 1, red).write(folder.path(name));
    EXPECT_EQ(assets.get<Picture>("large.png").at(0, 0), blue);
    EXPECT_EQ(assets.get<Picture>("small.png").at(0, 0), red);
}

class MapAhead : public MapPictures {
protected:
    /// Starts a player 400 pixels to the left of a door to `map`.
    Actor& stand_before_door(const std::string& map) {
        folder.write("hall.tmx", "<map width='10' height='1' tilewidth='64' tileheight='64'>" +
                                     object_layer("<object id='1' type='Door' x='400' width='32' height='32'>" +
                                                  property("map", "string", map) + "</object>") +
                                     "</map>");
        pictures.expect_drawing();
        return travel.start({.map = "hall"}).spawn<Actor>(Vec2{}, Rect{0, 0, 8, 8}, Tags{"player"});
    }
    /// Whether a map is being read ahead once the player has stood at `x` for a while. The reading is then done.
    bool reads_ahead_at(Actor& player, float x) {
        player.set_position({x, 0});
        play.step(10);
        bool any = false;
        for (const auto& [path, known] : detail::MapReadings::of(assets).by_path) {
            if (const auto reading = known.lock()) {
                reading->wait();
                any = true;
            }
        }
        return any;
    }
};

TEST_F(MapAhead, TheMapBeyondADoorIsReadWhileAPlayerIsNearIt) {
    Actor& player = stand_before_door("blue");
    EXPECT_FALSE(reads_ahead_at(player, 0));
    EXPECT_TRUE(reads_ahead_at(player, 350));
    EXPECT_FALSE(reads_ahead_at(player, 0));
    EXPECT_TRUE(reads_ahead_at(player, 350));
    folder.write("blue.tmx", "<map");
    player.set_position({400, 0});
    arrive();
    EXPECT_EQ(shown(), blue);
}

TEST_F(MapAhead, ABadMapBeyondADoorIsNoErrorUntilItIsEntered) {
    folder.write("torn.tmx", "<map");
    Actor& player = stand_before_door("torn");
    EXPECT_TRUE(reads_ahead_at(player, 350));
    player.set_position({400, 0});
    EXPECT_ERROR(arrive(), "torn.tmx", "not XML");
}

#endif

TEST_F(MapPictures, APictureOfAtMost256ColorsTakesAByteAPixelAndReadsTheSame) {
    for (const int count : {256, 257}) {
        Picture drawn(count, 2);
        for (int x = 1; x < count; ++x) drawn.set(x, 1, Color::hex(static_cast<std::uint32_t>(x) * 65'000));
        const std::string name = std::to_string(count) + ".png";
        drawn.write(folder.path(name));
        Picture loaded = assets.get<Picture>(name);
        EXPECT_EQ(loaded.at(200, 1), drawn.at(200, 1));
        EXPECT_EQ(loaded.shared_pixels()->colors.empty(), count == 256);
        EXPECT_EQ(loaded, drawn);
        loaded.set(0, 0, red);
        EXPECT_EQ(loaded.at(0, 0), red);
        EXPECT_EQ(loaded.at(200, 1), drawn.at(200, 1));
        EXPECT_EQ(assets.get<Picture>(name), drawn);
    }
}

TEST_F(MapPictures, TheSheetsThatAMapPreloadsAreLoadedDuringTheFade) {
    folder.write("boss.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
                                  "meta": {"image": "red.png"}})");
    add_map("blue", blue, property("preload", "string", "red.png, boss.json"));
    travel.go({.map = "blue"});
    play.step(travel.fade_steps - 1);
    folder.write("boss.json", "{");
    arrive();
    EXPECT_EQ(assets.get<Sheet>("boss.json").picture().at(0, 0), red);
    EXPECT_EQ(warnings(), "");
}

TEST_F(MapPictures, ABadPictureOrMapIsReportedWhereItIsUsedThoughItWasReadAhead) {
    pictures.expect_drawing();
    folder.write("blue.png", files::read(folder.path("blue.png")).substr(0, 45));
    go("blue");
    pictures.wait();
    EXPECT_ERROR(shown(), "blue.png", "damaged");
    folder.write("torn.tmx", "<map");
    travel.go({.map = "torn"});
    EXPECT_ERROR(arrive(), "torn.tmx", "not XML");
}

TEST_F(MapPictures, APreloadThatNamesNoPictureIsWarnedOf) {
    add_map("blue", blue, property("preload", "string", "bos.png"));
    go("blue");
    EXPECT_TRUE(says(warnings(), {"blue.tmx", "preload", "bos.png"}));
}

}  // namespace
}  // namespace butai
