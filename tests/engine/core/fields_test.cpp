#include <array>
#include <deque>
#include <set>

#include "butai/core/state.hpp"
#include "butai/formats/json.hpp"
#include "butai/map/tiles.hpp"
#include "butai/rpg/life.hpp"
#include "support/errors.hpp"

namespace butai {
namespace {

template <class T>
T through_json(const T& object) {
    T copy = T();
    from_value(parse_json(to_json(to_value(object))), copy);
    return copy;
}

template <class... Types>
void expect_to_come_back(const Types&... objects) {
    const auto expect = [](const auto& object) { EXPECT_TRUE(through_json(object) == object) << to_value(object); };
    (expect(objects), ...);
}

TEST(Fields, CarryTheEnginesOwnTypes) {
    expect_to_come_back(Cell{-3, 4}, Tile{"land", 7, true, false, true, true}, Rect{1, 2, 3.5, 4}, Size{5, 6},
                        Circle{1, 2, 3}, Segment{1, 2, 3, 4}, Point{7, 8}, Color{1, 2, 3, 4}, Tags{"a b", "c"},
                        std::vector<Shape>{Rect{1, 2, 3, 4}, Circle{1, 2, 3}, Segment{1, 2, 3, 4}, Point{1, 2}});
    const std::vector<Vec2> corners{{0, 0}, {4, 0}, {0, 3}};
    EXPECT_EQ(through_json(Polygon{corners}).points, corners);
    EXPECT_EQ(through_json(Polyline{corners}).points, corners);
    EXPECT_EQ(through_json(Random(~std::uint64_t{5})).state(), ~std::uint64_t{5});

    Life life(LifeTuning::arena());
    life.hurt(300);
    life.step();
    Life loaded = through_json(std::vector{life}).front();
    EXPECT_EQ(loaded.value(), 701);
    EXPECT_EQ(loaded.maximum(), 1000);
    EXPECT_EQ(loaded.guard_steps_left(), 29);
    EXPECT_EQ(loaded.hurt(100).taken, 10);
    EXPECT_ERROR(from_value(Value::Map{{"maximum", 0}}, loaded), "maximum");

    std::array<Cooldown, 1> spells{Cooldown(9)};
    spells[0].start(4);
    Cooldown spell = through_json(spells)[0];
    EXPECT_EQ(spell.steps_left(), 4);
    spell.start();
    EXPECT_EQ(spell.steps_left(), 9);
}

TEST(Fields, CarryTheStandardContainersWithAnyKey) {
    enum class Season : std::uint8_t { spring, fall };
    using Reward = std::variant<std::monostate, int, std::string>;
    expect_to_come_back(std::pair{1, std::string("a")}, std::tuple{1, 2.5, Name("b")}, std::deque{1, 2},
                        std::vector<Reward>{Reward(), 3, "tea"}, std::map<int, int>{{-1, 2}, {10, 3}},
                        std::map<Season, int>{{Season::fall, 2}}, std::map<Name, int>{{"b", 1}, {"a", 2}},
                        std::map<Cell, Tile>{{{1, 2}, {"land", 3}}}, std::set<Cell>{{1, 2}, {0, 5}},
                        std::multimap<std::string, int>{{"a", 1}, {"a", 2}});
    int scores[2] = {};
    from_value(Value::List{4, 5}, scores);
    EXPECT_EQ(to_value(scores), (Value::List{4, 5}));
    std::map<Season, int> seasons;
    EXPECT_ERROR(from_value(Value::Map{{"fall", 1}}, seasons), "whole number as a key");
    EXPECT_ERROR(from_value(Value::Map{{"256", 1}}, seasons), "not between 0 and 255");
}

TEST(Fields, WithOneKeyAreRefused) {
    struct Twice {
        int life = 3;
        int magic = 9;
        void fields(Fields& field) {
            field("life", life);
            field("life", magic);
        }
    };
    EXPECT_ERROR(to_value(Twice{}), "two fields", "\"life\"");
}

struct Pet {
    std::string name;
    int age = 0;
    void fields(Fields& field) {
        field("name", name);
        field("age", age);
    }
};

struct Plot {
    int growth = 0;
    void fields(Fields& field) { field("growth", growth); }
};

struct Ranch {
    static constexpr auto key = "ranch";
    int coins = 0;
    std::optional<Pet> horse;
    std::map<int, Pet> stalls;
    std::vector<Pet> pets;
    std::vector<Plot> plots;
    std::array<Plot, 1> pots{};

    void fields(Fields& field) {
        if (field.reading()) field("gold", coins);
        field("coins", coins);
        field("horse", horse);
        field("stalls", stalls);
        field("pets", pets);
        field("plots", plots);
        field("pots", pots);
    }
};

class UnknownField : public ::testing::Test {
protected:
    UnknownField() {
        store.assign(parse_json(R"({"ranch": {"gold": 3, "gems": 7, "horse": {"name": "Ed", "fur": 1},
            "stalls": {"1": {"fur": 2}, "2": {"fur": 3}}, "pots": [{"fur": 4}],
            "pets": [{"name": "Rex", "fur": 5}, {"name": "Tom", "fur": 6}, {"name": "Pip", "fur": 7}],
            "plots": [{"growth": 1, "fur": 8}, {"growth": 2, "fur": 9}]}})"));
    }
    Value saved(const char* field) const { return store.to_value().at("ranch").at(field); }
    /// The "fur" of each element; 0 where there is none.
    std::vector<std::int64_t> furs(const char* field) const {
        const Value list = saved(field);
        std::vector<std::int64_t> all;
        for (const Value& element : list.as_list()) all.push_back(element.find("fur") ? element.at("fur").as_int() : 0);
        return all;
    }
    using Furs = std::vector<std::int64_t>;

    StateStore store;
    Ranch& ranch = store.get<Ranch>();
};

TEST_F(UnknownField, IsSavedAgainAtAnyDepthAndGoesWithItsOwner) {
    ranch.horse->age = 2;
    ranch.stalls.erase(1);
    ranch.pots[0].growth = 5;
    EXPECT_EQ(saved("gems"), 7);
    EXPECT_EQ(saved("horse").at("fur"), 1);
    EXPECT_EQ(saved("stalls"), parse_json(R"({"2": {"name": "", "age": 0, "fur": 3}})"));
    EXPECT_EQ(furs("pots"), Furs{4});
    EXPECT_EQ(store.to_value().at("ranch").find("gold"), nullptr);
    ranch.horse.reset();
    EXPECT_TRUE(saved("horse").is_null());
    store.reset();
    EXPECT_EQ(store.to_value().at("ranch").find("gems"), nullptr);
}

TEST_F(UnknownField, FollowsItsElementAndNeverPassesToAnother) {
    ranch.pets = {{"Pip", 0}, {"Bob", 0}, {"Rex", 4}};
    EXPECT_EQ(furs("pets"), (Furs{7, 0, 5}));
    ranch.plots = {{6}, {2}, {0}};
    EXPECT_EQ(furs("plots"), (Furs{8, 9, 0}));
    ranch.plots = {{2}, {0}};
    EXPECT_EQ(furs("plots"), (Furs{9, 0}));
    ranch.plots = {{3}};
    EXPECT_EQ(furs("plots"), Furs{0});
}

TEST(StateStore, HashesTheSameWhateverWasLookedAt) {
    StateStore looked;
    StateStore plain;
    looked.get<Ranch>();
    EXPECT_EQ(looked.hash(), plain.hash());
    plain.assign(looked.to_value());
    EXPECT_EQ(looked.hash(), plain.hash());

    const Value old_save = parse_json(R"({"ranch": {"coins": 3}})");
    looked.assign(old_save);
    EXPECT_NE(looked.hash(), plain.hash());
    plain.assign(old_save);
    EXPECT_EQ(looked.hash(), plain.hash());
    looked.get<Ranch>().coins = 4;
    EXPECT_NE(looked.hash(), plain.hash());
}

}  // namespace
}  // namespace butai
