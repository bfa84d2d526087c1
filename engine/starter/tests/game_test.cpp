#include "game.hpp"

#include <gtest/gtest.h>

#include <butai/testing.hpp>

#include "coin.hpp"
#include "hero.hpp"
#include "slime.hpp"
#include "villager.hpp"

using namespace butai;

// The whole game, with no window. A test steps it, 60 steps to a second.
class Playing : public testing::Test {
protected:
    double coins() { return play.game().state<Variables>().number("coins"); }
    void approach_slime() { play.walk_to(play.actor<Slime>().center() - Vec2{100, 0}); }

    Rehearsal play{game_options(), set_up};
};

TEST_F(Playing, ACoinIsCountedAndRings) {
    play.walk_to(play.actor<Coin>());
    EXPECT_EQ(coins(), 1);
    EXPECT_EQ(play.scene().all<Coin>().count(), 4);
    EXPECT_EQ(play.sounds(), std::vector<std::string>{"sounds/coin.wav"});
}

TEST_F(Playing, GrannyIsGladOfAllFiveCoins) {
    play.actor<Slime>().release();
    while (const Coin* coin = play.scene().first<Coin>()) play.walk_to(*coin);
    play.walk_to(play.actor<Villager>());
    play.tap("action");
    EXPECT_TRUE(play.read_dialogue().at(0).starts_with("Granny: All five!"));
}

TEST_F(Playing, ABeatenHeroStartsAgainAndKeepsTheCoins) {
    play.walk_to(play.actor<Coin>());
    approach_slime();
    play.step_until("the hero is beaten", [&] { return play.actor<Hero>().hearts() == 0; });
    play.step_until("the hero is back", [&] { return play.actor<Hero>().hearts() == 3; });
    EXPECT_EQ(coins(), 1);
    EXPECT_EQ(play.scene().all<Coin>().count(), 4);
}

TEST_F(Playing, TwoShovesFinishTheSlime) {
    approach_slime();
    const Hero& hero = play.actor<Hero>();
    const Handle<Slime> slime = play.actor<Slime>();
    for (int shove = 0; shove < 2; ++shove) {
        play.step_until("the slime is in reach", [&] { return distance(hero.center(), slime->center()) < 36; });
        play.tap("shove");
        play.step(20);
    }
    play.step_until("the slime is gone", [&] { return !slime; });
    EXPECT_EQ(hero.hearts(), 3);
}
