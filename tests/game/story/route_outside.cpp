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
        if (!quests().done("toy_boat")) find_the_toy_boat();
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
        leave_by("to_cliffs");
    }

    void cliffs() {
        mina.cross({"first_post_1", "first_post_2"});
        mina.cross({"stone_post_1", "stone_post_2", "stone_post_3"});
        loot_across("stone_post_3", "stack_post", "stack_chest");
        mina.cross({"stone_post_3", "stone_post_4"});
        if (mina.shut("camp_gate")) climb_the_cliffs();
        leave_by("to_cave_1");
    }

    void climb_the_cliffs() {
        mina.cross({"shelf_post_1", "shelf_post_2"});
        mina.cross({"gorge_post_1", "gorge_post_2", "gorge_post_3", "gorge_post_4"});
        loot({"gorge_chest"});
        mina.cross({"sky_post_1", "sky_post_2"});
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
        if (!quests().done("mushrooms")) mina.talk_to("granny");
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
            {"cliffs", plan(&OutsideLeg::cliffs)},
            {"lair", plan(&OutsideLeg::lair)},
            {"lighthouse", plan(&OutsideLeg::lighthouse)}};
}

}  // namespace isle
