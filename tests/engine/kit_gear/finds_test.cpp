#include <gtest/gtest.h>

#include <algorithm>

#include "butai/graphics/sheet.hpp"
#include "butai/kit/bag_screen.hpp"
#include "butai/kit/find.hpp"
#include "butai/kit/prizes.hpp"
#include "butai/kit/shop_screen.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "gear_support.hpp"

namespace butai::test {
namespace {

class JewelBox : public KitContent {
public:
    JewelBox() {
        map("room", thing("Chest", "box", {200, 100}, {{"item", "shard"}, {"count:int", "2"}}));
        map("attic", thing("Pickup", "lying", {200, 100}, {{"item", "shard"}}));
        write("game.csv", "id,value\nslots,Ring 2\n");
        write("items.csv",
              "id,price,slot,life,attack,pieces,unlisted\n"
              "coin\nruby,,ring,,1\nopal,,ring,,2\njade,,ring,,4\nshard,10,,2,,3,yes\n");
    }
};

TEST(KitSlots, OneOfTwoPlacesHoldsTheLastTwoItems) {
    const JewelBox content;
    Rehearsal play = content.play();
    const auto wear = [&](const char* id) {
        give(play, id);
        kit::equip(play.game(), item_of(play, id));
        play.step();
        return kit::worn_bonus(play.game()).attack;
    };
    EXPECT_EQ(kit::slot_size(play.game(), "ring"), 2);
    EXPECT_EQ(kit::slot_size(play.game(), "weapon"), 1);
    EXPECT_EQ(wear("ruby"), 1);
    EXPECT_EQ(wear("ruby"), 1);
    EXPECT_EQ(wear("opal"), 3);
    EXPECT_EQ(wear("jade"), 6);
    kit::unequip(play.game(), item_of(play, "opal"));
    EXPECT_EQ(wear("ruby"), 5);
    EXPECT_EQ(kit::worn_in(play.game(), "ring"), (std::vector{&item_of(play, "jade"), &item_of(play, "ruby")}));
}

TEST(KitSlots, AnItemThatAddsASlotMakesRoomForOneMore) {
    const JewelBox content;
    content.write("items.csv", "id,slot,adds_slot\ncoin\nruby,ring\nopal,ring\njade,ring\nglove,,ring\n");
    Rehearsal play = content.play();
    give(play, "glove");
    for (const char* id : {"ruby", "opal", "jade"}) {
        give(play, id);
        kit::equip(play.game(), item_of(play, id));
    }
    EXPECT_EQ(kit::worn_in(play.game(), "ring").size(), 3U);
    EXPECT_EQ(kit::slot_size(play.game(), "weapon"), 1);
}

TEST(KitSlots, AWrongRowIsAFaultAtItsLine) {
    const JewelBox content;
    EXPECT_EQ(content.faults(), "");
    for (const char* row : {"ring", "ring 0", "ring 10", "ring 2x", "ring 99999999999", "\"ring 2,,\"", "rign 2"}) {
        content.write("game.csv", std::string("id,value\nslots,") + row + "\n");
        EXPECT_NE(content.faults().find("game.csv:2: \"slots\""), std::string::npos) << row;
    }
}

TEST(KitItems, PiecesCountOnlyAsWholesAndAnUnlistedItemIsNeitherInTheBagNorSold) {
    const JewelBox content;
    Rehearsal play = content.play();
    give(play, "shard", 5);
    EXPECT_EQ(kit::owned_bonus(play.game()).life, 2);
    give(play, "shard");
    EXPECT_EQ(kit::owned_bonus(play.game()).life, 4);
    const auto& bag = play.game().push<kit::BagScreen>();
    play.step(2);
    EXPECT_EQ(bag.menu().note(), Phrase("butai.bag.empty").in(play.game().service<Strings>()).text);
    play.tap("cancel");
    const auto& shop = play.game().push<kit::ShopScreen>();
    play.step(2);
    play.choose("Sell");
    EXPECT_FALSE(shop.menu().widget(1).selectable());
}

TEST(KitFinds, TheCommandHasTheHeroHoldItUpForOneLine) {
    const JewelBox content;
    content.node("Gift", "<<find shard 4>>\nTake these.\nNow go.");
    Rehearsal play = content.play();
    int found = 0;
    place_of(play).on<kit::ItemFound>([&](const kit::ItemFound& find) { found += find.count; });
    const int pose = play.game().assets().get<Sheet>("sprites/hero.json").tag("hold_up").from;
    DialogueBox& box = talk(place_of(play), "Gift");
    play.step(120);
    EXPECT_EQ(found, 4);
    EXPECT_EQ(bag_of(play).count("shard"), 4);
    EXPECT_EQ(hero_of(play).sprite().frame, pose);
    box.advance();
    play.step(5);
    EXPECT_NE(hero_of(play).sprite().frame, pose);
    EXPECT_TRUE(kit::Find("ruby").hand_over(hero_of(play)));
    EXPECT_EQ(found, 5);
    EXPECT_THROW(kit::Find("ruby", 0), Error);
}

TEST(KitFinds, AreCountedFromTheMapsAndTheDialogue) {
    const JewelBox content;
    content.node("Gift", "<<find shard 4>>\n<<find shard>>\n<<give shard>>");
    Rehearsal play = content.play();
    EXPECT_EQ(kit::prize_total(play.game(), "shard"), 8);
    EXPECT_EQ(kit::prize_total(play.game(), "ruby"), 0);
    const auto claimed = [&] {
        return std::ranges::count_if(kit::prizes_of(play.game()),
                                     [&](const kit::Prize& prize) { return kit::is_claimed(play.game(), prize); });
    };
    EXPECT_EQ(claimed(), 0);
    use(play, "box");
    EXPECT_EQ(claimed(), 1);
    content.node("Gift", "<<find shrad>>");
    EXPECT_NE(content.faults().find("Gift.yarn:3"), std::string::npos);
}

}  // namespace
}  // namespace butai::test
