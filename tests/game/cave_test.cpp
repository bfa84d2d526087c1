#include <butai/kit/locked_door.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "cave/cracked_wall.hpp"
#include "cave/crate.hpp"
#include "cave/lantern.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/torch.hpp"
#include "cave_room.hpp"
#include "enemies/crab.hpp"
#include "enemies/goblin.hpp"
#include "things/rock.hpp"
#include "tide/plate.hpp"

namespace isle {
namespace {

int brightness(Room& room, Vec2 world) {
    const Rect view = room.place().scroller().view();
    const Vec2 at = world - Vec2{view.x, view.y};
    const Picture picture = room.picture();
    int sum = 0;
    for (int i = 0; i < 64; ++i) sum += picture.at(static_cast<int>(at.x) + i % 8, static_cast<int>(at.y) + i / 8).r;
    return sum / 64;
}

TEST(Lantern, LightsTheGroundRoundTheAnchor) {
    Room room("cave_2");
    room.stand(room.at("store_sluice") + Vec2{0, 170});
    const Vec2 ground = room.anchor().position() + Vec2{24, 0};
    const int lit = brightness(room, ground);
    room.bag().remove("lantern");
    room.step();
    EXPECT_GT(lit, 2 * brightness(room, ground));
}

TEST(Lantern, BurnsByDayOnlyWhileItFlaresAndMustRecover) {
    Room room("wood");
    room.give("lantern");
    const Lantern& lantern = *room.place().first<Lantern>();
    EXPECT_FALSE(lantern.burning());
    EXPECT_EQ(room.use("lantern"), Use::kept);
    EXPECT_TRUE(lantern.burning());
    EXPECT_EQ(room.use("lantern"), Use::refused);
    room.step(lantern.tuning.between_flares);
    EXPECT_FALSE(lantern.burning());
    EXPECT_EQ(room.use("lantern"), Use::kept);
}

TEST(Lantern, FlareScaresOnlyGoblinsNearIt) {
    Room room("cave_2");
    room.stand(room.at("first_sluice") + Vec2{-60, 0});
    const auto& close_by = room.place().spawn<Goblin>(room.at("flats_rock"));
    const auto& far_off = room.place().spawn<Goblin>(room.at("store_plate_2"));
    room.use("lantern");
    EXPECT_TRUE(close_by.scared());
    EXPECT_FALSE(far_off.scared());
}

TEST(Cave, EveryDoorwayCanBeWalkedThrough) {
    for (const char* map :
         {"cave_1", "cave_2", "cave_3", "cave_4", "cave_5", "cave_6", "cave_7", "cave_8", "cave_secret"}) {
        Room room(map);
        for (Gate& gate : room.place().all<Gate>()) gate.release();
        for (Barrier& barrier : room.place().all<Barrier>()) barrier.release();
        room.step();
        room.hero().pass("water");  // Posts take her over that.
        room.hero().pass("gap");
        for (const MapObject& door : room.place().objects("Door")) {
            const Path way = find_path(room.hero(), door.bounds().center(), {.within = 24});
            EXPECT_TRUE(way.complete) << map << ": " << door.name();
        }
    }
}

TEST(Torch, IsLitByAThrowWithTheLanternAndNotWithout) {
    Room room("cave_1");
    room.the("mouth_vent").release();
    room.bag().remove("lantern");
    room.stand(room.at("first_torch") + Vec2{0, 90});
    room.hero().face({0, -1});
    room.tap("anchor");
    room.step(40);
    EXPECT_FALSE(room.the<Torch>("first_torch").lit());
    room.give("lantern");
    room.tap("anchor");
    room.step(40);
    EXPECT_TRUE(room.the<Torch>("first_torch").lit());
    EXPECT_TRUE(room.open("first_gate"));
}

class Silt : public testing::TestWithParam<bool> {};

TEST_P(Silt, GivesTheDredgeOnceAndTheHallIsThenSolvedByPointerAlone) {
    Room room("cave_1");
    if (GetParam()) room.give("long_chain");
    EXPECT_FALSE(room.bag().has("dredge"));
    for (int visit = 0; visit < 2; ++visit) {
        room.leave_and_return();
        room.stand(room.at("silt_call"));
        EXPECT_EQ(room.bag().count("dredge"), 1);
    }
    const auto dredge = [&](const std::string& ripple) {
        room.click(room.at(ripple));
        room.step(60);
        for (Actor& enemy : room.place().all("enemy")) enemy.release();
    };
    for (const char* ripple : {"slime_ripple", "rock_ripple", "rock_ripple"}) dredge(ripple);
    // From where the long chain lets her dredge, the plate is under the menu's button.
    room.click(room.at("hall_middle"));
    EXPECT_TRUE(room.the("hall_stones").hittable());
    room.click(room.at("hall_plate_2"));
    room.step(40);
    EXPECT_FALSE(room.open("hall_gate"));
    room.click(room.at("hall_plate_1"));
    EXPECT_TRUE(room.open("hall_gate"));
}

INSTANTIATE_TEST_SUITE_P(WithEitherChain, Silt, testing::Bool());

TEST(Plate, IsDownOnlyWhileTheHeroOrARockIsOnIt) {
    Room room("cave_2");
    const auto& plate = room.the<Plate>("store_plate_2");
    room.stand(plate.center());
    EXPECT_TRUE(plate.down());
    EXPECT_FALSE(room.open("back_gate"));
    room.stand(plate.center() - Vec2{40, 0});
    EXPECT_FALSE(plate.down());
    room.place().spawn<Rock>(plate.center());
    room.step();
    EXPECT_TRUE(plate.down());
}

TEST(Crate, IsPushedSquarelyOntoAPlateAndGoesHomeOnLeaving) {
    Room room("cave_4");
    const Vec2 plate = room.at("basin_plate_1");
    Actor& crate = room.the("basin_crate_1");
    crate.set_position(plate - Vec2{50, -6} - crate.hit_area().center());
    room.stand(crate.center() - Vec2{30, 0});
    room.hold("right");
    ASSERT_TRUE(room.until([&] { return room.the<Plate>("basin_plate_1").down(); }));
    room.let_go("right");
    room.step(20);
    EXPECT_LT(distance(crate.center(), plate), 4);
    room.leave_and_return();
    EXPECT_AT(room.the("basin_crate_1").center(), room.at("basin_crate_1"));
    EXPECT_FALSE(room.the<Plate>("basin_plate_1").down());
}

TEST(Crate, IsTuggedOffAWall) {
    Room room("cave_4");
    room.stand(room.at("basin_crate_1") + Vec2{30, 0});
    room.push("left", 300);
    const Vec2 stuck = room.the("basin_crate_1").center();
    room.stand(stuck + Vec2{110, 0});
    room.click(stuck);
    EXPECT_NEAR(room.the("basin_crate_1").center().x, stuck.x + 48, 1);
}

TEST(LockedDoor, TakesOneKeyAndStaysOpen) {
    Room room("cave_5");
    room.stand(room.at("gallery_door") + Vec2{0, 30});
    room.push("up", 30);
    room.tap("action");
    EXPECT_NE(room.read_on().find("Locked"), std::string::npos);
    EXPECT_FALSE(room.the<LockedDoor>("gallery_door").open());

    room.give("small_key", 2);
    room.push("down", 10);
    room.push("up", 60);
    EXPECT_LT(room.hero().center().y, room.at("gallery_door").y);
    room.leave_and_return();
    EXPECT_TRUE(room.the<LockedDoor>("gallery_door").open());
    EXPECT_EQ(room.bag().count("small_key"), 1);

    room.stand(room.at("deep_door") + Vec2{0, 90});
    room.click(room.at("deep_door") - Vec2{0, 24});
    EXPECT_TRUE(room.the<LockedDoor>("deep_door").open());
    EXPECT_EQ(room.bag().count("small_key"), 0);
}

TEST(CrackedWall, ResistsTheAnchorAndFallsForGoodToARock) {
    Room room("cave_3");
    room.stand(room.at("secret_wall") + Vec2{0, 110});
    room.click(room.at("secret_wall"));
    EXPECT_FALSE(room.the<CrackedWall>("secret_wall").open());
    room.stand(room.at("secret_wall") + Vec2{0, 110});
    room.click(room.at("secret_rock"));
    ASSERT_NE(room.anchor().held(), nullptr);
    room.click(room.at("secret_wall"));
    EXPECT_TRUE(room.the<CrackedWall>("secret_wall").open());
    room.leave_and_return();
    EXPECT_TRUE(room.the<CrackedWall>("secret_wall").open());
}

TEST(Firecracker, OpensTheWallAndHurtsOnlyEnemiesNearIt) {
    Room room("cave_3");
    room.stand(room.at("secret_wall") + Vec2{0, 70});
    room.hero().face({0, -1});
    const int life = room.hero().life().value();
    EXPECT_EQ(room.use("firecracker"), Use::spent);
    room.step(40);
    EXPECT_FALSE(room.the<CrackedWall>("secret_wall").open());
    const auto& close_by = room.place().spawn<Crab>(room.at("secret_wall") + Vec2{36, 40});
    const auto& far_off = room.place().spawn<Crab>(room.at("secret_wall") + Vec2{0, 180});
    room.step(12);
    EXPECT_TRUE(room.the<CrackedWall>("secret_wall").open());
    EXPECT_TRUE(close_by.life().dead());
    EXPECT_EQ(far_off.life().value(), far_off.life().maximum());
    EXPECT_EQ(room.hero().life().value(), life);
}

TEST(LostGoblin, CowersAgainWhenLeftFarBehind) {
    Room room("cave_8");
    const auto& goblin = room.the<LostGoblin>("sleeper_1");
    EXPECT_EQ(goblin.pose(), Name("cower"));
    room.stand(goblin.center() - Vec2{0, 40});
    EXPECT_TRUE(goblin.following());
    room.stand(room.at("start"));
    EXPECT_FALSE(goblin.following());
    EXPECT_EQ(goblin.pose(), Name("cower"));
}

}  // namespace
}  // namespace isle
