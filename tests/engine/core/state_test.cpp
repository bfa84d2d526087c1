#include "butai/core/state.hpp"

#include <array>
#include <set>

#include "support/errors.hpp"

namespace butai {
namespace {

using List = Value::List;
using Map = Value::Map;

TEST(Value, NamesBothTypesWhenAskedForAnother) {
    EXPECT_ERROR(Value("7").as_int(), "expected a whole number, found text");
    EXPECT_ERROR(Value(2.5).as_int(), "2.5");
    EXPECT_ERROR(Value(1).as_bool(), "true or false");
    EXPECT_ERROR(Value(Map{{"coins", 1}}).at("coin"), "did you mean \"coins\"");
    EXPECT_EQ(Value(1).find("coins"), nullptr);
}

TEST(Value, ComparesAndHashesNumbersByTheirValue) {
    EXPECT_EQ(Value(2), Value(2.0));
    EXPECT_EQ(Value(List{2, 0}).hash(), Value(List{2.0, -0.0}).hash());
    EXPECT_NE(Value((std::int64_t{1} << 53) + 1), Value(0x1p53));
}

TEST(Value, TreesThatDifferHashApart) {
    const List trees = {Value(),
                        false,
                        0,
                        0.5,
                        "",
                        "0",
                        List{},
                        Map{},
                        List{1, 2},
                        List{2, 1},
                        List{"ab", "c"},
                        List{"a", "bc"},
                        Map{{"a", 1}},
                        Map{{"b", 1}}};
    std::set<std::uint64_t> hashes;
    for (const Value& tree : trees) hashes.insert(tree.hash());
    EXPECT_EQ(hashes.size(), trees.size());
}

TEST(Value, CanBeReplacedByItsOwnMember) {
    Value tree;
    tree["a"]["b"] = List{1, "two"};
    tree = tree["a"];
    EXPECT_EQ(::testing::PrintToString(tree), "{b: [1, \"two\"]}");
}

enum class Mood : std::uint8_t { calm, cross };

struct Hero {
    static constexpr auto key = "hero";
    std::uint8_t life = 3;
    std::uint64_t seed = 0;
    Mood mood = Mood::calm;
    Name map;
    std::optional<Vec2> camp;
    std::array<float, 2> speeds{};
    std::vector<bool> lamps;
    std::map<std::string, std::set<int>> chests;

    void fields(Fields& field) {
        field("life", life);
        field("seed", seed);
        field("mood", mood);
        field("map", map);
        field("camp", camp);
        field("speeds", speeds);
        field("lamps", lamps);
        field("chests", chests);
    }
    bool operator==(const Hero&) const = default;
};

struct Tide {
    static constexpr auto key = "tide";
    int level = 1;
    void fields(Fields& field) { field("level", level); }
};

TEST(Fields, CarryEveryKindOfMemberThereAndBack) {
    const Hero hero{9,         ~std::uint64_t{0}, Mood::cross,       "cave", Vec2{1.5, 2},
                    {0.1F, 7}, {true, false},     {{"cave", {4, 2}}}};
    Hero copy;
    from_value(to_value(hero), copy);
    EXPECT_TRUE(copy == hero);
    EXPECT_EQ(to_value(hero).at("camp"), (List{1.5, 2}));
}

TEST(Fields, OfTheWrongTypeOrSizeThrowWithTheirPath) {
    Hero hero;
    EXPECT_ERROR(from_value(Map{{"life", 256}}, hero), "life: 256 is not between 0 and 255");
    EXPECT_ERROR(from_value(Map{{"speeds", List{1, 2, 3}}}, hero), "speeds: expected a list of 2");
    EXPECT_ERROR(from_value(Map{{"chests", Map{{"cave", List{1, "x"}}}}}, hero), "chests: cave: 1: expected");
}

TEST(StateStore, KeepsReferencesAndUnknownStatesAcrossAssign) {
    StateStore store;
    Tide& tide = store.get<Tide>();
    const Value tree = Map{{"tide", Map{{"level", 4}}}, {"moon", "full"}};
    store.assign(tree);
    EXPECT_EQ(tide.level, 4);
    EXPECT_EQ(store.to_value(), tree);
    store.reset();
    EXPECT_EQ(tide.level, 1);
    EXPECT_EQ(store.to_value().find("moon"), nullptr);
}

TEST(StateStore, IsNotChangedByLookingOrByATreeThatDoesNotFit) {
    StateStore store;
    store.get<Tide>().level = 2;
    const Value before = store.to_value();
    EXPECT_EQ(std::as_const(store).get<Hero>().life, 3);
    EXPECT_ERROR(store.assign(Map{{"tide", Map{{"level", 9}}}, {"hero", 5}}), "\"hero\" does not fit");
    EXPECT_EQ(store.to_value(), before);
}

TEST(StateStore, RefusesTwoTypesWithOneKey) {
    struct OtherTide : Tide {};
    StateStore store;
    store.get<Tide>();
    EXPECT_ERROR(store.get<OtherTide>(), "two state types", "\"tide\"");
}

}  // namespace
}  // namespace butai
