#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>

#include "enemies/crab.hpp"
#include "playing.hpp"
#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

/// The harbor square, with the Drop.
class Pounding : public Playing, public testing::Test {
protected:
    static constexpr Vec2 here{990, 745};

    Pounding() : Playing("village") {
        read_on();
        put_hero(here);
        bag().add(item("drop"));
        step(40);
    }
    Inventory& bag() { return game().state<Inventory>(); }
    const Item& item(const std::string& id) { return items_of(game()).at(id); }
    void drop() {
        tap("drop");
        step(50);
    }
    Stake& stake(Vec2 offset, const std::string& seesaw = "", Stake::Start start = Stake::Start::up) {
        return place().spawn<Stake>(here + offset, seesaw, start);
    }
};

TEST_F(Pounding, SinksTheStakesThatItReachesAndNoOthers) {
    const Stake& near = stake({60, 0});
    const Stake& far = stake({-100, 0});
    drop();
    EXPECT_FALSE(near.up());
    EXPECT_FALSE(near.hittable());
    EXPECT_TRUE(far.hittable());
    EXPECT_EQ(heard(*this, "pound"), 1);
}

TEST_F(Pounding, ReachesFurtherWithTheQuakeCharm) {
    const Stake& far = stake({-100, 0});
    bag().add(item("quake_charm"));
    equip(game(), item("quake_charm"));
    drop();
    EXPECT_FALSE(far.up());
}

TEST_F(Pounding, DoesNothingUntilItIsWon) {
    bag().remove("drop");
    const Stake& near = stake({40, 0});
    drop();
    EXPECT_TRUE(near.up());
}

TEST_F(Pounding, AnswersAPressOnMina) {
    const Stake& near = stake({40, 0});
    point_at(here - Vec2{0, 10});
    step();
    tap_button("mouse:left");
    step(50);
    EXPECT_FALSE(near.up());
    EXPECT_LT(distance(hero().center(), here), 4);
}

TEST_F(Pounding, KeepsHerAndTheAnchorBusyUntilSheIsUp) {
    tap("drop");
    step(4);
    hold("left");
    tap("anchor");
    step(20);
    EXPECT_AT(hero().center(), here);
    EXPECT_EQ(heard(*this, "anchor_throw"), 0);
    step(30);
    EXPECT_LT(hero().center().x, here.x - 10);
    EXPECT_TRUE(hero().visible());
    EXPECT_TRUE(anchor().visible());
}

TEST_F(Pounding, TipsASeesawOnceHoweverManyOfItsStakesItReaches) {
    const Stake& first = stake({40, 0}, "a");
    const Stake& second = stake({0, 40}, "a");
    const Stake& twin = stake({-44, 0}, "a", Stake::Start::down);
    drop();
    EXPECT_FALSE(first.up() || second.up());
    EXPECT_TRUE(twin.up() && twin.hittable());
    drop();
    EXPECT_TRUE(first.up() && second.up());
    EXPECT_FALSE(twin.up());
}

TEST_F(Pounding, AStakeThatSpringsUpUnderHerPutsHerBesideIt) {
    stake({50, 0}, "a");
    const Stake& twin = stake({0, 0}, "a", Stake::Start::down);
    drop();
    EXPECT_TRUE(twin.hittable());
    EXPECT_TRUE(hero().fits_at(hero().position()));
}

TEST_F(Pounding, AStakeThatSpringsUpUnderAnEnemyDownsIt) {
    stake({50, 0}, "a");
    stake({-140, 0}, "a", Stake::Start::down);
    const Handle<Crab> crab = place().spawn<Crab>(here + Vec2{-140, 0});
    tap("drop");
    step(22);
    EXPECT_TRUE(crab->life().dead());
}

TEST_F(Pounding, BouncesWhatLiesLoose) {
    const auto& rock = place().spawn<Rock>(here + Vec2{40, 0});
    tap("drop");
    EXPECT_TRUE(until([&] { return rock.bouncing(); }, 30));
    EXPECT_TRUE(until([&] { return !rock.bouncing(); }, 60));
}

TEST_F(Pounding, LeavesItsButtonsToActionsThatAPlayerGaveThem) {
    game().input().bind("anchor", {"key:z"});
    game().input().bind("item", {"key:i", "key:v"});
    game().service<Travel>().start({.map = "village"});
    step(2);
    EXPECT_EQ(game().input().buttons("anchor"), std::vector<std::string>{"key:z"});
    EXPECT_EQ(game().input().buttons("drop"),
              (std::vector<std::string>{"pad:right_trigger", "pad:left_trigger", "key:b"}));
}

}  // namespace
}  // namespace isle
