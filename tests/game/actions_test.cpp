// Each action of Mina, of an enemy and of a boss has frames and a sound of its own.
#include <butai/graphics/sheet.hpp>
#include <map>
#include <regex>
#include <set>

#include "combat/voice.hpp"
#include "playing.hpp"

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
    std::set<std::string>
        parts{};  ///< Tags that are at rest, or are heard through another deed or through what they fire.

    std::string sound_of(const Deed& deed) const {
        return deed.sound.empty() ? "fights/" + voice + "_" + deed.tag : deed.sound;
    }
};

std::vector<Deed> of_an_enemy(std::vector<Deed> deeds) {
    for (const char* tag : {"idle", "hurt", "dazed", "held", "flying", "death", "alert", "taunt", "recover"})
        deeds.push_back({tag});
    return deeds;
}

std::vector<Deed> of_a_goblin(const Deed& wind_up, const Deed& attack) {
    return of_an_enemy({{"walk"}, wind_up, attack, {"kick"}, {"hop"}, {"tug"}, {"cower"}});
}

std::vector<Performer> performers() {
    const Deed walk{"walk"};
    const Deed wind_up{"wind_up"};
    return {
        {{"crab", "bucket_crab", "hatchling"}, "crab", of_an_enemy({walk, wind_up, {"attack", "crab_snap"}})},
        {{"slime", "small_slime"}, "slime", of_an_enemy({walk, wind_up, {"attack", "slime_hop"}})},
        {{"goblin"}, "goblin", of_a_goblin(wind_up, {"attack", "fights/goblin_smash"})},
        {{"shield_goblin", "shield_goblin_bare"}, "goblin", of_a_goblin(wind_up, {"attack", "fights/goblin_bash"})},
        {{"slinger"}, "goblin", of_a_goblin({"wind_up", "sling"}, {"attack", "fights/goblin_loose"})},
        {{"urchin"},
         "urchin",
         of_an_enemy({walk,
                      {"wind_up", "urchin_bristle"},
                      {"roll", "fights/urchin_attack"},
                      {"flipped", "urchin_flip"},
                      {"righting"}})},
        {{"puffer"},
         "puffer",
         of_an_enemy({walk, {"wind_up", "puffer_swell"}, {"attack"}, {"swollen", "puffer_tick"}}),
         {"bursting"}},
        {{"limpet"}, "limpet", of_an_enemy({walk, {"wind_up", "limpet_rear"}, {"attack", "limpet_slam"}}), {"flipped"}},
        {{"snatcher"},
         "gull",
         of_an_enemy({{"fly", "fights/gull_walk"}, {"wind_up", "gull"}, {"dive", "fights/gull_attack"}})},
        {{"burrower"}, "burrower", of_an_enemy({{"buried", "fights/burrower_walk"}, wind_up, {"attack"}, {"dive"}})},
        {{"bellback", "bellback_bare"},
         "bellback",
         {{"idle"},
          walk,
          wind_up,
          {"charge", "boss_charge"},
          {"pound", "fights/bellback_thump"},
          {"slam"},
          {"pant"},
          {"swing_bell"},
          {"waking"},
          {"offer"},
          {"asleep"},
          {"call"},
          {"jolt"},
          {"hauled"},
          {"hurt"},
          {"stunned", "fights/bellback_dazed"},
          {"defeat", "fights/bellback_death"}},
         {"guard", "defeated", "duck", "rise", "clamp", "rattle", "spin"}},
        {{"bellback"}, "bellback", {{"duck"}, {"rise"}, {"rattle"}, {"resist"}, {"stretched"}, {"roar", "boss_roar"}}},
        {{"gurt"},
         "gurt",
         {{"idle"},
          walk,
          wind_up,
          {"charge", "gurt_bellow"},
          {"skid"},
          {"crash", "cauldron"},
          {"leap", "fights/gurt_jump"},
          {"plummet"},
          {"land", "fights/gurt_flop"},
          {"throw"},
          {"jeer"},
          {"whistle"},
          {"tumble"},
          {"get_up"},
          {"run_up"},
          {"blush"},
          {"shut_lid"},
          {"rattle"},
          {"spin"},
          {"sulk"},
          {"kick"},
          {"reel", "fights/gurt_hurt"},
          {"teeter", "fights/gurt_dazed"},
          {"beaten", "fights/gurt_death"}},
         {"upended", "crouch"}},
        {{"captain"},
         "captain",
         {{"idle"},
          walk,
          {"wind_up", "captain_roar"},
          {"swing", "fights/captain_whirl"},
          {"cast"},
          {"tug"},
          {"aim"},
          {"fire", "cannon"},
          {"reload"},
          {"wind_duck"},
          {"sink"},
          {"wade"},
          {"shake_dry"},
          {"bail"},
          {"paddle"},
          {"hauled"},
          {"gloat"},
          {"weep"},
          {"hurt"},
          {"dazed"},
          {"defeat", "fights/captain_death"}},
         {"beaten"}},
        {{"bellback_bare"}, "bellback", {{"grope"}, {"shiver"}}},
        {{"foreman_padded", "foreman_runaway", "foreman_iron"},
         "foreman",
         {{"pop"}, {"laugh"}, {"throw"}, {"hurt"}, {"panic"}, {"flying"}, {"surrender"}},
         {"idle"}},
        {{"duck"}, "duck", {wind_up, {"run"}}},
        {{"skiff"}, "skiff", {{"row"}, {"jeer"}, {"hurt", "fights/skiff_hurt"}}, {"idle", "aim", "fire"}},
        {{"den_padded"},
         "den",
         {{"lob_1", "fights/den_lob"},
          {"boing_1", "fights/den_boing"},
          {"hit_1", "fights/den_hit"},
          {"rearing", "fights/den_rear"},
          {"collapsing", "fights/den_crash"}},
         {"whole", "damaged", "burning", "destroyed", "bare"}},
        {{"den_iron"},
         "den",
         {{"lob_1", "fights/den_lob"},
          {"boing_1", "fights/den_boing"},
          {"hit_1", "fights/den_hit"},
          {"popping", "fights/den_pop"},
          {"collapsing", "fights/den_crash"}},
         {"whole", "damaged", "burning", "destroyed", "gaping"}},
        {{"den_runaway"},
         "den",
         {{"run_1", "den_scurry"},
          {"upended_1", "fights/den_upend"},
          {"paw"},
          {"charge"},
          {"pant"},
          {"collapsing", "fights/den_crash"}},
         {"idle", "ruin"}},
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
          {"hold_up", "item"}},
         {"idle", "brace"}},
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

TEST(EachAction, HasASoundThatIsNoOtherActionsAndNoOtherCreatures) {
    Field play;
    const Assets& assets = play.game().assets();
    std::map<std::string, std::string> owners;
    for (const Performer& performer : performers()) {
        std::set<std::string> sounds;
        for (const Deed& deed : performer.deeds) {
            const std::string sound = performer.sound_of(deed);
            EXPECT_TRUE(assets.has("sounds/" + sound + ".wav") || assets.has("sounds/" + sound + ".ogg")) << sound;
            EXPECT_TRUE(sounds.insert(sound).second) << sound;
            EXPECT_EQ(owners.emplace(sound, performer.voice).first->second, performer.voice) << sound;
        }
    }
}

// So a new pose cannot be left without a sound.
TEST(EachAction, OfEachSheetIsListedHere) {
    Field play;
    const std::regex ending("(_[0-9])?(_(down|left|right|up))?$");
    const auto plain = [&](const std::string& tag) { return std::regex_replace(tag, ending, ""); };
    std::map<std::string, std::set<std::string>> listed;
    for (const Performer& performer : performers()) {
        for (const std::string& name : performer.sheets) {
            listed[name].insert(performer.parts.begin(), performer.parts.end());
            for (const Deed& deed : performer.deeds) listed[name].insert({deed.tag, plain(deed.tag)});
        }
    }
    for (auto& [name, tags] : listed) {
        // A talk has the dialogue's voice, and stalking the sound of a walk.
        tags.insert({"body", "stalk", "talk", "rant", "nod", "recoil", "happy", "shocked", "sad", "angry", "wry"});
        tags.insert({"ask", "exclaim", "smile", "glare"});
        for (const Animation& tag : play.game().assets().get<Sheet>("sprites/" + name + ".json").tags())
            EXPECT_TRUE(tags.contains(plain(tag.name.str()))) << name << " " << tag.name.str();
    }
}

TEST(EachAction, IsSoundedOnceByAVoiceAsItsPoseBegins) {
    const std::set<std::string> not_at_once{"idle", "walk", "wind_up", "attack"};
    for (const Performer& performer : performers()) {
        Field play;
        auto& mime = play.hero.scene().spawn<Character>(
            play.hero.position() + Vec2{60, 0}, Sprite{.image = Name("sprites/" + performer.sheets.front() + ".json")},
            Rect{0, 0, 16, 16});
        Voice voice(performer.voice);
        for (const Deed& deed : performer.deeds) {
            if (!deed.sound.empty() || not_at_once.contains(deed.tag)) continue;
            mime.reset_pose();
            for (int step = 0; step < 3; ++step) {
                mime.play(Name(deed.tag));
                play.step();
                voice.follow(mime);
            }
            EXPECT_EQ(heard(play, performer.sound_of(deed)), 1) << performer.sound_of(deed);
        }
    }
}

}  // namespace
}  // namespace isle
