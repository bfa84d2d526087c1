// The way to the cave and back, by the names in the maps.
#include "route_leg.hpp"

namespace isle {

namespace {

class OutsideLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void home() {
        loot({"home_chest"});
        leave_by("to_village");
    }

    void village() {
        if (mina.holds("bellback_beaten")) return village_at_dusk();
        if (mina.count("anchor") == 0) mina.go_to("keeper_call");
        loot({"headland_chest", "orchard_chest", "boathouse_chest"});
        if (thorough() && mina.count("grilled_fish") < 2) leave_by("to_shop");
        if (!quests().started("toy_boat")) mina.talk_to("child");
        while (mina.count("heart_charm") == 0) mina.talk_to("fisher", {"Hand me the stones"});
        mina.clear("crabs_cleared");
        if (!quests().finished("toy_boat")) find_the_toy_boat();
        if (!quests().started("mushrooms")) mina.talk_to("granny");
        loot({"smithy_chest"});
        leave_by("to_wood");
    }

    void find_the_toy_boat() {
        mina.cross({"beach_post", "islet_post"});
        mina.open("islet_chest");
        mina.cross({"islet_post", "beach_post"});
        mina.talk_to("child");
    }

    void shop() {
        if (mina.count("grilled_fish") < 2) mina.talk_to("shopkeeper", {"Grilled fish", "That's all"});
        leave_by("to_village");
    }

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

    void cove() {
        if (mina.shut("mail_gate")) {
            mina.cross({"road_post_1", "road_post_2", "road_post_3", "road_post_4"});
            take_mailbag("mailbag_1");
            mina.clear("cove_crabs");
            board_the_wreck();
            storm_sling_rock();
            mina.cross({"home_post_1", "home_post_2", "home_post_3"});
            mina.talk_to("postman");
        }
        leave_by("to_cliffs");
    }

    void take_mailbag(const std::string& bag) {
        if (!mina.holds(bag)) mina.talk_to(bag);
    }

    void board_the_wreck() {
        mina.cross({"bar_post_1", "bar_post_2"});
        if (mina.shut("wreck_post_1")) mina.tug("cove_crate", "crate_plate", "bar_post_2");
        mina.cross({"bar_post_2", "spit_post_1"});
        if (mina.shut("wreck_post_1")) mina.tug("cove_crate", "crate_plate", "spit_post_1");
        mina.cross({"spit_post_2", "wreck_post_1"});
        mina.smash("wreck_den");
        take_mailbag("mailbag_2");
        mina.clear("wreck_crew");
    }

    void storm_sling_rock() {
        mina.cross({"wreck_post_2", "relay_post_1"});
        loot_across("relay_post_1", "salvage_post", "salvage_chest");
        mina.weigh_down("relay_plate_1", "relay_rock", "relay_post_3");
        mina.cross({"relay_post_1", "relay_post_2"});
        mina.weigh_down("relay_plate_2", "relay_rock", "relay_post_3");
        mina.cross({"relay_post_2", "relay_post_3"});
        mina.clear("cove_slingers");
        mina.cross({"sling_post_1", "sling_post_2"});
        take_mailbag("mailbag_3");
    }

    void cliffs() {
        mina.cross({"first_post_1", "first_post_2"});
        mina.cross({"stone_post_1", "stone_post_2", "stone_post_3"});
        mina.clear("bank_slingers");
        loot_across("stone_post_3", "stack_post", "stack_chest");
        mina.cross({"stone_post_3", "stone_post_4"});
        if (!mina.holds("toll_asked")) mina.go_to("toll_call");
        mina.clear("toll_paid");
        if (mina.shut("camp_gate")) {
            cross_the_gorge();
            walk_the_skyline();
        }
        leave_by("to_cave_1");
    }

    void cross_the_gorge() {
        mina.weigh_down("shelf_plate", "shelf_rock", "shelf_post_2");
        mina.cross({"shelf_post_1", "shelf_post_2"});
        mina.clear("bridge_won");
        mina.cross({"gorge_post_1", "gorge_post_2", "gorge_post_3", "gorge_post_4"});
        mina.clear("gorge_slimes");
        loot({"gorge_chest"});
    }

    void walk_the_skyline() {
        mina.cross({"sky_post_1", "sky_post_2"});
        mina.smash("sky_den");
        if (mina.shut("last_post_2")) mina.push("sky_crate", "last_plate_1");
        mina.weigh_down("last_plate_2", "sky_rock_2", "last_post_2");
        mina.cross({"crown_post_1", "crown_post_2"});
        mina.pick_up("cliffs_mushroom");
        mina.cross({"crown_post_2", "crown_post_1"});
        mina.cross({"last_post_1", "last_post_2", "last_post_3"});
        mina.go_to("chief_call");
    }

    void lair() {
        mina.beat_bellback();
        leave_by("to_village");
    }

    void village_at_dusk() {
        if (!quests().finished("mushrooms")) mina.talk_to("granny");
        if (mina.count("pearl") > 0) mina.talk_to("smith", {"pearl"});
        leave_by("to_lighthouse");
    }

    void lighthouse() {
        before_leaving();
        mina.talk_to("great_lamp", {"Light the lamp"});
        mina.wait_to_be_taken();
    }
};

}  // namespace

Plans plans_outside_the_cave(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (OutsideLeg::*place)()) { return std::bind_front(place, OutsideLeg(mina, habits)); };
    return {{"home", plan(&OutsideLeg::home)},
            {"village", plan(&OutsideLeg::village)},
            {"shop", plan(&OutsideLeg::shop)},
            {"wood", plan(&OutsideLeg::wood)},
            {"wood_hollow", plan(&OutsideLeg::hollow)},
            {"cliffs_cove", plan(&OutsideLeg::cove)},
            {"cliffs", plan(&OutsideLeg::cliffs)},
            {"lair", plan(&OutsideLeg::lair)},
            {"lighthouse", plan(&OutsideLeg::lighthouse)}};
}

}  // namespace isle
