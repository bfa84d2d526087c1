// Drip torches, gliding crates, bowled rocks and the night watch: each solved, and each left half done.
#include <algorithm>
#include <butai/core/assets.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "cave/lost_goblin.hpp"
#include "cave/skittles.hpp"
#include "cave/torch.hpp"
#include "cave_room.hpp"
#include "combat/target.hpp"
#include "enemies/crab.hpp"
#include "enemies/urchin.hpp"
#include "terrain/terrain.hpp"
#include "things/rock.hpp"
#include "tide/plate.hpp"
#include "tide/tide.hpp"

namespace isle {
namespace {

constexpr int drip_steps = 15 * steps_per_second;  // Of cave_1's drip torches.

bool burning(Room& room, const std::string& torch) { return room.the<Torch>(torch).lit(); }
bool pressed(Room& room, const std::string& plate) { return room.the<Plate>(plate).down(); }

void light_from(Room& room, const std::string& torch, Vec2 offset) {
    room.stand(room.at(torch) + offset);
    room.click(room.at(torch));
    ASSERT_TRUE(burning(room, torch)) << torch;
}

void bowl(Room& room, const std::string& rock, const std::string& plate) {
    room.click(room.the(rock).center());
    ASSERT_EQ(room.anchor().held(), &room.the(rock));
    room.click(room.at(plate));
    ASSERT_TRUE(pressed(room, plate)) << plate;
}

TEST(DripTorch, GoesOutAfterItsSecondsAndCanBeLitAgain) {
    Room room("cave_1");
    light_from(room, "round_torch_1", {0, -120});
    room.step(drip_steps - 70);
    EXPECT_TRUE(burning(room, "round_torch_1"));
    room.step(70);
    EXPECT_FALSE(burning(room, "round_torch_1"));
    light_from(room, "round_torch_1", {0, -120});
}

TEST(DripTorch, StartsAfreshWhenLitWhileWeakAndWaitsWhileSheReads) {
    Room room("cave_1");
    light_from(room, "round_torch_1", {0, -120});
    room.step(drip_steps / 2);
    room.click(room.at("round_torch_1"));
    room.step(drip_steps / 2);
    EXPECT_TRUE(burning(room, "round_torch_1"));
    talk(room.place(), "SignRound");
    room.step(drip_steps);
    EXPECT_TRUE(burning(room, "round_torch_1"));
}

TEST(DripTorch, TheRoundCanBeRunAtAWalkByPointerAfterLeavingItHalfDone) {
    Room room("cave_1");
    light_from(room, "round_torch_1", {0, -120});
    room.leave_and_return();
    EXPECT_FALSE(burning(room, "round_torch_1"));
    room.place().switches().set_signal("round_clear", true);
    light_from(room, "round_torch_1", {0, -120});
    for (const char* torch : {"round_torch_2", "round_torch_3", "round_torch_4"}) {
        EXPECT_FALSE(room.open("round_gate"));
        room.walk_to(room.at(torch), {.within = 120});
        room.click(room.at(torch));
    }
    room.step(30);
    EXPECT_TRUE(room.open("round_gate"));
    room.step(2 * drip_steps);
    EXPECT_TRUE(burning(room, "round_torch_1"));
}

TEST(DripTorch, TheRunOverTheChasmCanBeDoneByPointerAfterLeavingItHalfDone) {
    Room room("cave_5");
    light_from(room, "run_torch_1", {0, 160});
    room.leave_and_return();
    EXPECT_FALSE(burning(room, "run_torch_1"));
    light_from(room, "run_torch_1", {0, 160});
    for (const char* name : {"run_post_2", "run_torch_2", "run_post_3", "run_post_4", "run_torch_3", "run_post_5"}) {
        room.click(room.at(name));
        room.step(15);
    }
    EXPECT_FALSE(room.open("run_gate"));
    room.click(room.at("run_torch_4"));
    EXPECT_TRUE(room.open("run_gate"));
    EXPECT_EQ(heard(room, "fall"), 0);
}

TEST(WetCrate, GlidesUntilABarrelAPlateOrDryGroundStopsIt) {
    Room room("cave_3");
    const Actor& crate = room.the("soak_crate");
    room.shove("soak_crate", "down");
    EXPECT_FALSE(slippery_at(room.place(), crate.center()));
    EXPECT_TRUE(slippery_at(room.place(), crate.center() - Vec2{0, 8}));
    room.leave_and_return();
    room.shove("soak_crate", "right");
    EXPECT_LT(distance(room.the("soak_crate").center(), room.at("soak_tub_1")), 30);
    room.shove("soak_crate", "up");
    EXPECT_LT(distance(room.the("soak_crate").center(), room.at("soak_plate_1")), 4);
}

TEST(WetCrate, IsTuggedOffAWallAndStopsAtHerFeet) {
    Room room("cave_3");
    room.shove("soak_crate", "up");
    const Vec2 stuck = room.the("soak_crate").center();
    room.stand(stuck + Vec2{0, 130});
    room.click(stuck);
    room.step(30);
    EXPECT_NEAR(room.the("soak_crate").center().y, stuck.y + 112, 16);
}

TEST(WetCrate, TheBigWashCanBeDoneAfterLeavingItHalfDone) {
    Room room("cave_3");
    const auto first_crate = [&] {
        for (const char* way : {"left", "up", "right"}) room.shove("wash_crate_1", way);
        ASSERT_TRUE(pressed(room, "wash_plate_1"));
    };
    first_crate();
    room.leave_and_return();
    EXPECT_AT(room.the("wash_crate_1").center(), room.at("wash_crate_1"));
    first_crate();
    EXPECT_EQ(room.place().first("enemy"), nullptr) << "a fight would scatter the crates";
    for (const char* way : {"right", "up", "left", "down"}) room.shove("wash_crate_2", way);
    ASSERT_NE(room.place().first("enemy"), nullptr);
    for (Actor& enemy : room.place().all("enemy")) enemy.release();
    room.place().switches().set_signal("wash_clear", true);
    EXPECT_FALSE(room.open("wash_gate"));
    room.stand(room.at("wash_plate_3"));
    EXPECT_TRUE(room.open("wash_gate"));
}

TEST(Bowling, APlateIsATargetOnlyForARockAndAtLowWaterAndKeepsTheRock) {
    Room room("cave_7");
    const Actor& rock = room.place().spawn<Rock>(room.at("alley_middle"));
    const auto answer = [&] { return answer_of(room.the("first_plate"), {0, -1}); };
    const auto turn_tide = [&] {
        Tide::of(room.place()).turn({});
        room.step(70);
    };
    room.stand(room.at("alley_middle") + Vec2{90, -20});
    EXPECT_EQ(answer(), Answer::none);
    room.click(rock.center());
    turn_tide();
    EXPECT_EQ(answer(), Answer::none);
    turn_tide();
    room.click(room.at("first_plate"));
    EXPECT_AT(rock.center(), room.at("first_plate"));
    EXPECT_TRUE(room.open("first_gate"));
}

TEST(Bowling, ARockOnAPlateBowlsOverItsPinsAndNoOthers) {
    Room room("cave_7");
    const int down = room.game().assets().get<Sheet>("sprites/skittles.json").tag("down").from;
    const auto lying = [&] {
        return std::ranges::count_if(room.place().all<Skittles>(),
                                     [&](Skittles& it) { return it.sprite().frame == down; });
    };
    EXPECT_EQ(lying(), 0);
    room.stand(room.at("lane_post_1") + Vec2{40, -30});
    bowl(room, "lane_rock_1", "lane_plate_1");
    room.step(40);
    EXPECT_EQ(lying(), 1);
}

TEST(Bowling, TheLanesCanBeDoneByPointerAfterLeavingThemHalfDone) {
    Room room("cave_7");
    const auto first_lane = [&] {
        room.stand(room.at("lane_post_1") + Vec2{40, -30});
        bowl(room, "lane_rock_1", "lane_plate_1");
    };
    first_lane();
    room.leave_and_return();
    EXPECT_AT(room.the("lane_rock_1").center(), room.at("lane_rock_1"));
    first_lane();
    room.click(room.at("lane_post_2"));
    room.step(30);
    bowl(room, "lane_rock_2", "lane_plate_2");
    EXPECT_FALSE(room.open("lane_gate"));
    room.click(room.at("lane_post_3"));
    room.step(30);
    bowl(room, "lane_rock_3", "lane_plate_3");
    EXPECT_TRUE(room.open("lane_gate"));
}

TEST(Bowling, ALostSpareRockComesBackToItsPlateAndPostsLeadRoundTheHeldGate) {
    Room room("cave_7");
    room.stand(room.at("hold_post_1") + Vec2{0, 30});
    bowl(room, "spare_rock", "hold_plate");
    EXPECT_TRUE(room.open("hold_gate"));
    room.walk_to(room.at("past_hold_gate"));
    room.click(room.at("hold_plate"));
    ASSERT_NE(room.anchor().held(), nullptr);
    EXPECT_FALSE(room.open("hold_gate"));
    const Vec2 water = room.at("hold_plate") + Vec2{150, 30};
    Load& rock = *room.the<Target>("spare_rock").hooked();
    rock.trail(water);
    rock.hurl({}, water, 1);
    room.step(120);
    EXPECT_AT(room.the("spare_rock").center(), room.at("hold_plate"));
    EXPECT_TRUE(room.open("hold_gate"));
    for (const char* post : {"hold_post_2", "hold_post_1"}) {
        room.click(room.at(post));
        room.step(60);
    }
    EXPECT_LT(distance(room.hero().center(), room.at("hold_post_1")), 40);
}

TEST(Stockpot, SwallowsOneOfEachThingThatItWantsAndNothingElse) {
    Room room("cave_2");
    const auto survives = [&](Actor& thing) {
        const Handle<Actor> load = thing;
        deal(room.the("stockpot"), {Blow::Kind::hurl, 1, {1, 0}, &thing});
        room.step(30);
        return static_cast<bool>(load);
    };
    const Vec2 aside = room.at("ladle_meets");
    EXPECT_TRUE(survives(room.place().spawn<Rock>(aside)));
    EXPECT_FALSE(survives(room.place().spawn<Urchin>(aside)));
    EXPECT_TRUE(room.place().switches().holds(Condition("soup_urchin !soup_served")));
    EXPECT_TRUE(survives(room.place().spawn<Urchin>(aside)));
}

TEST(Stockpot, AnUrchinCanBeDredgedOnceTheOneOnTheFlatsIsLost) {
    Room room("cave_2");
    Tide::of(room.place()).turn({});
    room.step(70);
    EXPECT_EQ(room.place().actor_named("urchin_ripple"), nullptr);
    room.the("galley_urchin").emit(Landed{Ground::water});
    room.step(90);
    EXPECT_NE(room.place().actor_named("urchin_ripple"), nullptr);
}

TEST(CupFinal, StartsOverWhenLeftAndIsPlayedOnlyOnce) {
    Room room("cave_7");
    const auto enemies = [&] { return std::ranges::distance(room.place().all("enemy")); };
    const auto win_round = [&](const std::string& round) {
        const auto any_left = [&] {
            return std::ranges::any_of(room.place().all<Enemy>("enemy"),
                                       [&](const Enemy& it) { return it.group().signal == round; });
        };
        for (int tries = 0; tries < 9 && any_left(); ++tries) {
            for (Enemy& enemy : room.place().all<Enemy>("enemy")) {
                if (enemy.group().signal == round) deal(enemy, {Blow::Kind::blast, 9});
            }
            room.step(30);
        }
        room.step(30);  // A puffer's fuse.
    };
    light_from(room, "match_torch", {0, 70});
    EXPECT_EQ(enemies(), 4);
    win_round("round_1");
    room.leave_and_return();
    light_from(room, "match_torch", {0, 70});
    for (const auto& [round, team] : {std::pair{"round_1", 4}, {"round_2", 4}, {"round_3", 6}}) {
        EXPECT_FALSE(room.open("prize_gate"));
        EXPECT_EQ(enemies(), team);
        win_round(round);
    }
    room.read_on();
    room.leave_and_return();
    EXPECT_TRUE(room.open("prize_gate") && room.open("home_gate"));
    light_from(room, "match_torch", {0, 70});
    EXPECT_EQ(enemies(), 0);
}

void gather(Room& room, Vec2 point, std::initializer_list<const char*> goblins) {
    for (const char* name : goblins) room.the<LostGoblin>(name).stand_at(point + Vec2{0, 20});
    room.stand(point);
}

TEST(NightWatch, CowersWhileAnEnemyIsNear) {
    Room room("cave_8");
    const auto& goblin = room.the<LostGoblin>("sleeper_1");
    room.stand(goblin.center() - Vec2{0, 40});
    ASSERT_TRUE(goblin.following());
    auto& crab = room.place().spawn<Crab>(goblin.center() + Vec2{50, 0});
    room.step(5);
    EXPECT_FALSE(goblin.following());
    crab.release();
    room.step(5);
    EXPECT_TRUE(goblin.following());
}

TEST(NightWatch, TheQueueTakesAllThree) {
    Room room("cave_8");
    gather(room, room.at("queue_plate_4") + Vec2{0, 60}, {"sleeper_1", "sleeper_3"});
    room.click(room.at("queue_plate_1"));
    room.step(120);
    EXPECT_FALSE(room.open("queue_gate"));
    gather(room, room.at("queue_plate_1"), {"sleeper_2"});
    EXPECT_TRUE(room.until([&] { return room.open("queue_gate"); }));
}

TEST(NightWatch, TheDripGateShutsAgainAndOpensFromEitherSide) {
    Room room("cave_8");
    for (const char* side : {"before_drip_gate", "past_drip_gate"}) {
        room.stand(room.at(side));
        room.click(room.at("gate_torch"));
        EXPECT_TRUE(room.until([&] { return room.open("drip_gate"); })) << side;
        EXPECT_TRUE(room.until([&] { return !room.open("drip_gate"); })) << side;
    }
}

TEST(NightWatch, GoesBackToBedWhenLeftHalfWayAndGivesOneKey) {
    Room room("cave_8");
    const Vec2 by_the_fire = room.at("hearth") + Vec2{0, 50};
    gather(room, by_the_fire, {"sleeper_1", "sleeper_3"});
    room.leave_and_return();
    EXPECT_AT(room.the("sleeper_1").center(), room.at("sleeper_1"));
    EXPECT_EQ(room.bag().count("small_key"), 0);
    gather(room, by_the_fire, {"sleeper_1", "sleeper_2", "sleeper_3"});
    room.read_on();
    room.leave_and_return();
    EXPECT_TRUE(room.the<LostGoblin>("sleeper_2").safe());
    EXPECT_EQ(room.bag().count("small_key"), 1);
}

}  // namespace
}  // namespace isle
