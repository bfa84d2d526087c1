#include "formats/tiled/tiled.hpp"

#include "butai/core/files.hpp"
#include "support/errors.hpp"
#include "support/maps.hpp"
#include "support/packed_layer.hpp"

namespace butai::detail {
namespace {

using namespace test;
using Kind = TiledObject::Kind;

class Tiled : public ::testing::Test {
protected:
    TiledMap read(const std::string& text) { return read_tiled_map(folder.write("a.tmx", text), warnings); }
    TempFolder folder;
    Warnings warnings{Warnings::Echo::quiet};
};

class TiledFeatures : public Tiled, public ::testing::WithParamInterface<const char*> {
protected:
    const TiledMap map = read_tiled_map(map_fixture(GetParam()), warnings);
};
INSTANTIATE_TEST_SUITE_P(XmlAndJson, TiledFeatures, ::testing::Values("features.tmx", "features.tmj"));

TEST_P(TiledFeatures, PropertiesKeepTheirTypes) {
    EXPECT_EQ(map.properties.get<int>("count"), -3);
    EXPECT_TRUE(map.properties.get<bool>("dark"));
    EXPECT_EQ(map.properties.get<Color>("hue"), (Color{255, 0, 0, 128}));
    EXPECT_EQ(map.properties.get<std::string>("picture"), map_fixture("tree.png"));
    EXPECT_EQ(map.properties.get<float>("share"), 12.5F);
    EXPECT_EQ(map.properties.get("sign", ""), "Fish & café\n\n  <open>");
    EXPECT_EQ(map.background, (Color{16, 32, 48, 128}));
    EXPECT_ERROR(map.properties.get<int>("share"), GetParam(), "\"share\" must be an int, but is a float");
    EXPECT_ERROR(map.properties.get<int>("cuont"), "did you mean \"count\"");
    EXPECT_TRUE(warnings.all().empty());
}

TEST_P(TiledFeatures, GroupsFoldIntoTheirLayers) {
    const TiledLayer& ground = map.layers.at(0);
    EXPECT_EQ(ground.path, "outer/ground");
    EXPECT_EQ(ground.offset, (Vec2{5, 1}));
    EXPECT_EQ(ground.opacity, 0.25F);
    EXPECT_EQ(ground.tint, Color::hex(0xff8000));
    EXPECT_EQ(ground.parallax, (Vec2{0.25, 1}));
    EXPECT_EQ(ground.cells.at(0, 1), gid_flip_x | 8);
    EXPECT_TRUE(map.layers.at(1).repeats_x);
    EXPECT_FALSE(map.layers.at(1).visible);
}

TEST_P(TiledFeatures, AMarginCountsOnce) {
    const TiledMap::TileRef last = map.find_tile(16);
    ASSERT_NE(last.tileset, nullptr);
    EXPECT_EQ(last.tileset->area_of(last.id), (Rect{29, 11, 8, 8}));
    EXPECT_EQ(last.tileset->offset, (Vec2{4, -2}));
}

TEST_P(TiledFeatures, ObjectsHaveEveryShape) {
    const auto& objects = map.layers.at(2).objects;
    std::vector<Kind> kinds(objects.size());
    std::ranges::transform(objects, kinds.begin(), &TiledObject::kind);
    ASSERT_EQ(kinds, (std::vector{Kind::rectangle, Kind::ellipse, Kind::point, Kind::polygon, Kind::polyline,
                                  Kind::text, Kind::tile}));
    EXPECT_EQ(objects[0].degrees, 90);
    EXPECT_EQ(objects[3].points, (std::vector<Vec2>{{0, 0}, {8, 0.5}, {-4, 8}}));
    EXPECT_EQ(objects[5].text, "Hello");
}

TEST_P(TiledFeatures, AnObjectInheritsFromItsTemplateAndItsTile) {
    const TiledObject& tree = map.layers.at(2).objects.back();
    EXPECT_EQ(tree.name, "oak");
    EXPECT_EQ(tree.class_name, "Prop");
    EXPECT_EQ(tree.gid, 17U + 5);
    EXPECT_EQ(tree.properties.get<Value>("age"), 4);
    EXPECT_EQ(tree.properties.names(), (std::vector<std::string>{"age", "fades", "kind"}));
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    const std::string bytes("\1\0\0\0\0\0\0\0\2\0\0\x80", 12);
    for (const std::string& layer :
         {tile_layer("a", "1,0,2147483650"), packed_layer("", bytes), packed_layer("zlib", bytes),
          packed_layer("gzip", bytes), packed_layer("zstd", bytes),
          std::string("<layer><data><tile gid='1'/><tile/><tile gid='2147483650'/></data></layer>")}) {
        const CellGrid cells = read(tmx(3, 1, layer)).layers.at(0).cells;
        EXPECT_EQ((std::array{cells.at(0, 0), cells.at(1, 0), cells.at(2, 0)}),
                  (std::array<Gid, 3>{1, 0, gid_flip_x | 2}))
            << layer;
    }
}

TEST_F(Tiled, AnInfiniteMapHoldsOnlyItsChunks) {
    const TiledMap map = read(tmx(4, 4,
                                  "<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,2</chunk>"
                                  "<chunk x='900000' y='900000' width='1' height='1'>3</chunk></data></layer>",
                                  "infinite='1'"));
    EXPECT_EQ(map.layers[0].cells.at(-1, -1), 2U);
    EXPECT_EQ(map.layers[0].cells.blocks().size(), 2U);
    EXPECT_EQ(map.bounds.left, -16);
    EXPECT_EQ(map.bounds.bottom, 900'016);
}

TEST_F(Tiled, ReadsClassesListsAndCapsules) {
    const TiledObject object =
        read(tmx(1, 1, object_layer(R"(<object id='1' class='Crab' opacity='0.5'><capsule/><properties>
        <property name='loot' type='class'><properties><property name='coins' type='int' value='3'/></properties></property>
        <property name='beats' type='list'><item type='int' value='4'/><item type='int' value='7'/></property>
        </properties></object>)")))
            .layers[0]
            .objects.at(0);
    EXPECT_EQ(object.class_name, "Crab");
    EXPECT_EQ(object.kind, Kind::capsule);
    EXPECT_EQ(object.opacity, 0.5F);
    EXPECT_EQ(object.properties.get<Properties>("loot").get<int>("coins"), 3);
    EXPECT_EQ(object.properties.get<std::vector<int>>("beats"), (std::vector{4, 7}));
}

TEST_F(Tiled, ReadsJsonFromBeforeTiled12) {
    folder.write("plain.png", files::read(map_fixture("plain.png")));
    const TiledMap map = read(R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [],
        "properties": {"hue": "#ff010203"}, "propertytypes": {"hue": "color"},
        "tilesets": [{"firstgid": 1, "image": "plain.png", "tilewidth": 16, "tileheight": 16, "terrains": [{"name": "Sand"}],
                      "tiles": {"2": {"terrain": [0, -1, -1, -1]}}, "tileproperties": {"2": {"depth": 3}}}]})");
    const TiledTileset& tileset = *map.tilesets.at(0).tileset;
    EXPECT_EQ(map.properties.get<Color>("hue"), (Color{1, 2, 3}));
    EXPECT_EQ(tileset.tile(2)->properties.get<int>("depth"), 3);
    EXPECT_EQ(tileset.terrain_sets.at(0).tiles.at(2), (TiledTerrainSet::Pattern{0, 0, 0, 0, 0, 0, 0, 1}));
}

TEST_F(Tiled, AMapSavedOnWindowsLoadsTheSame) {
    for (const std::string name : {"plain.tsx", "plain.png"})
        folder.write("sets/" + name, files::read(map_fixture(name)));
    const TiledMap map = read(
        "\xEF\xBB\xBF<map width='1' height='2' tilewidth='16' tileheight='16'>\r\n"
        "<properties><property name='sign'>a\r\nb</property></properties>"
        "<tileset firstgid='1' source='Sets\\PLAIN.tsx'/>\r\n" +
        tile_layer("a", "\r\n1,\r\n2\r\n") + "</map>");
    EXPECT_EQ(map.layers.at(0).cells.at(0, 1), 2U);
    EXPECT_EQ(map.properties.get("sign", ""), "a\nb");
}

TEST_F(Tiled, FaultsNameTheFileAndTheLine) {
    folder.write("plain.png", "");
    EXPECT_ERROR(read(tmx(1, 1, "<imagelayer><image source='plian.png'/></imagelayer>")),
                 "a.tmx:2:", "did you mean \"plain.png\"");
    EXPECT_ERROR(read(tmx(2, 2, tile_layer("a", "\n1,1,\n1,99\n"))), "a.tmx:4:", "cell (1, 1)",
                 "tile id 99 is out of range");
    EXPECT_ERROR(read(tmx(1, 1, tile_layer("a", "9"))), "tile id 9 is out of range");
    EXPECT_ERROR(read(tmx(2, 2, tile_layer("a", "1,1,1"))), "a.tmx:2:", "too few cells: 3");
    EXPECT_ERROR(read(tmx(1, 1, tile_layer("a", "-1"))), "a.tmx:2:", "no tile id");
    EXPECT_ERROR(read(tmx(1, 1, object_layer("<object id='4' gid='99'/>"))), "a.tmx:2:", "object 4", "out of range");
    EXPECT_ERROR(read(tmx(1, 1, property("n", "int", "many"))), "a.tmx:2:", "\"n\" must be a whole number");
    EXPECT_ERROR(read(tmx(1, 1, "", "orientation='isometrik'")), "did you mean \"isometric\"");
    EXPECT_ERROR(read(tmx(1, 1, "\n<layer>")), "a.tmx:3:", "not XML");
    EXPECT_ERROR(read_tiled_map(map_fixture("plain.tsx"), warnings), "expected a Tiled map");
}

TEST_F(Tiled, WhatIsNotSupportedIsNamedInAWarning) {
    read(tmx(1, 1, tile_layer("a", "1", "", "mode='screen'") + "<hologram/>"));
    ASSERT_EQ(warnings.all().size(), 2U);
    EXPECT_TRUE(says(warnings.all()[0] + warnings.all()[1], {"screen", "hologram"}));
}

TEST_F(Tiled, AWholeNumberMayBeWrittenAsAReal) {
    const TiledMap map = read(R"({"width": 3.0, "height": 1.0, "tilewidth": 16.0, "tileheight": 16.0,
        "properties": [{"name": "loot", "type": "class", "value": {"coins": 3.0}}],
        "tilesets": [{"firstgid": 1.0, "source": ")" +
                              map_fixture("plain.tsx") + R"("}],
        "layers": [{"type": "tilelayer", "data": [1.0, 0.0, 2.14748365e9]},
                   {"type": "objectgroup", "objects": [{"id": 7.0, "gid": 2.0}]}]})");
    EXPECT_EQ(map.layers.at(0).cells.at(0, 0), 1U);
    EXPECT_EQ(map.layers.at(0).cells.at(2, 0), gid_flip_x | 2);
    EXPECT_EQ(map.layers.at(1).objects.at(0).id, 7);
    EXPECT_EQ(map.properties.get<Properties>("loot").get<int>("coins"), 3);
    EXPECT_EQ(read(tmx(2, 1, tile_layer("a", "1.0,2.00"))).layers.at(0).cells.at(1, 0), 2U);
    EXPECT_ERROR(read(tmx(2, 1, tile_layer("a", "1.05"))), "no tile id");
    EXPECT_ERROR(read(R"({"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1,
                          "layers": [{"type": "tilelayer", "data": [1.5]}]})"),
                 "\"1.5\" is no tile id");
}

TEST_F(Tiled, ACollisionShapeMayComeFromATemplate) {
    folder.write("foot.tx", "<template><object width='6' height='4'>" + property("tags", "string", "root") +
                                "<ellipse/></object></template>");
    const TiledMap map = read(tmx(1, 1,
                                  "<tileset firstgid='99'><tile id='0'><objectgroup><object template='foot.tx' "
                                  "x='3'/></objectgroup></tile></tileset>"));
    const TiledObject& shape = map.find_tile(99).tileset->tile(0)->shapes.at(0);
    EXPECT_EQ(shape.kind, Kind::ellipse);
    EXPECT_EQ((Rect{shape.position, shape.size}), (Rect{3, 0, 6, 4}));
    EXPECT_EQ(shape.properties.get("tags", ""), "root");
}

TEST_F(Tiled, RefusesPastItsLimits) {
    EXPECT_ERROR(read(tmx(1'000'000, 1'000'000, tile_layer("a", "1"))), "more cells than the limit");
    for (const char* compression : {"zlib", "zstd"}) {
        EXPECT_ERROR(read(tmx(2, 2, packed_layer(compression, std::string(1 << 20, '\0')))), "too many cells");
    }
    std::string groups;
    for (int i = 0; i < 33; ++i) groups.insert(0, "<group>").append("</group>");
    EXPECT_ERROR(read(tmx(1, 1, groups)), "limit of 32");
    folder.write("loop.tx", "<template><object template='loop.tx'/></template>");
    EXPECT_ERROR(read(tmx(1, 1, object_layer("<object template='loop.tx'/>"))), "loop.tx:1:", "from a template");
    folder.write("loop.tsx", "<tileset source='loop.tsx'/>");
    EXPECT_ERROR(read(tmx(1, 1, "<tileset firstgid='50' source='loop.tsx'/>")), "loop.tsx:1:");
}

TEST(TiledWorld, ListsItsMapsThenThoseThatItsPatternsMatch) {
    const TiledWorld world = read_tiled_world(map_fixture("isle.world"));
    ASSERT_EQ(world.maps.size(), 3U);
    EXPECT_EQ(world.maps[0].area, (Rect{-48, 0, 48, 32}));
    EXPECT_EQ(world.maps[2].map, map_fixture("field_1_0.tmx"));
    EXPECT_EQ(world.maps[2].area, (Rect{160, 32, 160, 96}));
}

TEST(TiledWorld, TakesThePatternsThatTiledTakes) {
    const TempFolder folder;
    folder.write("ow-p02-n03.tmx", "");
    for (const std::string pattern : {R"(ow-p0*(\\d+)-n0*(\\d+)\\.tmx)", R"(^.*p(\\d{1,20})-n(\\d{1,20})(?!\\d))",
                                      R"((?i)(?<=P)(?<x>[0-9]+)-N(?<y>[0-9]+))"}) {
        const std::string text = R"({"patterns": [{"regexp": ")" + pattern + "\"}]}";
        const TiledWorld world = read_tiled_world(folder.write("a.world", text));
        ASSERT_EQ(world.maps.size(), 1U) << pattern;
        EXPECT_EQ(world.maps[0].area, (Rect{2, 3, 1, 1})) << pattern;
    }
}

TEST(TiledWorld, ARunawayPatternEnds) {
    const TempFolder folder;
    folder.write(std::string(80, 'a'), "");
    const std::string path = folder.write("a.world", R"({"patterns": [{"regexp": "(a*)*(a*)*b"}]})");
    EXPECT_TRUE(read_tiled_world(path).maps.empty());
}

}  // namespace
}  // namespace butai::detail
