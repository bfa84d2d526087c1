// Bells, finds, the Treasures page, the shop and the forge.
#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/find.hpp>
#include <butai/kit/item_uses.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/kit/shop_screen.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/save/saves.hpp>
#include <filesystem>
#include <functional>
#include <set>

#include "charms/fender.hpp"
#include "charms/magnet.hpp"
#include "charms/spoils.hpp"
#include "growth/rank.hpp"
#include "interface/bell_screen.hpp"
#include "interface/forge_screen.hpp"
#include "interface/knack_screen.hpp"
#include "interface/tally.hpp"
#include "interface/tally_card.hpp"
#include "interface/treasure_screen.hpp"
#include "rewards/wares.hpp"
#include "support/places.hpp"
#include "visitor.hpp"

namespace isle {
namespace {

class Collector : public Visitor {
public:
    explicit Collector(const std::string& map, Device device = Device::keyboard) : Visitor(map, device) {
        for (Actor& enemy : place().all("enemy")) enemy.release();
        read_on();
    }

    void stand_at_bell() {
        const Vec2 spot = actor<TravelBell>().center() + Vec2{0, 22};
        put_hero(spot);  // A scene may begin there, and lead her away.
        put_hero(spot);
        hero().face({0, -1});
        step(90);
    }
    void ring() {
        pointing() ? press_at(actor<TravelBell>().center() - Vec2{0, 12} + scene().scroller().offset()) : confirm();
        step(40);
    }
    std::string find(const char* item) {
        Find(item).hand_over(hero());
        return read_on();
    }
    /// On the forge's page, chooses a work and says yes. False if it was refused.
    bool forge_work(const std::string& id) {
        choose(("item." + id).c_str());
        if (scene().name() == "forge") return false;
        choose("butai.yes");
        step(2);
        return true;
    }
    void empty_purse() {
        for (const char* id : {"scrap", "coin"}) bag().remove(id, bag().count(id));
    }
    std::vector<std::string> worn() {
        std::vector<std::string> ids;
        for (const Item* charm : worn_in(game(), charm_slot)) ids.push_back(charm->id);
        return ids;
    }
};

class RewardsByDevice : public testing::TestWithParam<Device> {};

TEST_P(RewardsByDevice, ASecondRingTakesHerToAnotherBellAndBack) {
    Collector play("wood", GetParam());
    play.stand_at_bell();
    const Vec2 wood_bell = play.actor<TravelBell>().center();
    play.ring();
    ASSERT_EQ(&play.scene(), &play.place()) << "the first ring only saves";
    play.ring();
    ASSERT_EQ(play.scene().name(), "bells");
    EXPECT_EQ(play.menu().count(), 2) << "the village, and staying";
    play.choose("place.village");
    ASSERT_TRUE(play.until([&] { return play.game().state<Journey>().place() == "village"; }));
    play.read_on();
    EXPECT_LT(distance(play.hero().center(), play.actor<TravelBell>().center()), 48);
    EXPECT_TRUE(play.hero().fits_at(play.hero().position()));

    play.stand_at_bell();
    play.ring();
    play.ring();
    play.choose(0);
    ASSERT_TRUE(play.until([&] { return play.game().state<Journey>().place() == "wood"; }));
    EXPECT_LT(distance(play.hero().center(), wood_bell), 48);
}

TEST_P(RewardsByDevice, AThirdCharmTakesThePlaceOfTheLongestWorn) {
    Collector play("home", GetParam());
    play.step(30);  // The on-screen buttons come back once the opening's black bars have left.
    const std::vector<std::string> charms = all_charms(play.game());
    for (std::size_t i = 0; i < 3; ++i) play.find(charms[i].c_str());
    EXPECT_EQ(play.worn(), (std::vector{charms[0], charms[1]})) << "she puts on what there is room for";
    if (play.pointing()) play.press_at(play.hero().center() + play.scene().scroller().offset());
    play.pause();
    play.choose("butai.equipment");
    play.choose(3);  // After the heading.
    EXPECT_EQ(play.worn(), (std::vector{charms[1], charms[2]}));
    play.choose(2);
    play.choose(4);
    EXPECT_EQ(play.worn(), std::vector{charms[2]}) << "one is taken off, and one that she lacks does nothing";
}

INSTANTIATE_TEST_SUITE_P(Devices, RewardsByDevice,
                         testing::Values(Device::keyboard, Device::gamepad, Device::mouse, Device::touch));

TEST(Bells, OneWhoseConditionFailsOrWhoseMapIsGoneDoesNotAnswer) {
    Collector play("village");
    auto& known = play.game().state<KnownBells>().all;
    known.push_back({"wood", "wood_save", "met_chief"});
    known.push_back({"atlantis", "bell"});
    play.stand_at_bell();
    play.ring();
    play.ring();
    ASSERT_EQ(&play.scene(), &play.place());
    play.game().state<Variables>().set("met_chief", true);
    play.ring();
    ASSERT_EQ(play.scene().name(), "bells");
    EXPECT_EQ(play.menu().count(), 2);
}

TEST(Bells, AreKnownAfterTheSaveThatRingingWrites) {
    Collector play("wood");
    play.stand_at_bell();
    play.ring();
    play.game().states().reset();
    play.game().service<Saves>().load(Saves::autosave, play.game().states());
    EXPECT_EQ(play.game().state<KnownBells>().all.back().map, "wood");
}

// The state of a game that has opened the village's chests, as version 2 would have saved it after Bellback.
void save_as_version_2(const std::string& folder) {
    Collector play("village");
    for (const MapObject& chest : play.place().objects("Chest")) chest.remember("open", true);
    play.game().state<Quests>().set_stage("oil", "light_lamp");
    for (const char* flag : {"pond_lit", "mail_delivered", "met_chief"}) play.game().state<Variables>().set(flag, true);
    Saves saves;
    saves.add_migration(1, [](Value& /*state*/) {});
    saves.use_folder(folder);
    saves.save_and_wait("1", play.game().states());
}

TEST(SaveOfVersion2, GainsItsVerbsItsBellsAndTheNewPrizesOfItsOpenChestsOnce) {
    const butai::test::TempFolder folder;
    save_as_version_2(folder.path());
    Visitor play("");
    auto& saves = play.game().service<Saves>();
    saves.use_folder(folder.path());
    saves.load("1", play.game().states());
    resume_journey(play.game());
    for (const char* verb : anchor_verbs) EXPECT_EQ(play.bag().count(verb), 1) << verb;
    int scrap = 0;
    for (const MapObject& chest : play.place().objects("Chest")) {
        if (chest.get("item", "") == "scrap") scrap += chest.get("count", 1);
    }
    EXPECT_GT(scrap, 0);
    EXPECT_EQ(play.bag().count("scrap"), scrap);

    saves.save_and_wait("2", play.game().states());
    saves.load("2", play.game().states());
    const std::vector<KnownBell> bells = play.game().state<KnownBells>().all;
    EXPECT_GE(bells.size(), 5U);
    for (const KnownBell& bell : bells) {
        play.game().service<Travel>().start({.map = bell.map, .spot = bell.name});
        EXPECT_EQ(play.place().object(bell.name).class_name(), "SavePoint");
        EXPECT_TRUE(play.hero().fits_at(play.hero().position())) << bell.name;
    }
    EXPECT_EQ(play.bag().count("scrap"), scrap);
}

TEST(Bells, EachHasRoomBesideItAndANameOfItsOwn) {
    Visitor play("home");
    std::set<std::string> titles;
    for (const auto& file : std::filesystem::directory_iterator(butai::test::source_path("assets/maps"))) {
        const std::string map = file.path().stem().string();
        if (file.path().extension() != ".tmx" || map == "tide_pit") continue;
        for (const MapObject& bell : play.game().service<Travel>().start({.map = map}).objects("SavePoint")) {
            const std::string title = bell_title(play.game().service<Strings>(), {map, bell.name()});
            EXPECT_TRUE(titles.insert(play.game().service<Strings>().text(title)).second) << title;
            play.game().service<Travel>().start({.map = map, .spot = bell.name()});
            EXPECT_TRUE(play.hero().fits_at(play.hero().position())) << title;
            EXPECT_EQ(ground_at(play.place(), play.hero().center()), Ground::firm) << title;
        }
    }
    EXPECT_GE(titles.size(), 6U);
}

TEST(Finds, AreHeldUpAndEveryFourthPieceMakesAHeart) {
    Collector play("home");
    const int life = play.hero().life().maximum();
    Find("heart_piece").hand_over(play.hero());
    play.step(30);
    const auto& pose = play.game().assets().get<Sheet>(play.hero().sprite().image).tag("hold_up");
    EXPECT_GE(play.hero().sprite().frame, pose.from);
    EXPECT_LE(play.hero().sprite().frame, pose.to);
    play.read_on();
    play.find("heart_piece");
    EXPECT_NE(play.find("heart_piece").find("3 of the 4"), std::string::npos);
    EXPECT_EQ(play.hero().life().maximum(), life);
    play.find("heart_piece");
    EXPECT_EQ(play.hero().life().maximum(), life + 2);
    EXPECT_EQ(play.hero().life().value(), life + 2);
}

TEST(Finds, TheMagnetPointsAtATreasureUntilItIsFound) {
    Collector play("village");
    const auto& prizes = prizes_of(play.game());
    const auto prize = std::ranges::find_if(prizes, [&](const Prize& it) {
        return it.map == "village" && it.item == "scrap" && play.place().object(it.object).class_name() == "Chest";
    });
    ASSERT_NE(prize, prizes.end());
    const MapObject chest = play.place().object(prize->object);
    play.put_hero(chest.position() + Vec2{0, 24});
    EXPECT_EQ(play.actor<Magnet>().treasure(), std::nullopt);
    play.find("magnet_charm");
    EXPECT_EQ(play.actor<Magnet>().treasure(), chest.bounds().center());
    play.hero().face({0, -1});
    play.step();
    play.confirm();
    play.read_on();
    EXPECT_NE(play.actor<Magnet>().treasure(), chest.bounds().center());
}

TEST(Bottles, EachHasANumberAndAMessageInBothLanguages) {
    Collector play("home");
    const int total = prize_total(play.game(), "bottle");
    ASSERT_GT(total, 0);
    for (int number = 1; number <= total; ++number) {
        EXPECT_EQ(std::ranges::count(prizes_of(play.game()), "bottle_" + std::to_string(number), &Prize::flag), 1)
            << number;
        play.game().service<Strings>().set_language("en");
        const std::string english = message_in_bottle(play.game(), number).text;
        play.game().service<Strings>().set_language("ja");
        EXPECT_NE(english, "") << number;
        EXPECT_NE(message_in_bottle(play.game(), number).text, english) << number;
    }
    EXPECT_EQ(play.game().assets().warnings().all(), std::vector<std::string>{}) << "a colon makes a speaker";
}

TEST(Bottles, OneThatWasFoundIsReadAgainOnTheTreasuresPage) {
    Collector play("home");
    play.game().state<Variables>().set("bottle_2", true);
    play.game().push<TreasureScreen>();
    play.step(2);
    const int first = play.menu().count() - prize_total(play.game(), "bottle");
    play.choose(first);
    ASSERT_EQ(play.scene().name(), "treasures");
    play.choose(first + 1);
    EXPECT_EQ(play.menu().widget(0).label.in(play.game().service<Strings>()), message_in_bottle(play.game(), 2));
}

TEST_P(RewardsByDevice, TheForgeTakesItsPriceAndOpensRowByRow) {
    Collector play("shop", GetParam());
    play.empty_purse();
    play.give("scrap", 6);
    play.game().push<ForgeScreen>();
    play.step(2);
    EXPECT_TRUE(play.forge_work("fender"));
    EXPECT_FALSE(play.forge_work("fender")) << "honing needs coins";
    play.give("coin", 25);
    EXPECT_TRUE(play.forge_work("fender"));
    EXPECT_TRUE(play.forge_work("barbed_flukes"));
    EXPECT_EQ(play.bag().count("fender"), 2);
    EXPECT_EQ(play.bag().count("barbed_flukes"), 1);
    EXPECT_EQ(play.bag().count("scrap") + play.bag().count("coin"), 0);
}

TEST(Forge, ARowIsLockedUntilTheOneAboveHasAWork) {
    Collector play("shop");
    play.give("scrap", 20);
    play.tap("forge");
    play.step(2);
    EXPECT_FALSE(play.forge_work("maul_flukes"));
    EXPECT_EQ(play.bag().count("scrap"), 20);
}

TEST(Forge, ReforgingKeepsTheGradeAndNeedsABell) {
    Collector play("wood");
    play.give("lead_shank", 2);
    play.give("knack_spin");  // Or the button would offer one.
    play.tap("forge");
    play.step(2);
    EXPECT_FALSE(play.forge_work("long_chain"));
    play.back();
    play.stand_at_bell();
    play.tap("forge");
    play.step(2);
    EXPECT_TRUE(play.forge_work("long_chain"));
    EXPECT_EQ(play.bag().count("long_chain"), 2);
    EXPECT_EQ(play.bag().count("lead_shank"), 0);
}

TEST(Forge, TheSmithOpensItOnTheBeachWithScrapForOneWork) {
    Collector play("village");
    play.place().switches().raise("crabs_cleared");
    for (int presses = 0; presses < 900 && play.scene().name() != "forge"; ++presses) play.confirm();
    ASSERT_EQ(play.scene().name(), "forge");
    EXPECT_TRUE(play.forge_work("lead_shank"));
    play.back();
    EXPECT_NE(play.read_on().find("The lead is blunt"), std::string::npos);
}

TEST(Chapters, EachStartsWithAWorkToChooseAndNoRankOwed) {
    for (const char* map :
         {"wood", "wood_hollow", "cliffs_cove", "cliffs_reef", "cliffs", "cave_1", "cave_5", "lair"}) {
        Collector play(map);
        EXPECT_TRUE(can_improve(play.game())) << map;
        EXPECT_EQ(knacks_owed(play.game()), 1) << map;
        EXPECT_GE(play.bag().count("salt"), salt_for(rank_of(play.game()))) << map;
        EXPECT_LT(rank_progress(play.game()), 1) << map;
        EXPECT_EQ(play.bag().has("clasp"), rank_of(play.game()) >= 6) << map;
        EXPECT_EQ(Build::of(play.game()).figures().life, play.hero().life().maximum()) << map;
    }
}

TEST(Ranks, SaltComesOfAFindOrANewFlagAndNotOfTheSameDeedAgain) {
    Collector play("village_smithy");
    const auto earned_by = [&](const std::function<void()>& deed) {
        const int before = play.bag().count("salt");
        deed();
        play.step(2);
        return play.bag().count("salt") - before;
    };
    EXPECT_EQ(earned_by([&] { play.find("scrap"); }), 4);
    EXPECT_EQ(earned_by([&] { play.place().switches().raise("chute_open"); }), 4);
    EXPECT_EQ(earned_by([&] { play.place().emit(Progressed{}); }), 0);
}

TEST(Ranks, PayScrapAHeartAndAThirdCharmSlot) {
    Collector play("home");
    play.give("salt", salt_for(6));
    ASSERT_TRUE(play.until([&] { return rank_of(play.game()) == 6; }, 1500));
    EXPECT_EQ(play.bag().count("scrap"), 8);
    EXPECT_EQ(play.hero().life().maximum(), 12);
    for (const char* charm : {"gong_charm", "cork_charm", "skip_charm"}) play.find(charm);
    EXPECT_EQ(play.worn().size(), 3U);
}

TEST(Finds, TheFirstCharmAloneIsExplainedAndTheAcornsHeartComesFull) {
    Collector play("home");
    EXPECT_NE(play.find("gong_charm").find("You pin it on"), std::string::npos);
    EXPECT_EQ(play.find("acorn_charm").find("You pin it on"), std::string::npos);
    play.step(3);
    EXPECT_EQ(play.hero().life().value(), 12);
}

TEST(Provisions, HardtackStopsTwoBlowsAndAGingerSnapFillsASwing) {
    Collector play("village_smithy");
    for (const char* id : {"hardtack", "ginger_snap"}) {
        play.give(id);
        EXPECT_EQ(use_item(play.place(), id), Use::spent);
    }
    EXPECT_EQ(play.actor<Fender>().floats(), 2);
    play.put_hero(play.place().actor_named("ingot")->center() + Vec2{0, 70});
    play.hero().face({0, -1});
    play.tap("anchor");
    play.step(20);
    EXPECT_EQ(play.anchor().force(), Force::full);
}

TEST(Coins, DoNotRunOutWhilePeopleTalk) {
    Collector play("village_smithy");
    const Handle<Drop> coin = play.scene().spawn<Drop>(play.hero().center() - Vec2{120, 60}, Drop::Kind::coin);
    talk(play.place(), "SmithyDrafts");
    play.step(1000);
    EXPECT_TRUE(coin);
}

TEST(SaveOfVersion3, KeepsItsWorksAndIsOwedItsRanksAndTheMovedCharms) {
    const butai::test::TempFolder folder;
    {
        Collector old("village");
        for (const char* work : {"long_chain", "keen_flukes", "bell_bronze"}) old.give(work);
        old.game().state<Quests>().set_stage("oil", "cave");
        old.game().state<Variables>().set("den_1", true);
        Saves saves;
        for (const int version : {1, 2}) saves.add_migration(version, [](Value& /*state*/) {});
        saves.use_folder(folder.path());
        saves.save_and_wait("1", old.game().states());
    }
    Visitor play("");
    play.game().service<Saves>().use_folder(folder.path());
    play.game().service<Saves>().load("1", play.game().states());
    resume_journey(play.game());
    for (const Fitting& fitting : fittings_of(play.game())) EXPECT_EQ(fitting.grade, 1);
    EXPECT_GE(play.bag().count("salt"), salt_for(7));
    EXPECT_TRUE(play.bag().has("ember_charm") && play.bag().has("dew_charm"));
}

TEST(SaveOfVersion3, GetsTheLastingPrizesOfWhatItHasSolved) {
    const butai::test::TempFolder folder;
    {
        Collector old("cliffs");
        old.place().object("yard_chest").remember("open", true);
        old.game().state<Quests>().set_stage("mill", "mend");
        old.game().state<Quests>().finish("mill");
        Saves saves;
        for (const int version : {1, 2}) saves.add_migration(version, [](Value& /*state*/) {});
        saves.use_folder(folder.path());
        saves.save_and_wait("1", old.game().states());
    }
    Visitor play("");
    play.game().service<Saves>().use_folder(folder.path());
    play.game().service<Saves>().load("1", play.game().states());
    resume_journey(play.game());
    for (const char* item : {"thistle_charm", "spare_cog"}) EXPECT_TRUE(play.bag().has(item)) << item;
    for (const char* item : {"eel_charm", "pie_dish"}) EXPECT_FALSE(play.bag().has(item)) << item;
}

TEST_P(RewardsByDevice, ARankTeachesOneKnackOfHerChoice) {
    Collector play("wood", GetParam());
    play.game().push<KnackScreen>();
    play.step(2);
    play.choose("school.arm");
    play.choose("butai.no");
    play.choose("school.foot");
    play.choose("butai.yes");
    play.choose("school.arm");
    EXPECT_TRUE(knows(play.game(), "knack_spin"));
    EXPECT_FALSE(knows(play.game(), "knack_long_shot"));
    EXPECT_EQ(next_knack(play.game(), schools[1]), "knack_barrel_roll");
}

TEST(Shop, ThePreviewOfAWareIsWhatOwningItGives) {
    Collector play("wood");
    for (const char* ware : {"tallow", "oilskin"}) {
        const Figures before = Build::of(play.game()).figures();
        const Figures shown = Build::of(play.game()).owning(play.game(), items_of(play.game()).at(ware)).figures();
        play.give(ware);
        const Figures after = Build::of(play.game()).figures();
        EXPECT_EQ(std::pair(shown.life, shown.wind_up), std::pair(after.life, after.wind_up)) << ware;
        EXPECT_NE(std::pair(shown.life, shown.wind_up), std::pair(before.life, before.wind_up)) << ware;
    }
}

TEST(Ranks, TheForgesButtonOffersAKnackWhileOneIsOwed) {
    Collector play("wood");
    play.tap("forge");
    play.step(2);
    ASSERT_EQ(play.scene().name(), "knacks");
    play.choose("school.arm");
    play.choose("butai.yes");
    play.back();
    play.tap("forge");
    play.step(2);
    EXPECT_EQ(play.scene().name(), "forge");
}

// Reads on to the trader's shop, and leaves it.
void visit_the_trader(Collector& play, const char* node) {
    talk(play.place(), node);
    for (int presses = 0; presses < 300 && play.scene().name() != "shop"; ++presses) play.confirm();
    ASSERT_EQ(play.scene().name(), "shop");
    play.back();
    play.read_on();
}

TEST(Trader, PaysForThreeFoesThatFullHurlsDown) {
    Collector play("cliffs_cove");
    visit_the_trader(play, "Trader");
    for (const bool full : {true, false, true}) play.place().emit(Downed{{}, 1, full});
    EXPECT_EQ(play.game().state<Quests>().stage("sponsor"), "show");
    play.place().emit(Downed{{}, 1, true});
    visit_the_trader(play, "Trader");
    EXPECT_TRUE(play.game().state<Quests>().finished("sponsor"));
    const int coins = play.bag().count("coin");
    play.place().emit(Downed{{}, 1, true});
    EXPECT_EQ(play.bag().count("coin"), coins + 3) << "the button adds one";
}

TEST(Trader, ComesToTheWreckOnceItIsClearAndSellsFromHisTray) {
    Collector play("cliffs_cove");
    play.place().switches().raise("cove_crabs");
    play.read_on();
    const Vec2 wreck = play.place().object("from_wreck").position();
    const Wares* tray = play.place().nearest<Wares>(wreck, {}, 300);
    ASSERT_NE(tray, nullptr);
    play.put_hero(tray->center() + Vec2{0, 30});
    play.hero().face({0, -1});
    for (int presses = 0; presses < 300 && play.scene().name() != "shop"; ++presses) play.confirm();
    EXPECT_EQ(play.scene().name(), "shop");
}

TEST(Trader, PaysForHisCaseInTheCave) {
    Collector play("cave_1");
    visit_the_trader(play, "TraderInCave");
    EXPECT_EQ(play.game().state<Quests>().stage("samples"), "dredge");
    play.find(play.place().object("slime_ripple").get("item", "").c_str());
    visit_the_trader(play, "TraderInCave");
    EXPECT_TRUE(play.game().state<Quests>().finished("samples"));
    EXPECT_EQ(Build::of(play.game()).figures().riposte, 2);
    EXPECT_GE(play.bag().count("coin"), items_of(play.game()).at("glass_float").price);
}

TEST(Shop, HasMoreToSellAsTheStoryGoesOnAndHurryingBuysNothing) {
    Collector play("shop");
    const std::vector<ItemStack> bag = play.bag().all();
    std::vector<int> wares;
    for (const char* stage : {"crabs", "dens", "cliffs"}) {
        play.game().state<Quests>().set_stage("oil", stage);
        talk(play.place(), "Shopkeeper");
        for (int presses = 0; presses < 41; ++presses) play.confirm();
        if (play.scene().name() != "shop") play.back();  // From the question.
        ASSERT_NE(dynamic_cast<ShopScreen*>(&play.scene()), nullptr);
        wares.push_back(play.menu().count() - 1);
        play.back();
        play.read_on();
    }
    EXPECT_EQ(wares, (std::vector{5, 7, 8}));
    EXPECT_EQ(play.bag().all(), bag);
}

TEST(Tally, CountsUpToHowMuchOfTheIsleWasFound) {
    Collector play("home");
    int total = 0;
    for (const Collection& kind : tally_of(play.game())) total += kind.total;
    play.give("bottle", 2);
    const auto& card = play.scene().spawn<TallyCard>(Vec2{});
    EXPECT_EQ(card.percent(), 0);
    ASSERT_TRUE(play.until([&] { return card.counted(); }));
    EXPECT_EQ(card.percent(), 200 / total);
}

}  // namespace
}  // namespace isle
