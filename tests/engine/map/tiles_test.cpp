#include "stage_set.hpp"

namespace butai {
namespace {

using namespace test;
using MapTiles = StageSet;

const Tile rock{"plain", 1};
const Tile water{"plain", 2};

std::string meadow(int side) {
    std::string cells;
    for (int i = 0; i < side * side; ++i) cells += "1,";
    return tmx(side, side, tile_layer("ground", cells));
}

TEST_F(MapTiles, AChangeIsDrawnAndBlocksInTheNextStep) {
    Tiles& tiles = start(meadow(4)).tiles();
    SpriteActor& hero = walker({0, 0});
    play.step();
    tiles.set("ground", {1, 0}, water);
    walk(hero, {4, 0}, 1);
    EXPECT_EQ(hero.position(), Vec2{});
    EXPECT_EQ(play.picture().at(24, 8), (Color{0, 0, 255}));
    tiles.set("ground", {1, 0}, std::nullopt);
    walk(hero, {4, 0}, 1);
    EXPECT_EQ(hero.position(), (Vec2{4, 0}));
}

TEST_F(MapTiles, WallsMatchTheTilesAfterThousandsOfChanges) {
    constexpr int side = 40;
    Tiles& tiles = start(meadow(side)).tiles();
    Random random(7);
    for (int round = 0; round < 60; ++round) {
        for (int i = 0; i < (round % 10 == 0 ? 900 : 20); ++i) {
            tiles.set("ground", {static_cast<int>(random.next() % side), static_cast<int>(random.next() % side)},
                      Tile{"plain", static_cast<int>(random.next() % 3)});
        }
        play.step();
        for (int n = 0; n < side * side; ++n) {
            const Cell cell{n % side, n / side};
            const Vec2 middle = tiles.area_of(cell).center();
            ASSERT_EQ(solid(middle), tiles.get("ground", cell) == rock) << round << ' ' << cell;
            ASSERT_EQ(solid(middle, "water"), tiles.get("ground", cell) == water) << round << ' ' << cell;
        }
    }
}

TEST_F(MapTiles, TheSceneIsToldWhereWallsChanged) {
    MapScene& scene = start(meadow(4));
    std::vector<Rect> areas;
    scene.on<WallsChanged>([&](const WallsChanged& change) { areas.push_back(change.area); });
    scene.tiles().set("ground", {0, 0}, Tile{"plain", 5});
    play.step();
    scene.tiles().set("ground", {2, 1}, rock);
    play.step(2);
    EXPECT_EQ(areas, (std::vector{Rect{32, 16, 16, 16}}));
}

TEST_F(MapTiles, ACellsPropertiesLieOverItsTiles) {
    Tiles& tiles = start(meadow(4)).tiles();
    tiles.set_property("ground", {1, 1}, "solid", true);
    play.step();
    EXPECT_TRUE(solid({24, 24}));
    EXPECT_TRUE(tiles.properties("ground", {1, 1}).get<bool>("cuttable"));
    EXPECT_FALSE(tiles.properties("ground", {2, 1}).has("solid"));
    EXPECT_TRUE(tiles.flag({1, 1}, "solid"));
    EXPECT_FALSE(tiles.flag({2, 1}, "solid"));
    EXPECT_FALSE(tiles.flag({-5, 99}, "solid"));
    tiles.set_property("ground", {1, 1}, "solid", Value());
    play.step();
    EXPECT_FALSE(solid({24, 24}));
}

TEST_F(MapTiles, OnlyChangesForGoodOutlastTheVisit) {
    Tiles& first = start(meadow(4)).tiles();
    first.set("ground", {0, 0}, rock);
    first.set("ground", {1, 0}, Tile{.tileset = "plain", .id = 1, .flip_y = true}, Keep::for_good);
    first.set_property("ground", {2, 0}, "wet", 3, Keep::for_good);
    const Tiles& again = play.game().start<MapScene>("a").tiles();
    EXPECT_EQ(again.get("ground", {0, 0}), (Tile{"plain", 0}));
    EXPECT_EQ(again.get("ground", {1, 0}), (Tile{.tileset = "plain", .id = 1, .flip_y = true}));
    EXPECT_EQ(again.properties("ground", {2, 0}).get<int>("wet"), 3);
    EXPECT_TRUE(solid({24, 8}));
}

TEST_F(MapTiles, PaintingATerrainFitsTheNeighbors) {
    Tiles& tiles = start(tmx(3, 2, tile_layer("road", "0,0,0,0,0,0"))).tiles();
    tiles.paint("road", {1, 1}, "Paths", "Road");
    EXPECT_EQ(tiles.terrain("road", {1, 1}), "Road");
    EXPECT_EQ(tiles.terrain("road", {1, 0}), "");
    EXPECT_EQ(tiles.get("road", {1, 0}), (Tile{"plain", 5}));
    EXPECT_EQ(tiles.get("road", {0, 1}), (Tile{"plain", 4}));
    EXPECT_EQ(tiles.get("road", {0, 0}), std::nullopt);
    tiles.paint("road", {1, 1}, "Paths", "");
    for (int n = 0; n < 6; ++n) EXPECT_EQ(tiles.get("road", {n % 3, n / 3}), std::nullopt);
}

TEST_F(MapTiles, AnInfiniteMapKeepsTiledsCellNumbers) {
    const MapScene& scene = start(
        tmx(1, 1,
            "<layer name='a'><data encoding='csv'><chunk x='-1' y='-1' width='1' height='1'>2</chunk></data></layer>" +
                object_layer("<object name='start' x='-8' y='-8'/>"),
            "infinite='1'"));
    EXPECT_EQ(scene.arrival(), (Vec2{248, 248}));
    EXPECT_EQ(scene.tiles().cell_at(scene.arrival()), (Cell{-1, -1}));
    EXPECT_TRUE(solid(scene.arrival()));
}

TEST_F(MapTiles, MisuseIsNamed) {
    Tiles& tiles = start(meadow(4)).tiles();
    EXPECT_ERROR(tiles.get("gruond", {}), "did you mean \"ground\"");
    EXPECT_ERROR(tiles.set("ground", {4, 0}, rock), "outside the map");
    EXPECT_ERROR(tiles.set("ground", {}, Tile{"plain", 8}), "no tile 8");
    EXPECT_ERROR(tiles.set_property("ground", {}, "solid", 1), "\"solid\" must be a truth value");
    EXPECT_ERROR(tiles.set_property("ground", {}, "tags", 1), "\"tags\" must be text");
    EXPECT_ERROR(tiles.paint("ground", {}, "Paths", "Raod"), "did you mean \"Road\"");
    EXPECT_EQ(tiles.get("ground", {-1, 99}), std::nullopt);
}

}  // namespace
}  // namespace butai
