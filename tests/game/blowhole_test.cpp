// The riddles of the vents, the blowholes and the clams: each one's tempting wrong move, and then its answer.
#include "tide/blowhole.hpp"

#include "cave/torch.hpp"
#include "cave_room.hpp"
#include "tide/clam.hpp"
#include "tide/tide.hpp"

namespace isle {
namespace {

void hurl_onto(Room& room, Vec2 load, const std::string& target) {
    room.click(load);
    ASSERT_NE(room.anchor().held(), nullptr) << target;
    room.click(room.at(target));
    ASSERT_EQ(room.anchor().held(), nullptr) << target;
}

void set_water(Room& room, bool high) {
    Tide& tide = Tide::of(room.place());
    if (tide.in() != high) tide.turn(room.at("start"));
    room.step(70);
    for (Actor& enemy : room.place().all("enemy")) enemy.release();
}

TEST(Vent, KeepsTheTorchAtTheMouthOutUntilARockPlugsIt) {
    Room room("cave_1");
    room.click(room.at("first_torch"));
    EXPECT_FALSE(room.open("first_gate"));
    hurl_onto(room, room.at("mouth_rock"), "mouth_vent");
    room.stand(room.at("first_torch") - Vec2{40, 0});
    room.hero().face({1, 0});
    room.step(60);
    EXPECT_FALSE(room.open("first_gate")) << "the lantern in her hand lights nothing";
    room.click(room.at("first_torch"));
    EXPECT_TRUE(room.open("first_gate"));
}

TEST(Blowhole, ThrowsNobodyWhileItsVentIsOpen) {
    Room room("cave_1");
    room.stand(room.at("blow_hole"));
    room.step(200);
    EXPECT_AT(room.hero().center(), room.at("blow_hole"));
}

TEST(Blowhole, ThrowsHerToThePlateButOnlyTheRockThereOpensTheGate) {
    Room room("cave_1");
    room.stand(room.at("blow_home"));
    hurl_onto(room, room.at("blow_rock"), "blow_vent");
    room.stand(room.at("blow_hole"));
    room.step(120);
    EXPECT_AT(room.hero().center(), room.at("blow_landing"));
    EXPECT_FALSE(room.open("drip_gate"));
    room.stand(room.at("blow_return"));
    room.step(120);
    EXPECT_AT(room.hero().center(), room.at("blow_home"));

    hurl_onto(room, room.at("blow_vent"), "blow_hole");
    room.stand(room.at("blow_vent"));
    room.step(120);
    EXPECT_AT(room.the("blow_rock").center(), room.at("blow_plate_1"));
    room.stand(room.at("blow_plate_2"));
    EXPECT_TRUE(room.open("drip_gate"));
}

TEST(Blowhole, OnTheFlatsThrowsHerAsTheTideTurnsIfItsVentIsPlugged) {
    Room room("cave_5");
    const auto board_and_flood = [&] {
        set_water(room, false);
        room.stand(room.at("lake_ripple") + Vec2{0, 60});
        room.click(room.at("lake_ripple"));
        room.stand(room.at("lake_hole"));
        room.click(room.at("lake_sluice"));
        room.step(90);
    };
    board_and_flood();
    EXPECT_LT(distance(room.hero().center(), room.at("lake_sluice")), 40);
    room.stand(room.at("lake_landing"));
    hurl_onto(room, room.at("lake_rock"), "lake_vent");
    board_and_flood();
    EXPECT_AT(room.hero().center(), room.at("west_landing"));
}

TEST(Clam, ShinesOnlyWhileTheTorchIsDrownedUntilARockWedgesIt) {
    Room room("cave_2");
    const auto& clam = room.the<Clam>("dock_clam");
    const auto& torch = room.the<Torch>("dock_torch");
    room.stand({760, 720});
    set_water(room, false);
    room.click(room.at("dock_torch"));
    EXPECT_TRUE(torch.lit() && !clam.shining());
    hurl_onto(room, room.at("dock_rock"), "dock_clam");
    set_water(room, true);
    EXPECT_TRUE(!torch.lit() && clam.shining() && !clam.wedged());
    EXPECT_FALSE(room.open("dock_gate"));

    hurl_onto(room, room.at("dock_pot"), "dock_clam");
    EXPECT_FALSE(clam.wedged());
    hurl_onto(room, room.at("dock_rock"), "dock_clam");
    set_water(room, false);
    room.click(room.at("dock_torch"));
    EXPECT_TRUE(room.open("dock_gate"));
}

}  // namespace
}  // namespace isle
