// What lasts of changes to cells, and what objects remember.
#include "butai/save/saves.hpp"
#include "stage_set.hpp"
#include "support/repeated.hpp"

namespace butai {
namespace {

using namespace test;

class KeptCells : public StageSet {
protected:
    static std::string bare(int side) { return tmx(side, side, tile_layer("a", repeated("0,", side * side))); }
    /// The map, entered anew from a save.
    Tiles& revisit() {
        saves.save("1", play.game().states());
        play.game().states().reset();
        saves.load("1", play.game().states());
        return play.game().start<MapScene>("a").tiles();
    }

    Saves saves;
    const Tile planks{"plain", 3};
};

TEST_F(KeptCells, AFieldOf512By512ChangedAtRandomFitsInAMegabyte) {
    constexpr int side = 512;
    const auto each_cell = [](const auto& visit) {
        Random random(3);
        for (int n = 0; n < side * side; ++n) {
            const Tile tile{"plain", random.between(3, 6), random.chance(0.5F)};
            const int water = random.below(5);
            const bool wet = random.chance(0.5F);
            visit(Cell{n % side, n / side}, tile, water, wet, std::to_string(random.below(4)));
        }
    };
    Tiles& tiles = start(bare(side)).tiles();
    each_cell([&](Cell cell, const Tile& tile, int water, bool wet, const std::string& crop) {
        tiles.set("a", cell, tile, Keep::for_good);
        tiles.set_property("a", cell, "water", water, Keep::for_good);
        tiles.set_property("a", cell, "wet", wet, Keep::for_good);
        tiles.set_property("a", cell, "crop", crop, Keep::for_good);
    });
    const std::uint64_t hash = play.game().states().hash();
    const Tiles& loaded = revisit();
    EXPECT_LT(saves.to_value().at("save-1.json").as_string().size(), 1'000'000U);
    EXPECT_EQ(play.game().states().hash(), hash);
    int wrong = 0;
    each_cell([&](Cell cell, const Tile& tile, int water, bool wet, const std::string& crop) {
        const Properties& own = loaded.properties("a", cell);
        wrong += loaded.get("a", cell) != tile || own.get<int>("water") != water || own.get<bool>("wet") != wet ||
                 own.get<std::string>("crop") != crop;
    });
    EXPECT_EQ(wrong, 0);
}

TEST_F(KeptCells, TheHashFollowsEachChangeAndNotItsHistory) {
    Tiles& tiles = start(bare(2)).tiles();
    const auto hash_with = [&](Cell cell, const Value& water) {
        tiles.set_property("a", cell, "water", water, Keep::for_good);
        return play.game().hash();
    };
    const std::uint64_t untouched = play.game().hash();
    const std::uint64_t first = hash_with({0, 0}, 1);
    EXPECT_NE(first, untouched);
    EXPECT_NE(hash_with({0, 0}, 2), first);
    EXPECT_EQ(hash_with({0, 0}, 1), first);
    EXPECT_EQ(hash_with({0, 0}, {}), untouched);
    EXPECT_NE(hash_with({1, 0}, 1), first);
}

TEST_F(KeptCells, EachChangeToACellLastsAsLongAsItWasAskedTo) {
    Tiles& tiles = start(bare(4)).tiles();
    tiles.set_property("a", {0, 0}, "burning", true);
    tiles.set_property("a", {0, 0}, "explored", true, Keep::for_good);
    tiles.set("a", {1, 0}, planks);
    tiles.set_property("a", {1, 0}, "explored", true, Keep::for_good);
    tiles.set_property("a", {2, 0}, "explored", true, Keep::for_good);
    tiles.set("a", {2, 0}, planks);
    tiles.set_property("a", {2, 0}, "dug", true, Keep::for_good);
    tiles.set_property("a", {3, 0}, "explored", true, Keep::for_good);
    tiles.set("a", {3, 0}, planks, Keep::for_good);
    tiles.set_property("a", {0, 1}, "depth", 2, Keep::for_good);
    tiles.set_property("a", {1, 1}, "depth", 2.0, Keep::for_good);

    const Tiles& again = revisit();
    EXPECT_FALSE(again.flag({0, 0}, "burning"));
    EXPECT_EQ(again.get("a", {1, 0}), std::nullopt);
    for (int x = 0; x < 4; ++x) EXPECT_EQ(again.flag({x, 0}, "explored"), x < 3) << x;
    EXPECT_EQ(again.properties("a", {0, 1}).get<int>("depth"), 2);
    EXPECT_ERROR(again.properties("a", {1, 1}).get<int>("depth"), "is a float");
}

TEST_F(KeptCells, PaintingKeepsTheNeighborsPropertiesAndMakesOnlyItselfLast) {
    Tiles& tiles = start(bare(4)).tiles();
    tiles.set_property("a", {0, 1}, "planted", true, Keep::for_good);
    tiles.paint("a", {1, 1}, "Paths", "Road");
    tiles.paint("a", {2, 1}, "Paths", "Road");
    tiles.paint("a", {1, 1}, "Paths", "Road", Keep::for_good);
    EXPECT_TRUE(tiles.flag({0, 1}, "planted"));

    const Tiles& again = revisit();
    EXPECT_TRUE(again.flag({0, 1}, "planted"));
    EXPECT_EQ(again.terrain("a", {1, 1}), "Road");
    EXPECT_EQ(again.get("a", {2, 1}), (Tile{"plain", 6}));
}

TEST_F(KeptCells, ACopiedTileKeepsEveryFlip) {
    Tiles& tiles = start(tmx(2, 1, tile_layer("a", "4026531844,0"),
                             "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'"))
                       .tiles();
    tiles.set("a", {1, 0}, tiles.get("a", {0, 0}), Keep::for_good);
    EXPECT_EQ(revisit().get("a", {1, 0}), (Tile{"plain", 3, true, true, true, true}));
}

TEST_F(KeptCells, AChangeThatDoesNotFitOneReleasesMapComesBackInTheNext) {
    start(bare(4)).tiles().set("a", {3, 3}, planks, Keep::for_good);
    const auto visit = [&](const std::string& map, Cell cell) {
        folder.write("maps/a.tmx", map);
        Game game({.assets = folder.path()});
        game.assets().warnings() = Warnings(Warnings::Echo::quiet);
        game.states().assign(play.game().states().to_value());
        game.start<MapScene>("a").tiles().set("a", cell, planks, Keep::for_good);
        play.game().states().assign(game.states().to_value());
        return game.assets().warnings().all().size();
    };
    EXPECT_EQ(visit(bare(2), {0, 0}), 1U);
    EXPECT_EQ(visit(tmx(4, 4, "<group name='g'>" + tile_layer("a", repeated("0,", 16)) + "</group>"), {1, 1}), 0U);
    const Tiles& again = revisit();
    for (const int at : {0, 1, 3}) EXPECT_EQ(again.get("a", {at, at}), planks) << at;
}

TEST_F(KeptCells, DamagedPackedTextIsRefusedAtLoad) {
    start(bare(4)).tiles().set("a", {3, 3}, planks, Keep::for_good);
    Value tree = play.game().states().to_value();
    Value& cells = tree["butai.maps"]["maps"]["maps/a.tmx"]["cells"];
    const std::string whole = cells.as_string();
    for (const std::string& text : {whole.substr(0, whole.size() - 6), "1" + whole, "999999" + whole, std::string()}) {
        cells = text;
        EXPECT_ERROR(play.game().states().assign(tree), "butai.maps", "maps/a.tmx") << text;
    }
}

class KeptObjects : public ::testing::Test {
protected:
    static std::string thing(int id, const std::string& name, int x) {
        return "<object id='" + std::to_string(id) + "' name='" + name + "' x='" + std::to_string(x) + "'/>";
    }
    /// Plays a release whose map has `objects`, from the save of the one before.
    void visit(const std::string& objects, const std::function<void(const MapObject&)>& each) {
        folder.write("a.tmx", tmx(1, 1, object_layer(objects)));
        Game game({.assets = folder.path()});
        if (saves.latest()) saves.load("1", game.states());
        for (const MapObject& object : game.start<MapScene>("a.tmx").objects()) each(object);
        saves.save("1", game.states());
    }
    /// What each of `after` recalls, when each of `before` but the id 99 remembered its id.
    std::vector<int> recalled(const std::string& before, const std::string& after) {
        saves.erase("1");
        visit(before, [](const MapObject& object) {
            if (object.id() != 99) object.remember("was", object.id());
        });
        return recalled(after);
    }
    std::vector<int> recalled(const std::string& objects) {
        std::vector<int> ids;
        visit(objects, [&](const MapObject& object) { ids.push_back(object.recall("was", 0)); });
        return ids;
    }
    using Ids = std::vector<int>;

    TempFolder folder;
    Saves saves;
};

TEST_F(KeptObjects, KeepTheirMemoryThroughAnUpdate) {
    const std::string one = thing(1, "chest", 16);
    const std::string two = thing(2, "chest", 32);
    EXPECT_EQ(recalled(one, two + one), (Ids{0, 1})) << "copied";
    EXPECT_EQ(recalled(one + two, two), Ids{2}) << "a namesake removed";
    EXPECT_EQ(recalled(one, thing(1, "box", 16)), Ids{1}) << "renamed";
    EXPECT_EQ(recalled(one, thing(1, "box", 80)), Ids{1}) << "renamed and moved";
    EXPECT_EQ(recalled(one + two, thing(1, "chest", 32) + thing(2, "box", 0)), (Ids{1, 2})) << "moved";
    EXPECT_EQ(recalled(one, thing(5, "chest", 80)), Ids{1}) << "made anew";
    EXPECT_EQ(recalled(one + two, thing(5, "chest", 32) + thing(6, "chest", 16)), (Ids{2, 1})) << "both made anew";
}

TEST_F(KeptObjects, NeverInheritTheMemoryOfOneThatIsGoneWhichCanComeBack) {
    const std::string one = thing(1, "chest", 16);
    const std::string on_top = thing(99, "chest", 16);
    EXPECT_EQ(recalled(one + on_top, on_top), Ids{0});
    EXPECT_EQ(recalled(on_top + one), (Ids{0, 1}));
    EXPECT_EQ(recalled(one + thing(99, "box", 80), thing(1, "box", 80)), Ids{0}) << "numbered anew";
}

TEST_F(KeptObjects, FromTheFirstReleaseKeepTheirMemoryThroughAnUpdate) {
    StateStore state;
    const auto was = [](int id) { return Value::Map{{"was", id}}; };
    Value tree;
    tree["butai.maps"]["maps"]["a.tmx"]["objects"] = Value::Map{{"chest", was(1)}, {"#3", was(3)}};
    state.assign(tree);
    saves.save("1", state);
    EXPECT_EQ(recalled(thing(7, "chest", 0) + thing(1, "chest", 0) + thing(3, "bush", 0)), (Ids{0, 1, 3}));
}

TEST_F(KeptObjects, KeepAFieldThatOneReleaseLacks) {
    visit(thing(1, "chest", 0), [](const MapObject& object) {
        object.remember("lid", Value::Map{{"x", 1}, {"z", 3}});
        object.remember("lid", Cell{4, 5});
        EXPECT_EQ(object.recall("lid", Value()), (Value::Map{{"x", 4}, {"y", 5}, {"z", 3}}));
    });
}

TEST_F(KeptObjects, EightyThousandOfOneNameAreSavedAndRecalled) {
    const std::string bushes = numbered("<object id='1@' name='bush'/>", 80'000);
    visit(bushes, [](const MapObject& bush) { bush.remember("berries", bush.id() % 7); });
    int right = 0;
    visit(bushes, [&](const MapObject& bush) { right += bush.recall("berries", -1) == bush.id() % 7; });
    EXPECT_EQ(right, 80'000);
}

}  // namespace
}  // namespace butai
