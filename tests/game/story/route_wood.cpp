// The way through Goblin Wood and Firefly Hollow, by the names in the maps.
#include "route_leg.hpp"

namespace isle {

namespace {

class WoodLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void wood() {
        if (thorough() && mina.defeats() == 0) mina.lose_a_fight();
        mina.smash("den_1");
        loot({"wood_nook_chest", "cliff_foot_chest"});
        mina.smash("den_3");
        loot({"fort_chest"});
        mina.smash("den_2");
        loot_across("sling_post_1", "sling_post_2", "sling_chest");
        mina.pick_up("wood_mushroom");
        loot_across("gully_post_1", "gully_post_2", "gully_chest");
        leave_by("to_wood_hollow");
    }

    void hollow() {
        if (mina.shut("pond_gate")) {
            bring_the_first_stone();
            bring_the_west_stone();
            bring_the_east_stone();
        } else {
            mina.cross({"brook_post_1", "brook_post_2"});
        }
        loot({"pond_chest"});
        leave_by("to_cliffs_cove");
    }

    void bring_the_first_stone() {
        mina.stand_on("first_plate", "first_gate");
        mina.weigh_down("brook_plate", "brook_stone", "pond_gate");
        mina.cross({"brook_post_1", "brook_post_2"});
        if (!mina.holds("slimes_woken")) mina.go_to("slime_call");
        mina.clear("hollow_slimes");
        loot({"hollow_nook_chest"});
        mina.weigh_down("pond_plate_1", "brook_stone", "pond_gate");
    }

    void bring_the_west_stone() {
        mina.smash("jar_den");
        loot({"jar_chest"});
        mina.go_to("mere_post_1");
        mina.clear("mere_slinger");
        mina.cross({"mere_post_1", "mere_post_2"});
        mina.weigh_down("pond_plate_2", "west_stone", "pond_gate");
    }

    void bring_the_east_stone() {
        mina.clear("night_watch");
        mina.go_to("slip_post_1");
        if (mina.shut("slip_post_2")) mina.tug("slip_crate", "slip_plate", "sign_tug");
        mina.cross({"slip_post_1", "slip_post_2"});
        mina.weigh_down("pond_plate_3", "east_stone", "pond_gate");
        // A stray throw in a fight by the pond may have hooked one of these off again.
        mina.weigh_down("pond_plate_1", "brook_stone", "pond_gate");
        mina.weigh_down("pond_plate_2", "west_stone", "pond_gate");
    }
};

}  // namespace

Plans plans_in_the_wood(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (WoodLeg::*place)()) { return std::bind_front(place, WoodLeg(mina, habits)); };
    return {{"wood", plan(&WoodLeg::wood)}, {"wood_hollow", plan(&WoodLeg::hollow)}};
}

}  // namespace isle
