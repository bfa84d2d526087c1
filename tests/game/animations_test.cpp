// Each action of Mina, of an enemy and of a boss has frames and a sound of its own.
#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/wall.hpp>
#include <map>
#include <set>

#include "anchor/scuffs.hpp"
#include "playing.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"
#include "world/trails.hpp"

namespace isle {
namespace {

/// One tag of a sheet, and the name of its sound. With none, that is `fights/VOICE_TAG`.
struct Deed {
    std::string tag;
    std::string sound{};
};

struct Performer {
    std::vector<std::string> sheets;
    std::string voice;
    std::vector<Deed> deeds;
};

std::vector<Deed> of_an_enemy(const Deed& move, const Deed& wind_up, const Deed& attack) {
    return {{"idle"}, move,       wind_up,   attack,    {"hurt"},  {"dazed"},
            {"held"}, {"flying"}, {"death"}, {"alert"}, {"taunt"}, {"recover"}};
}

std::vector<Performer> performers() {
    const Deed walk{"walk"};
    const Deed wind_up{"wind_up"};
    return {
        {{"crab", "bucket_crab", "hatchling"}, "crab", of_an_enemy(walk, wind_up, {"attack", "crab_snap"})},
        {{"slime", "small_slime"}, "slime", of_an_enemy(walk, wind_up, {"attack", "slime_hop"})},
        {{"goblin", "shield_goblin", "shield_goblin_bare"},
         "goblin",
         of_an_enemy(walk, wind_up, {"attack", "goblin_lunge"})},
        {{"slinger"}, "goblin", of_an_enemy(walk, {"wind_up", "sling"}, {"attack", "hurl"})},
        {{"urchin"}, "urchin", of_an_enemy(walk, {"wind_up", "urchin_bristle"}, {"roll", "fights/urchin_attack"})},
        {{"puffer"}, "puffer", of_an_enemy(walk, {"wind_up", "puffer_swell"}, {"attack"})},
        {{"limpet"}, "limpet", of_an_enemy(walk, {"wind_up", "limpet_rear"}, {"attack", "limpet_slam"})},
        {{"snatcher"},
         "gull",
         of_an_enemy({"fly", "fights/gull_walk"}, {"wind_up", "gull"}, {"dive", "fights/gull_attack"})},
        {{"bellback", "bellback_bare"},
         "bellback",
         {{"idle"},
          walk,
          wind_up,
          {"charge", "boss_charge"},
          {"pound", "den_break"},
          {"swing_bell", "bell"},
          {"hurt"},
          {"stunned", "fights/bellback_dazed"},
          {"defeat", "fights/bellback_death"}}},
        {{"gurt"},
         "gurt",
         {{"idle"},
          walk,
          {"wind_up", "boss_charge"},
          {"charge", "gurt_bellow"},
          {"leap", "pound_leap"},
          {"throw", "hurl"},
          {"land", "pound"},
          {"reel", "fights/gurt_hurt"},
          {"teeter", "fights/gurt_dazed"},
          {"upended", "cauldron"},
          {"beaten", "fights/gurt_death"}}},
        {{"captain"},
         "captain",
         {{"idle"},
          walk,
          {"wind_up", "captain_roar"},
          {"swing", "hurl"},
          {"tug", "anchor_strike"},
          {"hurt"},
          {"dazed"},
          {"beaten", "fights/captain_death"}}},
        {{"mina"},
         "mina",
         {{"fidget", "fights/mina_yawn"},
          {"walk", "steps/grass/1"},
          {"run", "fights/anchor_drag"},
          {"skid"},
          {"turn"},
          {"roll", "dash"},
          {"leap", "ledge_drop"},
          {"land"},
          {"attack", "anchor_throw"},
          {"catch", "anchor_catch"},
          {"fly", "anchor_pull"},
          {"carry", "anchor_grab"},
          {"swing", "whirl"},
          {"hurl", "fights/mina_heave"},
          {"push", "crate_push"},
          {"teeter", "teeter"},
          {"fall", "fall"},
          {"winch", "winch_ratchet"},
          {"dredge", "dredge"},
          {"hurt", "hurt"},
          {"death", "defeat"},
          {"hold_up", "item"}}},
    };
}

// The distinct pictures of a tag, by where they lie in the sheet.
std::set<std::pair<float, float>> pictures_of(const Sheet& sheet, const Animation& tag) {
    std::set<std::pair<float, float>> pictures;
    for (int frame = tag.from; frame <= tag.to; ++frame) {
        pictures.emplace(sheet.frame(frame).source.x, sheet.frame(frame).source.y);
    }
    return pictures;
}

TEST(EachAction, MovesAndHasAPictureThatNoOtherHasFromEverySide) {
    Field play;
    for (const Performer& performer : performers()) {
        for (const std::string& name : performer.sheets) {
            const Sheet& sheet = play.game().assets().get<Sheet>("sprites/" + name + ".json");
            for (const char* side : {"_down", "_left", "_right", "_up"}) {
                std::map<std::string, std::set<std::pair<float, float>>> pictures;
                for (const Deed& deed : performer.deeds) {
                    const std::string tag = sheet.has_tag(deed.tag + side) ? deed.tag + side : deed.tag;
                    ASSERT_TRUE(sheet.has_tag(tag)) << name << " " << tag;
                    pictures[tag] = pictures_of(sheet, sheet.tag(tag));
                    EXPECT_GE(pictures[tag].size(), 2U) << name << " " << tag;
                }
                for (const auto& [tag, all] : pictures) {
                    auto own = all;
                    for (const auto& [other, shared] : pictures) {
                        for (const auto& picture : shared) {
                            if (other != tag) own.erase(picture);
                        }
                    }
                    EXPECT_FALSE(own.empty()) << name << " " << tag;
                }
            }
        }
    }
}

TEST(EachAction, HasASoundThatNoOtherOfItsPerformerHas) {
    Field play;
    const Assets& assets = play.game().assets();
    for (const Performer& performer : performers()) {
        std::set<std::string> sounds;
        for (const Deed& deed : performer.deeds) {
            const std::string sound = deed.sound.empty() ? "fights/" + performer.voice + "_" + deed.tag : deed.sound;
            EXPECT_TRUE(assets.has("sounds/" + sound + ".wav") || assets.has("sounds/" + sound + ".ogg")) << sound;
            EXPECT_TRUE(sounds.insert(sound).second) << sound;
        }
    }
}

class Acting : public Field, public testing::Test {
protected:
    /// Whether her frame is one of that pose within `limit` steps.
    bool shows(const std::string& pose, int limit = 40) {
        for (int steps = 0; steps < limit; ++steps) {
            step();
            const int frame = hero.sprite().frame;
            for (const Animation& tag : game().assets().get<Sheet>(hero.sprite().image).tags()) {
                const bool named = tag.name == Name(pose) || tag.name.str().starts_with(pose + "_");
                if (named && frame >= tag.from && frame <= tag.to) return true;
            }
        }
        return false;
    }
};

TEST_F(Acting, HerBodyIsOneTileThoughHerFramesAreLarger) { EXPECT_EQ(hero.size(), Size(32, 32)); }

TEST_F(Acting, SheRollsRunsWithTheAnchorDraggingSkidsAndAtLastFidgets) {
    hold("right");
    EXPECT_TRUE(shows("walk"));
    hold("dash");
    EXPECT_TRUE(shows("roll"));
    EXPECT_TRUE(shows("run"));
    step(30);
    EXPECT_GT(heard(*this, "fights/anchor_drag"), 0);
    EXPECT_NE(scene().first<Scuffs>(), nullptr);
    let_go("right");
    let_go("dash");
    EXPECT_TRUE(shows("skid"));
    EXPECT_TRUE(shows("fidget", 500));
    EXPECT_EQ(heard(*this, "fights/anchor_clank"), 1) << "it comes to rest on the ground";
}

TEST_F(Acting, SheThrowsBracesCarriesSwingsAndHurls) {
    scene().spawn<Rock>(middle + Vec2{120, 0});
    step();
    tap("anchor");
    EXPECT_TRUE(shows("attack"));
    EXPECT_TRUE(shows("brace"));
    hold("right");
    EXPECT_TRUE(shows("carry"));
    let_go("right");
    swing();
    EXPECT_TRUE(shows("swing", 2));
    tap("anchor");
    EXPECT_TRUE(shows("hurl"));
}

TEST_F(Acting, SheFliesToAPostAndLands) {
    scene().spawn<Post>(middle + Vec2{170, 0});
    step();
    tap("anchor");
    EXPECT_TRUE(shows("fly"));
    EXPECT_TRUE(shows("land"));
}

TEST_F(Acting, SheLeansIntoAnAboutTurn) {
    hold("right");
    EXPECT_FALSE(shows("turn", 20));
    let_go("right");
    hold("left");
    EXPECT_TRUE(shows("turn", 4));
}

TEST(Trails, FollowAThrowAndThenFade) {
    Playing play("wood");
    play.read_on();
    const Trails& trails = *play.place().first<Trails>();
    EXPECT_FALSE(trails.showing());
    play.tap("anchor");
    EXPECT_TRUE(play.until([&] { return trails.showing(); }, 10));
    EXPECT_TRUE(play.until([&] { return !trails.showing(); }, 60));
}

TEST(AVillager, WorksWhenLeftAloneAndActsHisLines) {
    Playing play("village");
    play.read_on();
    auto& fisher = *play.place().actor_named("fisher")->as<Character>();
    EXPECT_TRUE(play.until([&] { return fisher.pose() == Name("work"); }));
    EXPECT_EQ(fisher.size(), Size(32, 32)) << "though his frames have room for a rod";
    play.put_hero(fisher.center() + Vec2{0, -30});
    play.step(2);
    EXPECT_EQ(fisher.pose(), Name("idle"));
    fisher.emit(Interact{play.hero()});
    EXPECT_TRUE(play.until([&] { return fisher.pose() != Name("idle"); }, 60));
    EXPECT_EQ(DialogueBox::in(play.place())->line()->character, "Fisher");
}

TEST_F(Acting, SheTeetersAndFalls) {
    scene().spawn<Wall>(Rect{middle + Vec2{30, -200}, Size{100, 400}}, Tags{"gap"});
    hold("right");
    EXPECT_TRUE(shows("teeter"));
    EXPECT_TRUE(shows("fall"));
}

}  // namespace
}  // namespace isle
