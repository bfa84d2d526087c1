#include <set>

#include "stage_set.hpp"
#include "support/repeated.hpp"

namespace butai {
namespace {

using namespace test;

class MapTerrain : public StageSet {
protected:
    /// Tile 0 is all soil, tile 1 has it at the bottom, and tile 2 at the bottom right.
    Tiles& field(const std::string& allowed, const std::string& grid = "") {
        return start(tmx(9, 9,
                         "<tileset firstgid='99' name='soil' tilewidth='16' tileheight='16'><transformations " +
                             allowed + "/><image source=\"" + map_fixture("plain.png") +
                             "\"/><wangsets><wangset name='Soil'><wangcolor name='Soil'/>"
                             "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='1' "
                             "wangid='0,0,0,1,0,1,0,0'/>"
                             "<wangtile tileid='2' wangid='0,0,0,1,0,0,0,0'/></wangset></wangsets></tileset>" +
                             tile_layer("a", repeated("0,", 81)),
                         grid))
            .tiles();
    }
    static std::size_t looks_of_plain_soil(Tiles& tiles) {
        for (int n = 0; n < 81; ++n) tiles.paint("a", {n % 9, n / 9}, "Soil", "Soil");
        std::set<std::array<bool, 3>> looks;
        for (int n = 0; n < 81; ++n) {
            const Tile tile = tiles.get("a", {n % 9, n / 9}).value();
            EXPECT_EQ(tile.id, 0);
            looks.insert({tile.flip_x, tile.flip_y, tile.flip_diagonal});
        }
        return looks.size();
    }
};

TEST_F(MapTerrain, PaintingTurnsTilesWhereTheTilesetAllowsIt) {
    Tiles& tiles = field("rotate='1' preferuntransformed='1'");
    tiles.paint("a", {1, 1}, "Soil", "Soil");
    EXPECT_EQ(tiles.get("a", {1, 0}), (Tile{"soil", 1}));
    EXPECT_EQ(tiles.get("a", {2, 1}), (Tile{.tileset = "soil", .id = 1, .flip_x = true, .flip_diagonal = true}));
    EXPECT_EQ(tiles.get("a", {1, 2}), (Tile{"soil", 1, true, true}));
    EXPECT_EQ(tiles.get("a", {0, 2}), (Tile{.tileset = "soil", .id = 2, .flip_y = true, .flip_diagonal = true}));
    EXPECT_EQ(looks_of_plain_soil(tiles), 1U);
}

TEST_F(MapTerrain, PaintingFlipsOnlyAlongTheAllowedAxis) {
    Tiles& tiles = field("hflip='1'");
    tiles.paint("a", {1, 1}, "Soil", "Soil");
    EXPECT_EQ(tiles.get("a", {2, 0}), (Tile{"soil", 2, true}));
    for (int n = 0; n < 9; ++n) {
        const Tile tile = tiles.get("a", {n % 3, n / 3}).value();
        EXPECT_FALSE(tile.flip_y || tile.flip_diagonal);
    }
}

TEST_F(MapTerrain, TransformedTilesAddVarietyUnlessOthersArePreferred) {
    EXPECT_EQ(looks_of_plain_soil(field("rotate='1' vflip='1'")), 8U);
}

TEST_F(MapTerrain, OnAStaggeredMapUpIsTheNeighborAtTheTopRight) {
    Tiles& tiles = field("", "orientation='staggered'");
    tiles.paint("a", {4, 4}, "Soil", "Soil");
    EXPECT_EQ(tiles.get("a", {4, 3}), (Tile{"soil", 1}));
    EXPECT_EQ(tiles.get("a", {4, 2}), (Tile{"soil", 2}));
    EXPECT_EQ(tiles.get("a", {5, 5}), std::nullopt);
}

}  // namespace
}  // namespace butai
