#include "stage_set.hpp"

namespace butai {
namespace {

using namespace test;

// Barrel comes before the class of its lid.
constexpr const char* cellar_project = R"({"folders": ["."], "propertyTypes": [
    {"type": "enum", "name": "Goods", "storageType": "string", "values": ["apples", "nails"]},
    {"type": "class", "name": "Barrel", "useAs": ["object", "tile"], "members": [
        {"name": "count", "type": "int", "value": 5},
        {"name": "goods", "type": "string", "propertyType": "Goods", "value": "apples"},
        {"name": "lid", "type": "class", "propertyType": "Lid", "value": {"nails": 8, "label": "art/apples.png"}},
        {"name": "solid", "type": "bool", "value": true}]},
    {"type": "class", "name": "Lid", "useAs": ["property"], "members": [
        {"name": "label", "type": "file", "value": ""},
        {"name": "nails", "type": "int", "value": 4},
        {"name": "owner", "type": "object", "value": 0},
        {"name": "paint", "type": "color", "value": "#ff102030"},
        {"name": "weight", "type": "float", "value": 1.5}]},
    {"type": "class", "name": "Shelf", "useAs": ["property"], "members": [
        {"name": "lid", "type": "class", "propertyType": "Lid", "value": {}}]},
    {"type": "class", "name": "Cellar", "useAs": ["map"], "members": [{"name": "damp", "type": "bool", "value": true}]},
    {"type": "class", "name": "Block", "useAs": ["layer"], "members": [{"name": "solid", "type": "bool", "value": true}]}
]})";

class MapProject : public StageSet {
protected:
    MapProject() {
        folder.write("cellar.tiled-project", cellar_project);
        play.game().service<ActorRegistry>().add("Barrel", {});
    }
};

TEST_F(MapProject, AnObjectHasItsOwnValueElseItsTemplatesElseItsTilesElseItsClasss) {
    folder.write("maps/keg.tx",
                 "<template><object type='Barrel'>" + property("count", "int", "7") + "</object></template>");
    const MapScene& scene = start(
        tmx(1, 1,
            "<tileset firstgid='99'><tile id='0' type='Barrel'>" + property("count", "int", "6") + "</tile></tileset>" +
                object_layer("<object type='Barrel'/><object gid='99'/><object template='keg.tx' gid='99'/>"
                             "<object template='keg.tx'>" +
                             property("count", "int", "8") + "</object>")));
    std::vector<int> counts;
    for (const MapObject& barrel : scene.objects()) {
        counts.push_back(barrel.get<int>("count"));
        EXPECT_EQ(barrel.get<std::string>("goods"), "apples");
    }
    EXPECT_EQ(counts, (std::vector{5, 6, 7, 8}));
}

TEST_F(MapProject, MembersOfANestedClassAreFilledInOneByOne) {
    const MapScene& scene = start(
        tmx(1, 1,
            object_layer(
                "<object name='a' type='Barrel'><properties><property name='lid' type='class' propertytype='Lid'>" +
                property("weight", "float", "3") + "</property></properties></object>")));
    const auto lid = scene.object("a").get<Properties>("lid");
    EXPECT_EQ(lid.get<float>("weight"), 3);
    EXPECT_EQ(lid.get<int>("nails"), 8);
    EXPECT_EQ(lid.get<Color>("paint"), Color::hex(0x102030));
    EXPECT_EQ(lid.get<std::string>("label"), play.game().assets().folder() + "/art/apples.png");
    EXPECT_EQ(scene.object("a").get<Value>("lid").at("paint"), "#102030ff");
}

TEST_F(MapProject, MapsLayersGroupsAndTilesHaveTheirClassesDefaults) {
    const MapScene& scene =
        start(tmx(4, 1,
                  "<tileset firstgid='99' tilewidth='16' tileheight='16'><image source=\"" + map_fixture("plain.png") +
                      "\"/><tile id='0' class='Barrel'/></tileset>" + tile_layer("a", "1,0,0,0", "", "class='Block'") +
                      "<group class='Block'>" + tile_layer("b", "0,1,0,0") + "</group>" +
                      tile_layer("c", "0,0,99,1", "", "class='Barrel'"),
                  "class='Cellar'"));
    EXPECT_TRUE(scene.properties().get<bool>("damp"));
    EXPECT_EQ(scene.tiles().properties("c", {2, 0}).get<int>("count"), 5);
    for (const int x : {8, 24, 40}) EXPECT_TRUE(solid({x, 8})) << x;
    EXPECT_FALSE(solid({56, 8})) << "a Barrel is no class for layers";
}

TEST_F(MapProject, ItGivesTheMembersInAJsonMapTheirTypes) {
    const MapScene& scene = start(R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [],
        "properties": [
            {"name": "shelf", "type": "class", "propertytype": "Shelf",
             "value": {"lid": {"label": "../art/salt.png", "paint": "#80ff0000", "nails": "many"}}},
            {"name": "spares", "type": "list", "value": [{"type": "class", "propertytype": "Lid", "value": {}}]}]})");
    const auto lid = scene.properties().get<Properties>("shelf").get<Properties>("lid");
    EXPECT_EQ(lid.get<std::string>("label"), play.game().assets().folder() + "/art/salt.png");
    EXPECT_EQ(lid.get<Value>("paint"), "#ff000080");
    EXPECT_EQ(lid.get<std::string>("nails"), "many") << "saved before the member became a number";
    EXPECT_EQ(scene.properties().get<std::vector<Properties>>("spares").at(0).get<int>("nails"), 4);
}

TEST_F(MapProject, OneFromBeforeTiled19NamesItsObjectTypes) {
    folder.write("cellar.tiled-project", R"({"objectTypesFile": "objecttypes.xml"})");
    folder.write("objecttypes.xml",
                 "<objecttypes><objecttype name='Barrel'><property name='count' type='int' "
                 "default='9'/></objecttype></objecttypes>");
    EXPECT_EQ(start(tmx(1, 1, object_layer("<object name='a' type='Barrel'/>"))).object("a").get<int>("count"), 9);
}

TEST_F(MapProject, ClassesWithoutEndAreRefused) {
    const auto holding = [](int number, int inner, int copies) {
        std::string members;
        for (int i = 0; i < copies; ++i) {
            members += std::string(i > 0 ? "," : "") + R"({"type": "class", "name": "m)" + std::to_string(i) +
                       R"(", "propertyType": "C)" + std::to_string(inner) + "\"}";
        }
        return R"({"type": "class", "name": "C)" + std::to_string(number) + R"(", "members": [)" + members + "]},";
    };
    const auto start_with = [&](const std::string& classes) {
        folder.write("cellar.tiled-project", "{\"propertyTypes\": [" + classes + "{}]}");
        start(tmx(1, 1, ""));
    };
    EXPECT_ERROR(start_with(holding(0, 1, 1) + holding(1, 0, 1)), "cellar.tiled-project:1:", "contains itself");
    std::string doubling;
    for (int i = 0; i < 20; ++i) doubling += holding(i, i + 1, 2);
    EXPECT_ERROR(start_with(doubling), "limit of 10000 values");
}

TEST(MapProjectPlace, OneElsewhereCountsIfItListsTheMapsFolder) {
    const auto count_with = [](const std::string& project, const std::string& listed, std::size_t warnings) {
        const TempFolder root;
        root.write("assets/maps/a.tmx", tmx(1, 1, "", "class='Cellar'"));
        root.write(project, R"({"folders": [")" + listed + R"("], "propertyTypes": [
            {"type": "class", "name": "Cellar", "members": [{"name": "count", "type": "int", "value": 5}]}]})");
        Game game({.assets = root.path("assets")});
        const int count = game.start<MapScene>("a").properties().get("count", 0);
        EXPECT_EQ(game.assets().warnings().all().size(), warnings) << project;
        return count;
    };
    EXPECT_EQ(count_with("assets/tiled/a.tiled-project", "../maps", 0), 5);
    EXPECT_EQ(count_with("assets/tiled/a.tiled-project", ".", 0), 0);
    EXPECT_EQ(count_with("a.tiled-project", ".", 1), 5) << "with a warning that it is not packaged";
    EXPECT_EQ(count_with("a.tiled-project", "drafts", 0), 0);
}

}  // namespace
}  // namespace butai
