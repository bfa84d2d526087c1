// The way through the cove and over the cliffs, by the names in the maps.
#include "route_leg.hpp"

namespace isle {

namespace {

class CoastLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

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
};

}  // namespace

Plans plans_on_the_coast(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (CoastLeg::*place)()) { return std::bind_front(place, CoastLeg(mina, habits)); };
    return {{"cliffs_cove", plan(&CoastLeg::cove)}, {"cliffs", plan(&CoastLeg::cliffs)}};
}

}  // namespace isle
