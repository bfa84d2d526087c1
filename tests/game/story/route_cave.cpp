// The way through the sea cave, by the names in its maps.
#include "route_leg.hpp"

namespace isle {

namespace {

class CaveLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void cave_1() {
        loot({"mouth_chest"});
        if (mina.shut("first_gate")) mina.light({"first_torch"});
        if (mina.shut("hall_gate")) mina.light({"hall_torch_1", "hall_torch_2", "hall_torch_3"});
        leave_by("to_cave_2");
    }

    void cave_2() {
        if (mina.shut("store_gate")) {
            mina.push("first_crate", "first_plate_1");
            mina.stand_on("first_plate_2", "store_gate");
        }
        if (mina.shut("back_gate")) {
            mina.push("store_crate_1", "store_plate_1");
            mina.push("store_crate_2", "store_plate_2");
            mina.push("store_crate_3", "store_plate_3");
            mina.stand_on("store_plate_4", "back_gate");
        }
        loot({"store_chest"});
        leave_by("to_cave_3");
    }

    void cave_3() {
        if (thorough() && mina.count("pearl") == 0) {
            mina.smash("secret_wall");
            leave_by("to_cave_secret");
        }
        if (mina.shut("rink_gate")) {
            mina.light({"rink_torch_1"});
            mina.clear("rink_clear");
            mina.light({"rink_torch_2"});
        }
        leave_by("to_cave_4");
    }

    void cave_secret() {
        loot_across("grotto_post_1", "grotto_post_2", "pearl_chest");
        leave_by("to_cave_3");
    }

    void cave_4() {
        if (mina.shut("hearth_gate")) {
            for (const char* goblin : {"lost_1", "lost_2", "lost_3"}) mina.fetch(goblin);
            mina.pick_up("cave_mushroom");
            mina.lead({"lost_1", "lost_2", "lost_3"}, "hearth");
        }
        leave_by("to_cave_5");
    }

    void cave_5() {
        if (mina.shut("gallery_door") && mina.count("small_key") == 0) {
            mina.cross({"landing_post_1", "west_post_1", "west_post_2"});
            mina.open("west_key_chest");
            mina.cross({"west_post_2", "west_post_1", "landing_post_1"});
        }
        mina.cross({"landing_post_2", "east_post_1", "east_post_2"});
        mina.unlock("gallery_door");
        loot({"gallery_chest"});
        mina.cross({"gallery_post_1", "gallery_post_2", "gallery_post_3"});
        mina.open("gallery_key_chest");
        mina.cross({"gallery_post_3", "gallery_post_4"});
        mina.unlock("deep_door");
        leave_by("to_cave_6");
    }

    void cave_6() {
        if (mina.shut("last_gate")) {
            mina.clear("deep_clear");
            mina.cross({"deep_post_1", "deep_post_2"});
            mina.light({"deep_torch"});
            loot({"deep_chest"});
            mina.cross({"deep_post_2", "deep_post_1"});
            if (!mina.holds("last_found")) mina.lead({"last_lost"}, "deep_hearth");
            mina.push("deep_crate", "deep_plate");
        }
        leave_by("to_lair");
    }
};

}  // namespace

Plans plans_in_the_cave(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (CaveLeg::*place)()) { return std::bind_front(place, CaveLeg(mina, habits)); };
    return {{"cave_1", plan(&CaveLeg::cave_1)},          {"cave_2", plan(&CaveLeg::cave_2)},
            {"cave_3", plan(&CaveLeg::cave_3)},          {"cave_4", plan(&CaveLeg::cave_4)},
            {"cave_5", plan(&CaveLeg::cave_5)},          {"cave_6", plan(&CaveLeg::cave_6)},
            {"cave_secret", plan(&CaveLeg::cave_secret)}};
}

}  // namespace isle
