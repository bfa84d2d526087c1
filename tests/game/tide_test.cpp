#include "tide/tide.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/journey.hpp>
#include <map>
#include <set>

#include "cave/lost_goblin.hpp"
#include "cave_room.hpp"
#include "enemies/slime.hpp"
#include "terrain/terrain.hpp"
#include "things/rock.hpp"
#include "tide/plate.hpp"

namespace isle {
namespace {

constexpr Vec2 tile{32, 32};
constexpr Vec2 first_flats{9 * 32, 27 * 32};  // Of cave_2.

Tide& tide_of(Room& room) { return Tide::of(room.place()); }

void turn_by_pointer(Room& room, const std::string& sluice) {
    const bool was_in = tide_of(room).in();
    room.click(room.at(sluice));
    ASSERT_TRUE(room.until([&] { return tide_of(room).in() != was_in && !tide_of(room).turning(); })) << sluice;
    room.step(2);  // Some enemies come only at low water.
    for (Actor& enemy : room.place().all("enemy")) enemy.release();
    room.step();
}

void drop_at(Room& room, Vec2 point) {
    room.stand(point);
    room.tap("drop");
    room.step(140);
}

TEST(Tide, IsTurnedByASluiceIsHeardAndStaysAsItWasLeft) {
    Room room("cave_2");
    EXPECT_EQ(ground_at(room.place(), first_flats), Ground::water);
    const Color at_high_water = room.place().ambient();
    turn_by_pointer(room, "first_sluice");
    EXPECT_EQ(ground_at(room.place(), first_flats), Ground::firm);
    EXPECT_NE(room.place().ambient(), at_high_water);
    EXPECT_EQ(heard(room, "tide_out"), 1);
    room.leave_and_return();
    EXPECT_EQ(ground_at(room.place(), first_flats), Ground::firm);
    turn_by_pointer(room, "first_sluice");
    EXPECT_EQ(ground_at(room.place(), first_flats), Ground::water);
    EXPECT_EQ(heard(room, "tide_in"), 1);
}

TEST(Tide, CarriesHerToTheSluiceUnhurtDrownsEnemiesAndSendsRocksHome) {
    Room room("cave_2");
    turn_by_pointer(room, "first_sluice");
    auto& rock = room.the<Rock>("flats_rock");
    rock.stand_at(first_flats - Vec2{96, 0});
    room.stand(first_flats);
    const Handle<Slime> slime = room.place().spawn<Slime>(first_flats + Vec2{130, -32});
    const int life = room.hero().life().value();
    deal(room.the("first_sluice"), {Blow::Kind::strike});
    room.step(200);
    EXPECT_LT(distance(room.hero().center(), room.at("first_sluice")), 32);
    EXPECT_EQ(room.hero().life().value(), life);
    EXPECT_FALSE(slime);
    EXPECT_AT(rock.center(), room.at("flats_rock"));
}

TEST(Tide, CarriesAFollowerOffTheFlats) {
    Room room("cave_8");
    auto& goblin = room.the<LostGoblin>("sleeper_1");
    goblin.stand_at({34 * tile.x, 11 * tile.y});
    room.stand(room.at("drip_sluice") - Vec2{0, 50});
    turn_by_pointer(room, "drip_sluice");
    EXPECT_EQ(ground_at(room.place(), goblin.center()), Ground::firm);
}

TEST(Sluice, IgnoresAStrayLoadAShockAndABlowFromOutOfSight) {
    Room room("cave_2");
    deal(room.the("first_sluice"), {Blow::Kind::swing, 1});
    deal(room.the("first_sluice"), {Blow::Kind::hurl, 2, {1, 0}, &room.the("flats_rock")});
    deal(room.the("first_sluice"), {Blow::Kind::pound});
    deal(room.the("store_sluice"), {Blow::Kind::strike});
    EXPECT_TRUE(tide_of(room).in());
    deal(room.the("first_sluice"), {Blow::Kind::strike});
    EXPECT_FALSE(tide_of(room).in());
}

TEST(Sluice, AnswersTheKeyAndAPressFromAnySideWithHerBackToIt) {
    Room room("cave_7");
    const Vec2 wheel = room.at("alley_sluice");
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        for (const bool by_key : {true, false}) {
            const bool was_in = tide_of(room).in();
            room.stand(wheel + side * 36);
            room.hero().face(side);
            by_key ? void(room.tap("action")) : room.click(wheel - Vec2{0, 40});
            room.step(70);
            EXPECT_NE(tide_of(room).in(), was_in) << side << by_key;
        }
    }
}

TEST(Sluice, IsTurnedByAPressFromCloseByAndSheKeepsHerLoad) {
    Room room("cave_2");
    room.click(room.at("flats_rock"));
    room.stand(room.at("first_sluice") + Vec2{0, 40});
    turn_by_pointer(room, "first_sluice");
    EXPECT_EQ(room.anchor().held(), &room.the("flats_rock"));
}

TEST(Sluice, IsWhereADefeatedHeroGoesOn) {
    Room room("cave_5");
    room.stand(room.at("gallery_sluice") + Vec2{0, 70});
    turn_by_pointer(room, "gallery_sluice");
    return_to_checkpoint(room.game());
    room.step(2);
    EXPECT_LT(distance(room.hero().center(), room.at("gallery_sluice")), 32);
    EXPECT_TRUE(tide_of(room).in());
}

TEST(Sluice, ThatLeaksLetsTheTideBackInAfterItsSeconds) {
    Room room("cave_6");
    ASSERT_TRUE(room.until([&] { return tide_of(room).level() == 1; }, 900));
    room.stand(room.at("deep_sluice") + Vec2{0, 70});
    turn_by_pointer(room, "deep_sluice");
    room.step(9 * steps_per_second);
    EXPECT_FALSE(tide_of(room).in());
    room.step(steps_per_second + 2);
    EXPECT_TRUE(tide_of(room).in());
}

TEST(Pontoon, BearsHerAtHighWaterAndIsAGapAtLow) {
    Room room("cave_2");
    const Vec2 planks = room.at("dock_pontoon");
    room.stand(planks);
    EXPECT_AT(room.hero().center(), planks);
    tide_of(room).turn(room.at("island"));
    room.step(90);
    EXPECT_EQ(ground_at(room.place(), planks), Ground::gap);
    EXPECT_AT(room.hero().center(), room.at("island"));
    EXPECT_EQ(heard(room, "fall"), 0);
}

TEST(Pile, IsAPostOnlyAtLowWater) {
    Room room("cave_5");
    EXPECT_EQ(answer_of(room.the("run_post_2"), {-1, 0}), Answer::post);
    turn_by_pointer(room, "lake_sluice");
    EXPECT_EQ(answer_of(room.the("run_post_2"), {-1, 0}), Answer::none);
}

TEST(FloatingCrate, CrossesDeepWaterOnlyAtHighWaterAndThePantryIsSolvedByPointerAlone) {
    Room room("cave_2");
    const auto& crate = room.the<Crate>("store_crate");
    const Vec2 island = crate.center();
    room.stand(room.at("store_sluice") + Vec2{0, 60});
    turn_by_pointer(room, "store_sluice");
    room.click(island + Vec2{0, 98});
    room.click(crate.center());
    EXPECT_LT(crate.center().y, island.y + 16);

    room.click(room.at("store_sluice") + Vec2{0, 60});
    turn_by_pointer(room, "store_sluice");
    room.click(island + Vec2{0, 160});
    room.click(crate.center());
    room.step(60);
    EXPECT_AT(crate.center(), (island + Vec2{0, 128}));

    room.click(room.at("store_sluice") + Vec2{0, 60});
    turn_by_pointer(room, "store_sluice");
    room.click({room.at("store_plate_1").x + 40, crate.center().y});
    for (int tugs = 0; tugs < 3; ++tugs) room.click(crate.center());
    room.click(room.at("store_plate_1") - Vec2{-8, 36});
    room.click(crate.center());
    room.click(room.at("store_plate_2"));
    EXPECT_TRUE(room.open("back_gate"));
}

TEST(FloatingCrate, IsSentAwayByADropAndPressesAPlateOnlyOnceAground) {
    Room room("cave_6");
    ASSERT_TRUE(room.until([&] { return tide_of(room).level() == 1; }, 900));
    auto& crate = room.the<Crate>("deep_crate");
    drop_at(room, crate.center() - Vec2{34, 0});
    EXPECT_AT(crate.center(), (room.at("deep_crate") + Vec2{4 * tile.x, 0}));

    crate.set_position(room.at("deep_plate_1") - crate.hit_area().center());
    room.step(5);
    EXPECT_FALSE(room.the<Plate>("deep_plate_1").down());
    tide_of(room).turn({});
    room.step(70);
    EXPECT_TRUE(room.the<Plate>("deep_plate_1").down());
}

// A search over all its resting places, with her on each bank in turn.
TEST(FloatingCrate, OfTheDeepHallCanBeBroughtToItsPlateFromWhereverItStops) {
    Room room("cave_6");
    ASSERT_TRUE(room.until([&] { return tide_of(room).level() == 1; }, 900));
    auto& crate = room.the<Crate>("deep_crate");
    const auto cell = [](Vec2 at) { return Cell{static_cast<int>(at.x / tile.x), static_cast<int>(at.y / tile.y)}; };
    std::map<Cell, std::set<Cell>> moves;
    for (std::vector<Cell> due{cell(crate.center())}; !due.empty();) {
        const Cell from = due.back();
        due.pop_back();
        if (!moves.try_emplace(from).second) continue;
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            crate.set_position(Vec2{from.x, from.y} * tile.x - crate.hit_area().center());
            crate.take({Blow::Kind::pound, 0, way});
            ASSERT_TRUE(room.until([&] { return !crate.drifting(); }));
            due.push_back(cell(crate.center() + tile / 2));
            moves[from].insert(due.back());
        }
    }
    std::set<Cell> solvable{cell(room.at("deep_plate_1"))};
    for (std::size_t round = 0; round < moves.size(); ++round) {
        for (const auto& [from, ends] : moves) {
            if (std::ranges::any_of(ends, [&](Cell end) { return solvable.contains(end); })) solvable.insert(from);
        }
    }
    EXPECT_GT(moves.size(), 8U);
    for (const auto& [from, ends] : moves) EXPECT_TRUE(solvable.contains(from)) << from;
}

}  // namespace
}  // namespace isle
