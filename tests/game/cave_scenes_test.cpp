// The acted scenes of the sea cave and the lair.
#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/gate.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>
#include <cctype>

#include "cave/lost_goblin.hpp"
#include "cave/torch.hpp"
#include "playing.hpp"

namespace isle {
namespace {

struct CaveScene {
    const char* name;
    const char* map;
    void (*begin)(Playing&);  ///< Null if it begins on arrival.
    const char* leaves;       ///< A condition that holds afterward.
    const char* gives;        ///< May be null.

    friend std::ostream& operator<<(std::ostream& out, const CaveScene& scene) { return out << scene.name; }
};

void arrive_at(Playing& play, const char* object, Vec2 offset = {}) {
    play.read_on();
    play.put_hero(play.place().object(object).bounds().center() + offset);
    play.step(60);
}

constexpr CaveScene cave_scenes[] = {
    {"Silt", "cave_1",
     [](Playing& play) {
         arrive_at(play, "silt_call", {0, 60});
         play.hold("up");
         play.until([&] { return DialogueBox::in(play.place()) != nullptr; });
         play.let_go("up");
     },
     "tide_in", "dredge"},
    {"Ladle", "cave_2",
     [](Playing& play) {
         arrive_at(play, "ladle_call", {36, 0});
         play.hold("left");
         play.until([&] { return DialogueBox::in(play.place()) != nullptr; });
         play.let_go("left");
     },
     "!soup_served", nullptr},
    {"Tasting", "cave_2",
     [](Playing& play) {
         arrive_at(play, "ladle_meets");
         for (const char* flag : {"soup_boot", "soup_puffer"}) play.game().state<Variables>().set(flag, true);
         play.place().switches().raise("soup_urchin");
     },
     "soup_served", nullptr},
    {"Cistern", "cave_4", nullptr, "!boiler_hot", nullptr},
    {"Boiler", "cave_4",
     [](Playing& play) {
         arrive_at(play, "basin_sluice", {0, 40});
         play.place().switches().raise("goblins_found");
     },
     "boiler_hot", nullptr},
    {"Bunks", "cave_8", nullptr, "!sleepers_found", nullptr},
    {"NightWatch", "cave_8",
     [](Playing& play) {
         arrive_at(play, "hearth", {0, -40});
         for (LostGoblin& goblin : play.place().all<LostGoblin>()) goblin.stand_at(play.hero().center() - Vec2{30, 20});
     },
     "sleepers_found", "small_key"},
    {"DeepHall", "cave_6", nullptr, "!last_found", nullptr},
    {"Bellback", "lair", nullptr, "lair_shut", nullptr},
    {"Quiet", "lair",
     [](Playing& play) {
         play.read_on();
         play.place().switches().raise("bellback_beaten");
     },
     "lair_bright !lair_shut", "lamp_oil"},
};

class SceneInTheCave : public testing::TestWithParam<CaveScene> {
protected:
    void SetUp() override {
        if (GetParam().begin != nullptr) GetParam().begin(play);
        ASSERT_TRUE(play.until([&] { return box() != nullptr; }));
    }
    DialogueBox* box() { return DialogueBox::in(play.place()); }

    void expect_its_end() {
        EXPECT_TRUE(play.until([&] { return play.hero().active(); }));
        EXPECT_TRUE(play.place().switches().holds(Condition(GetParam().leaves)));
        if (GetParam().gives != nullptr) {
            EXPECT_EQ(play.game().state<Inventory>().count(GetParam().gives), 1);
        }
        EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{});
    }

    // Whether Mina, or someone with that speaker's sheet, is in view, and looks the same without the box.
    bool is_seen(const std::string& speaker) {
        std::string sheet = speaker;
        sheet.front() = static_cast<char>(std::tolower(sheet.front()));
        const Picture with_box = play.picture();
        box()->set_visible(false);
        const Picture without = play.picture();
        box()->set_visible(true);
        const Rect view = play.place().scroller().view();
        return std::ranges::any_of(play.place().all<SpriteActor>(), [&](const SpriteActor& it) {
            const Vec2 chest = it.center() - Vec2{0, 12};
            const bool speaks =
                speaker == "Mina" ? &it == &play.hero() : files::stem_of(it.sprite().image.str()).starts_with(sheet);
            if (!speaks || !view.grown(-16).contains(chest)) return false;
            const auto x = static_cast<int>(chest.x - view.x);
            const auto y = static_cast<int>(chest.y - view.y);
            return with_box.at(x, y) == without.at(x, y);
        });
    }

    Playing play{GetParam().map};
};

TEST_P(SceneInTheCave, ShowsWhoeverSpeaks) {
    int lines = 0;
    while (play.until([&] { return box() == nullptr || (box()->line() != nullptr && !box()->typing()); }) &&
           box() != nullptr) {
        const std::string speaker = box()->line()->character;
        EXPECT_TRUE(speaker.empty() || is_seen(speaker)) << box()->typed();
        ++lines;
        box()->advance();
        play.step();
    }
    EXPECT_GT(lines, 0);
    expect_its_end();
}

TEST_P(SceneInTheCave, EndsTheSameWhenSkipped) {
    play.step(5);
    play.tap("menu");
    play.choose("Skip");
    expect_its_end();
}

INSTANTIATE_TEST_SUITE_P(Each, SceneInTheCave, testing::ValuesIn(cave_scenes), testing::PrintToStringParamName());

TEST(BellbacksLair, IsDarkUntilTheOilIsWonBack) {
    Playing play("lair");
    const auto burning = [&] { return std::ranges::count_if(play.place().all<Torch>(), &Torch::lit); };
    play.read_on();
    EXPECT_EQ(burning(), 0);
    play.place().switches().raise("bellback_beaten");
    play.step(2);
    play.read_on();
    EXPECT_EQ(burning(), 4);
}

TEST(BellbacksLair, IsShutBehindHerButCanBeLeftBeforeANewTry) {
    Playing play("lair");
    const auto open = [&] { return play.place().actor_named("lair_back_gate")->as<Gate>()->open(); };
    play.read_on();
    EXPECT_FALSE(open());
    play.game().service<Travel>().start({.map = "lair", .spot = "from_cave_6"});
    play.step(20);
    EXPECT_TRUE(open());
    play.put_hero(play.place().object("lair_step").position());
    play.step(10);
    EXPECT_FALSE(open());
}

}  // namespace
}  // namespace isle
