#include <butai/core/math.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>

#include "pier/fish_crate.hpp"
#include "pier/gull.hpp"
#include "pier/launcher.hpp"
#include "pier/pier_scene.hpp"
#include "pier/rules.hpp"
#include "pier/stone.hpp"
#include "playing.hpp"

namespace isle {
namespace {

// The village, with the pier game on top of it.
class Pier : public Playing {
public:
    Pier() : Playing("village") {
        read_on();
        begin();
    }

    void begin() {
        talk(place(), "PierGame");
        EXPECT_TRUE(until([&] { return showing(); }));
    }
    bool showing() { return dynamic_cast<PierScene*>(&scene()) != nullptr; }
    PierScene& pier() { return dynamic_cast<PierScene&>(scene()); }
    Launcher& launcher() { return *scene().first<Launcher>(); }
    FishCrate& crate() { return *scene().first<FishCrate>(); }
    const PierRecord& record() { return game().state<PierRecord>(); }

    // Plays to the end, by pointer, with two presses a second at the gull that is lowest in the sky.
    void play_well() {
        while (pier().phase() != PierScene::Phase::over) {
            const Gull* lowest = nullptr;
            for (const Gull& gull : scene().all<Gull>()) {
                const bool ahead = gull.hittable() && gull.center().x > launcher().muzzle().x;
                if (ahead && (lowest == nullptr || gull.center().y > lowest->center().y)) lowest = &gull;
            }
            if (lowest == nullptr) {
                step();
                continue;
            }
            point_at(ahead_of(*lowest));
            tap_button("mouse:left");
            step(29);
        }
        until([&] { return !showing(); });
    }

private:
    Vec2 ahead_of(const Gull& gull) {
        const Vec2 at = gull.center() + gull.movement() * (distance(gull.center(), launcher().muzzle()) / 11);
        return {at.x, std::min(at.y, 270.0F)};
    }
};

TEST(Stone, FliesOnTheSameParabolaWhateverTheLauncherDid) {
    Pier play;
    play.hold("right");
    play.step(20);
    const Vec2 velocity = Vec2::from_angle(-play.launcher().elevation()) * pier_rules.stone_speed;
    play.tap("action");
    const Stone& stone = *play.scene().first<Stone>();
    const Vec2 start = stone.center();
    play.step(30);
    EXPECT_AT(stone.center(), start + velocity * 30 + pier_rules.stone.gravity * (30 * 30) / 2);
}

TEST(Stone, BouncesLowerByItsRestitutionSquaredAndLeavesAtRest) {
    Pier play;
    const float floor = pier_rules.deck - 5;
    const Handle<Stone> stone = play.scene().spawn<Stone>(Vec2{320, floor - 200}, Vec2{});
    play.step(2);
    ASSERT_TRUE(play.until([&] { return stone->movement().y < 0; }));
    ASSERT_TRUE(play.until([&] { return stone->movement().y > 0; }));
    EXPECT_NEAR(floor - stone->center().y, 200 * pier_rules.stone.restitution * pier_rules.stone.restitution, 5);
    EXPECT_TRUE(play.until([&] { return !stone; }));
}

TEST(Gull, CrossesAtConstantSpeedAndIsGoneAtTheFarSide) {
    Pier play;
    const Handle<Gull> gull = play.scene().spawn<Gull>(Vec2{600, 100}, -2.0F, nullptr);
    play.step(200);
    EXPECT_AT(gull->center(), Vec2(200, 100));
    play.step(120);
    EXPECT_FALSE(gull);
}

TEST(Gull, StealsAFishAndDropsItBackWhenHit) {
    Pier play;
    const Handle<Gull> gull = play.scene().spawn<Gull>(play.crate().perch() - Vec2{0, 80}, -1.0F, &play.crate());
    ASSERT_TRUE(play.until([&] { return gull->has_fish(); }));
    EXPECT_EQ(play.crate().fish(), 2);
    play.step(20);
    play.scene().spawn<Stone>(gull->center(), Vec2{0, -1});
    play.step(2);
    EXPECT_EQ(play.crate().fish(), 3);
    EXPECT_FALSE(gull->hittable());
    EXPECT_LT(gull->movement().y, -5);
    EXPECT_EQ(play.pier().score(), 10);
}

TEST(PierGame, ASecondGullWithOneStoneAndABounceEachScoreDouble) {
    Pier play;
    play.scene().spawn<Gull>(Vec2{320, 200}, 0.0F, nullptr);
    play.scene().spawn<Gull>(Vec2{320, 120}, 0.0F, nullptr);
    play.scene().spawn<Stone>(Vec2{320, 250}, Vec2{0, -12});
    play.step(20);
    EXPECT_EQ(play.pier().score(), 10 + 20);
    play.pier().clear_sky();
    EXPECT_EQ(play.scene().first<Stone>(), nullptr);
    EXPECT_EQ(play.scene().first<Gull>(), nullptr);

    play.scene().spawn<Gull>(Vec2{320, 220}, 0.0F, nullptr);
    play.scene().spawn<Stone>(Vec2{320, 280}, Vec2{0, 12});
    play.step(30);
    EXPECT_EQ(play.pier().score(), 30 + 20);
}

TEST(Launcher, AnswersKeysAndPad) {
    Pier play;
    const float x = play.launcher().position().x;
    const float elevation = play.launcher().elevation();
    play.tap_button("key:up");
    EXPECT_GT(play.launcher().elevation(), elevation);
    play.tilt("move", {1, 0});
    play.step(10);
    EXPECT_GT(play.launcher().position().x, x);
    play.hold_button("pad:a");
    play.step(2 * pier_rules.reload_steps + 1);
    EXPECT_EQ(heard(play, "sling"), 3);
}

TEST(Launcher, RunsOutOfStonesAndGetsOneBackForAHitOrAWait) {
    Pier play;
    play.hold("action");
    play.step(3 * pier_rules.reload_steps + 1);
    play.let_go("action");
    play.pier().clear_sky();
    EXPECT_EQ(play.launcher().stones(), 0);
    play.step(pier_rules.reload_steps);
    play.tap("action");
    EXPECT_EQ(heard(play, "sling"), 4);
    play.scene().emit(Scored{});
    EXPECT_EQ(play.launcher().stones(), 1);
    play.step(pier_rules.steps_a_stone);
    EXPECT_EQ(play.launcher().stones(), 2);
}

TEST(Launcher, ShootsThroughATouchAndMovesToOneOnThePlanks) {
    Pier play;
    play.touch({200, 320});
    play.step();
    play.lift();
    play.step(60);
    EXPECT_FLOAT_EQ(play.launcher().position().x, 200);
    EXPECT_EQ(heard(play, "sling"), 0);
    const auto& gull = play.scene().spawn<Gull>(Vec2{520, 110}, 0.0F, nullptr);
    play.touch({520, 110});
    play.step();
    play.lift();
    // The round has begun, and the stone may go on to meet one of its gulls.
    play.until([&] { return play.pier().score() > 0; }, 60);
    EXPECT_FALSE(gull.hittable());
    EXPECT_EQ(play.pier().score(), 10);
    play.step(60);
    EXPECT_EQ(heard(play, "sling"), 1);
}

TEST(PierGame, IsLostByDoingNothingAndGivesTheVillageBack) {
    Pier play;
    EXPECT_EQ(play.game().audio().music(), Name("music/pier.ogg"));
    ASSERT_TRUE(play.until([&] { return !play.showing(); }, 3600));
    EXPECT_FALSE(play.record().won);
    EXPECT_NE(play.read_on().find("Score of 0."), std::string::npos);
    EXPECT_EQ(play.game().audio().music(), Name("music/village.ogg"));
    EXPECT_TRUE(play.hero().active());
}

TEST(PierGame, IsLostByShootingWithoutAimingOrByGivingUp) {
    Pier play;
    play.hold("action");
    ASSERT_TRUE(play.until([&] { return !play.showing(); }, 3600));
    EXPECT_FALSE(play.record().won);
    play.let_go("action");
    play.read_on();
    play.begin();
    play.tap("menu");
    ASSERT_TRUE(play.until([&] { return !play.showing(); }));
    EXPECT_FALSE(play.record().won);
}

TEST(PierGame, IsWonByAimingAndPaysTheCharmOnce) {
    Pier play;
    for (int round = 0; round < 2; ++round) {
        if (round > 0) play.begin();
        play.play_well();
        EXPECT_TRUE(play.record().won);
        EXPECT_NE(play.read_on().find("Score of " + std::to_string(play.record().score)), std::string::npos);
        EXPECT_EQ(play.game().state<Inventory>().count("heart_charm"), 1);
        EXPECT_EQ(play.game().state<Inventory>().count("coin"), 10 * round);
    }
}

}  // namespace
}  // namespace isle
