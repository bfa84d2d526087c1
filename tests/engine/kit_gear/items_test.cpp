#include <gtest/gtest.h>

#include "butai/kit/bag_screen.hpp"
#include "butai/kit/equipment_screen.hpp"
#include "butai/kit/item_uses.hpp"
#include "butai/kit/shop_screen.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/save/saves.hpp"
#include "gear_support.hpp"

namespace butai::test {
namespace {

using Lines = std::vector<std::string>;

Lines hear(Rehearsal& play, const char* node) {
    talk(place_of(play), node);
    return play.read_dialogue();
}

TEST(KitItems, HealAtOnceOrSlowlyAndAreKeptAtFullLife) {
    const Armory content;
    Rehearsal play = content.play();
    give(play, "herb");
    give(play, "tea");
    play.step();
    play.tap("item");
    EXPECT_TRUE(bag_of(play).has("herb"));
    wound(play, 7);
    play.step(20);
    play.tap("item");
    EXPECT_EQ(hero_of(play).life().value(), 5);
    EXPECT_EQ(play.game().state<kit::Gear>().in_hand, "tea");
    EXPECT_EQ(kit::use_item(place_of(play), "tea"), kit::Use::spent);
    EXPECT_EQ(hero_of(play).life().value(), 5);
    play.step(400);
    EXPECT_EQ(hero_of(play).life().value(), 8);
}

TEST(KitItems, RunTheirNodeFromTheBagUnlessTheGameGivesAUse) {
    const Armory content;
    Rehearsal play = content.play();
    give(play, "letter");
    play.step();
    play.game().push<kit::BagScreen>();
    play.choose(0);
    EXPECT_EQ(play.read_dialogue(), Lines{"Dear friend."});
    EXPECT_TRUE(bag_of(play).has("letter"));
    kit::on_use(play.game(), "letter", [](kit::Place&) { return kit::Use::spent; });
    play.step();
    play.tap("item");
    EXPECT_FALSE(bag_of(play).has("letter"));
}

TEST(KitItems, WithNoSlotWorkByBeingOwned) {
    const Armory content;
    Rehearsal play = content.play();
    give(play, "boots");
    give(play, "sword");
    play.step();
    EXPECT_EQ(hero_of(play).walk_speed(), 3);
    EXPECT_EQ(hero_of(play).stats().attack, 1);
    bag_of(play).remove("boots");
    play.step();
    EXPECT_EQ(hero_of(play).walk_speed(), 2);
}

TEST(KitItems, TakePlainNamesAndIconsByTagBesideAStringTable) {
    const Armory content;
    content.write("text/words.csv", "key,en\nhello,Hello\n");
    content.write("items.csv", "id,name,icon\ntea,Mr. Odo's tea,kelp_tea\nsword,Sword,\n");
    EXPECT_FALSE(says(content.faults(), {"items.csv"})) << content.faults();
    Rehearsal play = content.play();
    EXPECT_EQ(kit::item_icon(play.game(), item_of(play, "tea")).frame, 5);
    EXPECT_EQ(kit::item_icon(play.game(), item_of(play, "sword")).frame, 20);
    EXPECT_FALSE(kit::has_equipment(play.game()));
    give(play, "tea");
    play.game().push<kit::BagScreen>();
    play.step();
    EXPECT_EQ(play.actor<Menu>().note(), "Mr. Odo's tea");
    EXPECT_EQ(play.game().assets().warnings().all(), Lines{});
}

TEST(KitEquipment, IsWornByDialogueSavedAndGoneWhenTaken) {
    const Armory content;
    content.node("Arm", "<<give sword>>\n<<equip sword>>\n<<if equipped(\"sword\")>>\nArmed.\n<<endif>>");
    content.node("Rob", "<<take sword>>\n<<if not equipped(\"sword\")>>\nBare.\n<<endif>>");
    Rehearsal play = content.play();
    EXPECT_ERROR(kit::equip(play.game(), item_of(play, "sword")), "has none");
    EXPECT_EQ(hear(play, "Arm"), Lines{"Armed."});
    EXPECT_EQ(bag_of(play).count("sword"), 1);
    auto& saves = play.game().service<Saves>();
    saves.save("1", play.game().states(), {});
    EXPECT_EQ(hear(play, "Rob"), Lines{"Bare."});
    give(play, "sword");
    EXPECT_EQ(hero_of(play).stats().attack, 1);
    saves.load("1", play.game().states());
    EXPECT_EQ(hero_of(play).stats().attack, 2);
}

TEST(KitEquipment, AddsHeartsButNeverHeals) {
    const Armory content;
    content.node("Inn", "<<unequip ring>>\n<<heal>>\nRested.");
    Rehearsal play = content.play();
    give(play, "ring");
    wound(play, 6);
    play.step(20);
    kit::equip(play.game(), item_of(play, "ring"));
    play.step();
    EXPECT_EQ(hero_of(play).life().maximum(), 14);
    EXPECT_EQ(hero_of(play).life().value(), 4);
    hear(play, "Inn");
    EXPECT_EQ(hero_of(play).life().maximum(), 10);
    EXPECT_EQ(hero_of(play).life().value(), 10);
}

TEST(KitEquipment, IsChangedOnItsScreenAndInTheBag) {
    const Armory content;
    Rehearsal play = content.play();
    for (const char* id : {"sword", "saber", "shield"}) give(play, id);
    play.game().push<kit::EquipmentScreen>();
    play.choose("Sword");
    play.choose("saber");
    EXPECT_EQ(hero_of(play).stats().attack, 4);
    const Picture with_saber = play.picture();
    play.choose("saber");
    EXPECT_EQ(hero_of(play).stats().attack, 1);
    EXPECT_NE(play.picture(), with_saber);
    play.tap("cancel");
    play.game().push<kit::BagScreen>();
    play.choose(2);
    play.tap("cancel");
    wound(play, 3);
    EXPECT_EQ(hero_of(play).life().value(), 8);
}

class KitShop : public testing::Test {
protected:
    Rehearsal enter(int coins) {
        content.node("Shop", "Welcome.\n<<shop herb sword>>\nGoodbye.");
        Rehearsal play = content.play();
        give(play, "coin", coins);
        talk(place_of(play), "Shop");
        play.read_dialogue();
        play.step(2);
        return play;
    }
    static void click(Rehearsal& play, Vec2 at) {
        play.point_at_screen(at);
        play.tap_button("mouse:left");
        play.step(2);
    }

    Armory content;
};

TEST_F(KitShop, SellsWhatCanBePaidAndCarriedAndTheTalkWaits) {
    Rehearsal play = enter(23);
    play.choose("Herb");
    play.choose("Fewer");  // From one, round to the most.
    play.choose("Yes");
    EXPECT_EQ(bag_of(play).count("herb"), 5);
    EXPECT_EQ(bag_of(play).count("coin"), 3);
    EXPECT_ERROR(play.choose("Sword"), "cannot be chosen");
    play.tap_button("key:escape");
    EXPECT_EQ(play.read_dialogue(), Lines{"Goodbye."});
}

TEST_F(KitShop, BuysAtHalfPriceButNeitherWhatIsWornNorWhatHasNoPrice) {
    const Armory other;
    Rehearsal play = other.play();
    give(play, "sword", 2);
    give(play, "letter");
    kit::equip(play.game(), item_of(play, "sword"));
    play.game().push<kit::ShopScreen>();
    play.choose("Sell");
    EXPECT_THROW(play.choose("Letter"), Error);
    play.choose("Sword");
    play.choose("Yes");
    EXPECT_EQ(bag_of(play).count("coin"), 10);
    EXPECT_ERROR(play.choose("Sword"), "cannot be chosen");
    EXPECT_TRUE(kit::is_equipped(play.game(), item_of(play, "sword")));
    kit::unequip(play.game(), item_of(play, "sword"));
    play.tap("cancel");
    play.game().push<kit::ShopScreen>();
    play.choose("Sell");
    play.choose("Sword");
    play.choose("Yes");
    EXPECT_EQ(bag_of(play).count("coin"), 20);
    EXPECT_EQ(play.actor<Menu>().selected(), 0);
}

TEST_F(KitShop, TappingThroughTheTalkBuysNothing) {
    Rehearsal play = enter(99);
    for (int i = 0; i < 20; ++i) {
        play.tap("action");
        play.step();
    }
    EXPECT_EQ(bag_of(play).count("coin"), 99);
}

TEST_F(KitShop, TwoPressesBuyAndTheNoteSaysSo) {
    Rehearsal play = enter(4);
    play.step(40);
    for (int i = 0; i < 2; ++i) {
        play.tap("action");
        play.step(2);
    }
    EXPECT_EQ(bag_of(play).count("herb"), 1);
    EXPECT_EQ(play.actor<Menu>().note(), "Bought: Herb x1!");
}

TEST_F(KitShop, ByPointerTakesTwoPlacesToBuy) {
    Rehearsal play = enter(99);
    const Rect shop = play.actor<Menu>().area();
    for (int i = 0; i < 3; ++i) click(play, play.actor<Menu>().area_of(i == 0 ? 1 : 0).center());
    EXPECT_EQ(bag_of(play).count("coin"), 99);
    const Menu& question = play.actor<Menu>();
    const Rect yes = question.area_of(question.count() - 2);
    EXPECT_GT(yes.y, shop.bottom());
    click(play, yes.center());
    EXPECT_EQ(bag_of(play).count("herb"), 1);
}

TEST(KitItemCheck, NamesEachWrongCellColumnAndArgument) {
    const Armory content;
    content.node("Talk", "<<shop herb letter>>\n<<equip herb>>\n<<shop swrod>>\n<<heal -2>>");
    std::string faults = content.faults();
    EXPECT_TRUE(says(
        faults, {"Talk.yarn:3", "no price", "Talk.yarn:4", "no slot", "Talk.yarn:5", "Talk.yarn:6", "\"sword\"?"}));
    content.node("Talk", "Hello.");
    EXPECT_EQ(content.faults(), "");
    content.write("items.csv", "id,slot,attack,defence,node,icon\na,weapon\nb,wepon\nc,,1.5\nd,,,,Leter\ne,,,,,99\n");
    faults = content.faults();
    EXPECT_TRUE(says(faults, {"items.csv:1", "\"defense\"?", "items.csv:3", "\"weapon\"?", "items.csv:4",
                              "whole number", "items.csv:5", "\"Letter\"?", "items.csv:6"}));
    content.write("items.csv", "id,icon,prise\na,sword\n");
    EXPECT_TRUE(says(content.faults(), {"items.csv:1", "\"price\"?"}));
    content.write("items.csv", "id,icon\na,swrod\n");
    EXPECT_TRUE(says(content.faults(), {"items.csv:2", "\"sword\"?"}));
}

}  // namespace
}  // namespace butai::test
