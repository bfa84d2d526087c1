#include "butai/formats/json.hpp"
#include "butai/graphics/picture.hpp"
#include "support/errors.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

namespace butai {
namespace {

using namespace test;

Outcome tool(std::vector<std::string> words) {
    words.insert(words.begin(), build_path("bin/butai"));
    return run_program(words);
}

TEST(MapInfo, CountsTilesAndObjects) {
    const Value map = parse_json(tool({"map", "info", map_fixture("features.tmx"), "--json"}).out);
    EXPECT_EQ(map.at("tiles"), 5);
    EXPECT_EQ(map.at("objects"), 7);
    EXPECT_EQ(parse_json(tool({"map", "info", map_fixture("isle.world"), "--json"}).out).at("objects"), 11);
    EXPECT_TRUE(says(tool({"map", "info", map_fixture("features.tmx")}).out, {"tiles: 5\n", "outer/ground"}));
}

TEST(MapRender, WritesAPictureWithRoomForLayerOffsets) {
    const TempFolder folder;
    ASSERT_EQ(tool({"map", "render", map_fixture("features.tmx"), "-o", folder.path("a.png")}).status, 0);
    EXPECT_EQ(Picture::read(folder.path("a.png")).size(), (Size{48 + 5, 32 + 1}));
}

TEST(SheetInfo, AddsUpDurations) {
    const TempFolder folder;
    folder.write("a.png", "");
    const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 70})";
    const std::string path = folder.write("a.json", "{\"meta\": {}, \"frames\": [" + frame + "," + frame + "]}");
    EXPECT_EQ(parse_json(tool({"sheet", "info", path, "--json"}).out).at("total_ms"), 140);
}

TEST(Tool, ExitsWith1ForBadContentAnd2ForBadUsage) {
    const Outcome missing = tool({"map", "info", map_fixture("featurs.tmx")});
    EXPECT_EQ(missing.status, 1);
    EXPECT_TRUE(says(missing.err, {"did you mean \"features.tmx\""}));
    EXPECT_EQ(tool({}).status, 2);
    EXPECT_EQ(tool({"map", "info"}).status, 2);
    EXPECT_EQ(tool({"map", "render", map_fixture("features.tmx")}).status, 2);
    EXPECT_EQ(tool({"--help"}).status, 0);
}

}  // namespace
}  // namespace butai
