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
        mina.race({"drip_torch_1", "drip_torch_2"}, "drip_gate");
        if (mina.shut("round_gate")) mina.clear("round_clear");
        mina.race({"round_torch_1", "round_torch_2", "round_torch_3", "round_torch_4"}, "round_gate");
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
        if (mina.shut("soak_gate")) {
            mina.glide("soak_crate", {"soak_tub_1", "soak_plate_1"});
            mina.stand_on("soak_plate_2", "soak_gate");
        }
        if (mina.shut("wash_gate")) {
            mina.clear("wash_clear");
            mina.glide("wash_crate_1", {"wash_tub_1", "wash_tub_2", "wash_plate_1"});
            mina.glide("wash_crate_2", {"wash_tub_3", "wash_tub_4", "wash_crate_1", "wash_plate_2"});
            mina.stand_on("wash_plate_3", "wash_gate");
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

    // She comes in by the south door or from a wing, and after a defeat she may have to cross again.
    void cave_5() {
        const bool keyless = mina.count("small_key") == 0;
        if (mina.came_from("cave_4") && keyless && mina.shut("gallery_door")) {
            mina.cross({"landing_post_1", "west_post_1", "west_post_2"});
            leave_by("to_cave_7");
        }
        if (mina.came_from("cave_7")) mina.cross({"west_post_2", "west_post_1", "landing_post_1"});
        if (!mina.came_from("cave_8")) {
            mina.cross({"landing_post_2", "east_post_1", "east_post_2"});
            mina.unlock("gallery_door");
            loot({"gallery_chest"});
            if (!mina.holds("sleepers_found")) leave_by("to_cave_8");
        }
        mina.cross({"gallery_post_1", "gallery_post_2", "gallery_post_3"});
        loot({"ledge_chest"});
        mina.cross({"gallery_post_3", "gallery_post_4"});
        mina.unlock("deep_door");
        mina.go_to("run_post_1");
        mina.light({"run_torch_1"});
        mina.cross({"run_post_1", "run_post_2"});
        mina.light({"run_torch_2"});
        mina.cross({"run_post_2", "run_post_3", "run_post_4"});
        mina.light({"run_torch_3"});
        mina.cross({"run_post_4", "run_post_5"});
        mina.race({"run_torch_4"}, "run_gate");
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
            mina.glide("deep_crate", {"deep_tub_1", "deep_plate_1"});
            mina.stand_on("deep_plate_2", "last_gate");
        }
        leave_by("to_lair");
    }

    void cave_7() {
        mina.weigh_down("first_plate", "first_rock", "first_gate");
        if (!mina.holds("match_won")) {
            mina.weigh_down("lane_plate_1", "lane_rock_1", "lane_gate");
            mina.cross({"lane_post_1", "lane_post_2"});
            mina.weigh_down("lane_plate_2", "lane_rock_2", "lane_gate");
            mina.cross({"lane_post_2", "lane_post_3"});
            mina.weigh_down("lane_plate_3", "lane_rock_3", "lane_gate");
            mina.weigh_down("hold_plate", "spare_rock", "hold_gate");
            mina.escort({}, "past_hold_gate");
            mina.weigh_down("far_plate", "spare_rock", "far_gate");
            mina.light({"match_torch"});
            for (const char* round : {"round_1", "round_2", "match_won"}) mina.clear(round);
        }
        mina.open("prize_chest");
        leave_by("to_cave_5");
    }

    void cave_8() {
        const Adventurer::Names watch{"sleeper_1", "sleeper_2", "sleeper_3"};
        if (!mina.holds("sleepers_found")) {
            mina.cross({"lake_post_1", "lake_post_2", "lake_post_3", "lake_post_4"});
            mina.smash("bunk_wall");
            for (const char* goblin : {"sleeper_2", "sleeper_1", "sleeper_3"}) mina.fetch(goblin);
            if (mina.shut("queue_gate")) {
                mina.escort(watch, "queue_plate_1");
                mina.stand_on("queue_plate_1", "queue_gate");
            }
            mina.escort(watch, "before_drip_gate");
            mina.escort(watch, "past_drip_gate", "gate_torch");
            if (mina.shut("home_gate")) {
                mina.clear("nest_clear");
                mina.weigh_down("nest_plate", "nest_rock", "home_gate");
            }
            loot({"bunk_chest"});
            mina.lead(watch, "hearth");
        }
        leave_by("to_cave_5");
    }

    void lair() {
        mina.beat_bellback();
        leave_by("to_village");
    }
};

}  // namespace

Plans plans_in_the_cave(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (CaveLeg::*place)()) { return std::bind_front(place, CaveLeg(mina, habits)); };
    return {{"cave_1", plan(&CaveLeg::cave_1)},           {"cave_2", plan(&CaveLeg::cave_2)},
            {"cave_3", plan(&CaveLeg::cave_3)},           {"cave_4", plan(&CaveLeg::cave_4)},
            {"cave_5", plan(&CaveLeg::cave_5)},           {"cave_6", plan(&CaveLeg::cave_6)},
            {"cave_7", plan(&CaveLeg::cave_7)},           {"cave_8", plan(&CaveLeg::cave_8)},
            {"cave_secret", plan(&CaveLeg::cave_secret)}, {"lair", plan(&CaveLeg::lair)}};
}

}  // namespace isle
