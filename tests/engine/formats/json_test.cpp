#include "butai/formats/json.hpp"

#include <cmath>

#include "formats/aseprite/aseprite.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai {
namespace {

TEST(Json, ReadsBackExactlyWhatItWrote) {
    const Value tree = Value::Map{{"reals", Value::List{0.1, 1e300, -2.0, 1.0 / 3, 5e-324}},
                                  {"big", INT64_MIN},
                                  {"text", "勇者 \"é\"\\\n\t"},
                                  {"nested", Value::List{Value::Map{}, Value::List{}, Value(), true}}};
    for (const JsonLayout layout : {JsonLayout::indented, JsonLayout::compact}) {
        const Value back = parse_json(to_json(tree, layout));
        EXPECT_EQ(back, tree);
        EXPECT_EQ(back.at("reals").as_list()[2].type(), Value::Type::real);
    }
    EXPECT_EQ(to_json(Value::Map{{"a", Value::List{1, 2.5}}}), "{\n  \"a\": [1, 2.5]\n}\n");
}

TEST(Json, NamesTheLineOfAFault) {
    EXPECT_ERROR(parse_json("{\n\"a\": 1,\n\"b\" 2\n}", "a.json"), "a.json:3:", "not JSON");
    EXPECT_ERROR(parse_json("", "a.json"), "a.json:1:");
    EXPECT_ERROR(parse_json("[1e999]", "a.json"), "a.json:1:");
}

TEST(Json, RefusesDeepNesting) {
    EXPECT_NO_THROW(parse_json(std::string(128, '[') + std::string(128, ']')));
    EXPECT_ERROR(parse_json(std::string(100'000, '[')), "limit of 128");
}

TEST(Json, RefusesToWriteWhatItCouldNotRead) {
    EXPECT_ERROR(to_json(NAN), "nan");
    EXPECT_ERROR(to_json("\xFF"), "UTF-8");
}

class Aseprite : public ::testing::Test {
protected:
    detail::AsepriteSheet read(const std::string& meta) {
        folder.write("Hero.png", "");
        return detail::read_aseprite(folder.write("hero.json", R"({"frames": {
            "z": {"frame": {"x": 1, "y": 2, "w": 3, "h": 4}, "duration": 70,
                  "spriteSourceSize": {"x": 5, "y": 6, "w": 3, "h": 4}, "sourceSize": {"w": 16, "h": 16}},
            "a": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}},
            "meta": {)" + meta + "}}"));
    }
    test::TempFolder folder;
};

TEST_F(Aseprite, KeepsTheFileOrderOfAHashWithItsTrimming) {
    const auto sheet = read(R"("image": "C:\\art\\hero.png")");
    ASSERT_EQ(sheet.frames.size(), 2U);
    EXPECT_EQ(sheet.frames[0].name, "z");
    EXPECT_EQ(sheet.frames[0].cels.at(0).area, (Rect{1, 2, 3, 4}));
    EXPECT_EQ(sheet.frames[0].cels.at(0).offset, (Vec2{5, 6}));
    EXPECT_EQ(sheet.frames[0].size, (Size{16, 16}));
    EXPECT_EQ(sheet.frames[0].milliseconds, 70);
    EXPECT_EQ(sheet.frames[1].size, (Size{8, 8}));
}

TEST_F(Aseprite, ReadsTagsAndSlices) {
    const auto sheet =
        read(R"("frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"}],
        "slices": [{"name": "hand", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 0}}]}])");
    EXPECT_EQ(sheet.tags.at(0).direction, detail::AsepriteTag::Direction::pingpong_reverse);
    EXPECT_EQ(sheet.tags.at(0).repeat, 3);
    EXPECT_EQ(sheet.slices.at(0).keys.at(0).pivot, (Vec2{1, 0}));
}

TEST_F(Aseprite, NamesTheLineOfAFault) {
    EXPECT_ERROR(read(R"("frameTags": [{"from": 0, "to": 2}])"), "hero.json:5:", "from 0 to 1");
    EXPECT_ERROR(read(R"("image": "Hera.png")"), "hero.json:5:", "did you mean \"Hero.png\"");
}

}  // namespace
}  // namespace butai
