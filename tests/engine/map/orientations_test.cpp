#include "butai/navigation/paths.hpp"
#include "butai/rpg/door.hpp"
#include "stage_set.hpp"
#include "support/repeated.hpp"

namespace butai {
namespace {

using namespace test;

class MapOrientations : public StageSet {
protected:
    /// 6x6 cells of 32x16. Tile 1 is 32x48.
    MapScene& start_isometric(const std::string& body, const std::string& in_tileset = "") {
        return start(
            "<map orientation='isometric' width='6' height='6' tilewidth='32' tileheight='16'>"
            "<tileset firstgid='1' name='tall' tilewidth='32' tileheight='48'><image source=\"" +
            map_fixture("tree.png") + "\"/>" + in_tileset + "</tileset>" + body + "</map>");
    }
    const std::string pillar = tile_layer("a", repeated("0,", 25) + "1," + repeated("0,", 10));  // At (1, 4).
};

TEST_F(MapOrientations, AnIsometricMapProjectsItsObjectsButNotATilesShapes) {
    start_isometric(pillar + object_layer("<object type='Wall' x='32' y='32' width='48' height='16'/>"),
                    "<tile id='0'><objectgroup><object x='16' y='32'><polygon points='0,0 16,8 0,16 "
                    "-16,8'/></object></objectgroup></tile>");
    for (const Vec2 at : {Vec2{112, 48}, {88, 40}, {136, 56}, {48, 48}, {38, 48}}) EXPECT_TRUE(solid(at)) << at;
    for (const Vec2 at : {Vec2{138, 38}, {86, 58}, {72, 36}, {48, 32}, {34, 54}}) EXPECT_FALSE(solid(at)) << at;
}

TEST_F(MapOrientations, AnIsometricTilesetGivesItsShapesAlongItsGrid) {
    start_isometric(pillar,
                    "<grid orientation='isometric' width='32' height='16'/>"
                    "<tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile>");
    for (const Vec2 at : {Vec2{48, 42}, {36, 48}, {60, 48}, {48, 54}}) EXPECT_TRUE(solid(at)) << at;
    for (const Vec2 at : {Vec2{40, 16}, {34, 54}, {62, 42}}) EXPECT_FALSE(solid(at)) << at;
}

TEST_F(MapOrientations, ASolidTileFillsJustItsCellAndFollowsChanges) {
    int number = 0;
    for (const char* grid :
         {"orientation='isometric'", "orientation='staggered'",
          "orientation='staggered' staggeraxis='x' staggerindex='even'", "orientation='hexagonal' hexsidelength='4'",
          "orientation='hexagonal' hexsidelength='9' staggeraxis='x'", "orientation='oblique' skewx='5' skewy='-3'"}) {
        SCOPED_TRACE(grid);
        const std::string name =
            folder.write(std::to_string(++number) + ".tmx",
                         tmx(3, 3, tile_layer("a", "0,0,0,0,1,0,0,0,0", property("solid", "bool", "true")), grid));
        Tiles& tiles = play.game().start<MapScene>(name).tiles();
        const Rect area = tiles.area_of({1, 1});
        for (int n = 0; n < 144; ++n) {
            const Vec2 at = area.top_left() + Vec2{n % 12, n / 12} * 2 - Vec2{2.37, 2.11};
            EXPECT_EQ(solid(at), (tiles.cell_at(at) == Cell{1, 1})) << at;
        }
        EXPECT_TRUE(solid(area.center()));
        tiles.set("a", {1, 1}, std::nullopt);
        play.step();
        EXPECT_FALSE(solid(area.center()));
    }
}

TEST_F(MapOrientations, AWalkerSlidesAlongARowOfDiamondsAndAPathGoesRoundIt) {
    const Tiles& tiles = start_isometric(tile_layer("a", repeated("0,", 18) + "1,1,1,1,0,0," + repeated("0,", 12),
                                                    property("solid", "bool", "true")))
                             .tiles();
    auto& hero = play.scene().spawn<SpriteActor>(Vec2{}, Sprite{.size = {4, 4}}, Rect{0, 0, 4, 4});
    hero.set_position(tiles.area_of({0, 2}).center());
    play.step();
    const Path path = find_path(hero, tiles.area_of({1, 5}).center(), {.cell = 4});
    EXPECT_TRUE(path.complete);
    EXPECT_GT(path.points.size(), 2U);
    walk(hero, {0, 1}, 100);
    EXPECT_GT(hero.position().x, 95) << "it has passed three seams";
}

TEST_F(MapOrientations, ADoorOnAnIsometricMapIsHitOnlyInItsOwnCell) {
    const MapScene& scene =
        start_isometric(object_layer("<object name='door' type='Door' x='32' y='32' width='16' height='16'>" +
                                     property("spot", "string", "door") + "</object>"));
    EXPECT_EQ(scene.object("door").position(), (Vec2{96, 32}));
    EXPECT_EQ(scene.tiles().cell_at(scene.object("door").bounds().center()), (Cell{2, 2}));
    EXPECT_TRUE(solid({96, 40}, "door"));
    EXPECT_TRUE(solid({84, 40}, "door"));
    EXPECT_FALSE(solid({83, 34}, "door"));
}

}  // namespace
}  // namespace butai
