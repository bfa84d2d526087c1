#include "pit/tide_pit.hpp"

#include <butai/save/saves.hpp>
#include <butai/save/settings.hpp>
#include <butai/ui/menu_screen.hpp>

#include "pit/arena.hpp"
#include "pit/swarmer.hpp"
#include "pit/wrecking_bell.hpp"
#include "playing.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace isle {
namespace {

class Pit : public Playing {
public:
    explicit Pit(const std::string& map = "tide_pit", const RehearsalOptions& how = {}) : Playing(map, how) {}

    Arena& arena() { return dynamic_cast<Arena&>(*game().scenes().front()); }
    Hero& hero(int slot = 0) { return *arena().crew().hero(slot); }
    Anchor& first_anchor() { return *arena().crew().anchor(0); }
    bool in_menu() { return game().scenes().size() > 1; }
    int best() { return game().service<Settings>().get<int>(best_score_setting); }

    void join() {
        tap_button("key:slash");
        step(2);
    }
    void fell(int slot) {
        while (hero(slot).standing()) hero(slot).hurt(1000, arena().crew());
    }
    void clear_floor() {
        for (Swarmer& it : arena().all<Swarmer>()) it.take({.damage = 9});
    }
    /// Clicks a menu's button, counted from the last, which is 1.
    void click(int from_end) {
        Menu& menu = dynamic_cast<MenuScreen&>(scene()).menu();
        point_at_screen(menu.area_of(menu.count() - from_end).center());
        step(2);
        tap_button("mouse:left");
        step(2);
    }
    /// The nearest enemy that can be hooked, if it is within `reach`.
    Swarmer* quarry(float reach) {
        Swarmer* nearest = nullptr;
        for (Swarmer& it : arena().all<Swarmer>()) {
            const float away = distance(it.center(), hero().center());
            if (!it.hittable() || away > reach) continue;
            nearest = &it;
            reach = away;
        }
        return nearest;
    }
    /// Plays by stick and button: hooks what comes near, and swings it round.
    void fight(int steps) {
        for (int i = 0; i < steps && !in_menu(); ++i) {
            const Swarmer* next = quarry(150);
            const Vec2 way = next != nullptr ? (next->center() - hero().center()).normalized() : Vec2{};
            const bool lined_up = dot(way, Vec2::from_angle(first_anchor().angle())) > 0.95F;
            const bool idle = first_anchor().state() == Anchor::State::standby;
            const Vec2 chain = first_anchor().position() - hero().center();
            const Vec2 round = chain.normalized().perpendicular() + chain.normalized() * (70 - chain.length()) / 30;
            tilt("move", first_anchor().held() != nullptr ? round.normalized() : way / 20);
            const bool busy = first_anchor().held() != nullptr || first_anchor().state() == Anchor::State::thrown;
            busy || (idle && lined_up && !game().input().held("anchor")) ? hold("anchor") : let_go("anchor");
            step();
        }
        let_go("anchor");
        tilt("move", {});
    }
};

TEST(TidePit, WavesGrowToThousands) {
    Pit play;
    int last = 0;
    for (int wave = 1; wave <= 13; ++wave) {
        ASSERT_TRUE(play.until([&] {
            if (play.arena().waves().number() < wave) play.clear_floor();
            return play.arena().waves().number() == wave;
        }));
        EXPECT_EQ(play.arena().waves().size(), wave == 1 ? 20 : last * 3 / 2);
        last = play.arena().waves().size();
    }
    EXPECT_GT(last, 2000);
    EXPECT_EQ(play.arena().all<WreckingBell>().count(), 1);
}

TEST(TidePit, TheNextWaveDoesNotWaitForEver) {
    Pit play;
    play.step();
    play.arena().waves().tuning.patience = 100;
    play.step(100);
    EXPECT_EQ(play.arena().waves().number(), 2);
    EXPECT_EQ(play.arena().waves().left(), 20 + 30);
}

TEST(TidePit, StartsWithAChosenCrowd) {
    Pit play("tide_pit:2000");
    play.step();
    EXPECT_EQ(play.arena().all<Swarmer>().count(), 2000);
    for (const char* bad : {"tide_pit:", "tide_pit:0", "tide_pit:-4", "tide_pit:3001", "tide_pit:12x"}) {
        EXPECT_ERROR(pit_named(bad), bad, "from 1 to 3000");
    }
}

TEST(TidePit, ASwungLoadMowsACrowdWithFewStops) {
    Pit play("tide_pit:300");
    play.fight(600);
    EXPECT_GT(play.arena().score().longest_streak(), 50);
    EXPECT_GT(play.arena().steps(), 600 * 95 / 100);
    EXPECT_EQ(play.best(), 0) << "practice sets no record";
}

TEST(TidePit, ABiteIsWoundUpAndCostsTheBiter) {
    Pit play;
    play.step();
    const Handle<Swarmer> crab =
        play.arena().spawn<Swarmer>(play.hero().center() + Vec2{24, 0}, swarmers::crab, play.arena().waves().hunt());
    play.step(24);
    EXPECT_EQ(play.hero().life().value(), 1000);
    ASSERT_TRUE(play.until([&] { return play.hero().life().guarded(); }, 20));
    EXPECT_EQ(play.hero().life().value(), 1000 - swarmers::crab.bite);
    EXPECT_TRUE(play.until([&] { return !crab; }, 60));
    EXPECT_EQ(play.arena().score().points(), 0);
}

TEST(TidePit, ASecondPlayerJoinsOnTheKeyboardAndBothStayInView) {
    Pit play;
    play.step(5);
    EXPECT_EQ(play.arena().crew().hero(1), nullptr);
    play.join();
    ASSERT_NE(play.arena().crew().hero(1), nullptr);
    EXPECT_EQ(play.hero(1).sprite().image, Name("sprites/second_player.json"));

    play.hold_button("key:a");
    play.hold_button("key:right");
    play.step(90);
    EXPECT_GT(play.hero(1).center().x - play.hero(0).center().x, 500);
    for (const int slot : {0, 1}) EXPECT_TRUE(play.arena().scroller().view().contains(play.hero(slot).center()));
}

TEST(TidePit, ASecondPlayerJoinsOnAPadAndCanLeave) {
    Pit play;
    play.tap_button("pad:x", 0);
    play.tap_button("pad:a", 1);
    play.step(2);
    ASSERT_NE(play.arena().crew().hero(1), nullptr);
    play.tap_button("pad:start", 1);
    ASSERT_TRUE(play.in_menu());
    play.click(3);
    play.step(2);
    EXPECT_FALSE(play.in_menu());
    EXPECT_EQ(play.arena().all<Hero>().count(), 1);
}

TEST(TidePit, AFallenHeroIsSkippedAndComesBackWithTheNextWave) {
    Pit play;
    play.join();
    play.fell(0);
    play.step(150);
    EXPECT_FALSE(play.in_menu());
    EXPECT_EQ(play.arena().waves().hunt().prey_near(play.hero(0).center()), &play.hero(1));

    ASSERT_TRUE(play.until([&] { return play.clear_floor(), play.arena().waves().number() == 2; }));
    play.step(2);
    EXPECT_EQ(play.hero(0).life().value(), 1000);
    play.fell(0);
    play.fell(1);
    EXPECT_TRUE(play.until([&] { return play.in_menu(); }, 200));
}

TEST(TidePit, StandingStillEndsTheGameWhichCanBePlayedAgainOrLeft) {
    Pit play("tide_pit:200");
    ASSERT_TRUE(play.until([&] { return play.in_menu(); }, 3000));
    play.tap("menu");
    ASSERT_TRUE(play.in_menu());
    play.click(2);
    ASSERT_FALSE(play.in_menu());
    EXPECT_EQ(play.hero().life().value(), 1000);
    EXPECT_EQ(play.arena().waves().left(), 200);

    play.join();
    play.tap("menu");
    play.click(1);
    EXPECT_EQ(dynamic_cast<Arena*>(play.game().scenes().front()), nullptr);
    EXPECT_FALSE(play.game().input().player(1).occupied());
}

TEST(TidePit, PauseStopsTheWaves) {
    Pit play;
    play.step(30);
    play.tap("menu");
    const int age = play.arena().waves().age();
    play.step(30);
    EXPECT_EQ(play.arena().waves().age(), age);
    play.tap("menu");
    play.step(5);
    EXPECT_FALSE(play.in_menu());
}

TEST(TidePit, TheBestScoreOutlastsTheProgramAndAWorseGameAndIsInNoSave) {
    const butai::test::TempFolder folder;
    int points = 0;
    {
        Pit play("tide_pit", {.save_dir = folder.path()});
        play.fight(700);
        play.fell(0);
        ASSERT_TRUE(play.until([&] { return play.in_menu(); }, 3000));
        points = play.arena().score().points();
        ASSERT_GT(points, 0);
    }
    Pit play("tide_pit", {.save_dir = folder.path()});
    EXPECT_FALSE(play.game().service<Saves>().latest());
    play.fell(0);
    ASSERT_TRUE(play.until([&] { return play.in_menu(); }, 3000));
    EXPECT_EQ(play.best(), points);
}

TEST(TidePit, AReplayHoldsAfterItsOwnGameRaisedTheBestScore) {
    const butai::test::TempFolder folder;
    const std::string file = folder.path() + "/pit.replay";
    Pit play("tide_pit", {.record = file, .save_dir = folder.path()});
    play.join();
    play.fight(700);
    play.finish();
    ASSERT_GT(play.best(), 0);

    Pit again("tide_pit", {.replay = file, .save_dir = folder.path()});
    EXPECT_EQ(again.best(), 0);
    again.finish();
    EXPECT_EQ(again.arena().score().points(), play.arena().score().points());
}

TEST(TidePit, ThePointerAloneRunsHooksSwingsHurlsAndPauses) {
    Pit play("tide_pit:400");
    play.step();
    const Vec2 goal = play.hero().center() + Vec2{60, 40};
    play.point_at(goal);
    play.tap_button("mouse:left");
    play.step(40);
    EXPECT_LT(distance(play.hero().center(), goal), 16);

    ASSERT_TRUE(play.until([&] { return play.quarry(130) != nullptr; }));
    play.point_at(play.quarry(130)->center());
    play.tap_button("mouse:left");
    ASSERT_TRUE(play.until([&] { return play.first_anchor().held() != nullptr; }, 30));
    for (int i = 0; i < 60; ++i) {
        play.point_at(play.hero().center() + Vec2::from_angle(play.first_anchor().angle() + 1) * 100);
        play.step();
    }
    EXPECT_GT(play.arena().score().points(), 5);
    ASSERT_NE(play.first_anchor().held(), nullptr);
    play.tap_button("mouse:left");
    play.step(4);
    EXPECT_EQ(play.first_anchor().held(), nullptr);

    play.point_at_screen(play.game().input().screen_buttons().front().area.center());
    play.tap_button("mouse:left");
    EXPECT_TRUE(play.until([&] { return play.in_menu(); }, 5));
}

TEST(TidePit, ASwungChainSweepsEnemiesOutward) {
    Pit play;
    play.step();
    const Vec2 feet = play.hero().center();
    Hunt nobody;
    play.arena().spawn<Swarmer>(feet + Vec2{0, 160}, swarmers::slime, nobody);
    play.hold("anchor");
    play.step(30);
    ASSERT_NE(play.first_anchor().held(), nullptr);

    const Vec2 inside = lerp(play.hero().center(), play.first_anchor().position(), 0.4F) + Vec2{30, 0};
    const auto& slime = play.arena().spawn<Swarmer>(inside, swarmers::slime, nobody);
    play.hold("right");
    play.step(25);
    EXPECT_GT(slime.center().y, inside.y + 10);
    EXPECT_TRUE(slime.hittable());
}

TEST(TidePit, TheBellComesBackFromBeyondTheRim) {
    Pit play("tide_pit:100");
    play.step(60);
    auto& bell = *play.arena().first<WreckingBell>();
    bell.hooked()->grab();
    bell.hooked()->carry({16, 600});
    bell.hooked()->hurl({0, 1}, play.hero().center(), 1);
    play.step(3);
    EXPECT_FALSE(wall_between(play.arena(), play.arena().arrival(), bell.center()));
}

}  // namespace
}  // namespace isle
