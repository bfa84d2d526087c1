// The way through the village and its houses, by the names in the maps.
#include "route_leg.hpp"

namespace isle {

namespace {

class VillageLeg : public RouteLeg {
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
        if (mina.count("grilled_fish") < 2) buy(mina, "grilled_fish");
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

Plans plans_in_the_village(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (VillageLeg::*place)()) { return std::bind_front(place, VillageLeg(mina, habits)); };
    return {{"home", plan(&VillageLeg::home)},
            {"village", plan(&VillageLeg::village)},
            {"shop", plan(&VillageLeg::shop)},
            {"lighthouse", plan(&VillageLeg::lighthouse)}};
}

}  // namespace isle
