// The way through Anchor Isle, by the names in its maps. After a defeat a place is played again from its door.
#include "route.hpp"

#include <butai/story/quests.hpp>
#include <map>

namespace isle {

namespace {

class Route {
public:
    Route(Adventurer& player, const Habits& habits) : mina(player), habits_(habits) {}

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
        habits_.before_leaving();
        mina.talk_to("great_lamp", {"Light the lamp"});
        mina.wait_to_be_taken();
    }

private:
    bool thorough() const { return habits_.thorough; }
    const Quests& quests() const { return mina.game().state<Quests>(); }

    void loot(Adventurer::Names chests) {
        if (!thorough()) return;
        for (const std::string_view chest : chests) mina.open(chest);
    }

    void loot_across(std::string_view near_post, std::string_view far_post, std::string_view chest) {
        if (!thorough()) return;
        mina.cross({near_post, far_post});
        mina.open(chest);
        mina.cross({far_post, near_post});
    }

    [[noreturn]] void leave_by(std::string_view door) {
        habits_.before_leaving();
        mina.leave_by(door);
    }

    Adventurer& mina;  // NOLINT(readability-identifier-naming): it is the subject of every sentence here.
    const Habits& habits_;
};

}  // namespace

void play_to_the_credits(Adventurer& mina, const Habits& habits) {
    const std::map<std::string, void (Route::*)()> places{
        {"home", &Route::home},     {"village", &Route::village},         {"shop", &Route::shop},
        {"wood", &Route::wood},     {"cliffs", &Route::cliffs},           {"cave_1", &Route::cave_1},
        {"cave_2", &Route::cave_2}, {"cave_3", &Route::cave_3},           {"cave_4", &Route::cave_4},
        {"cave_5", &Route::cave_5}, {"cave_secret", &Route::cave_secret}, {"cave_6", &Route::cave_6},
        {"lair", &Route::lair},     {"lighthouse", &Route::lighthouse}};
    constexpr int most_visits = 100;
    Route route(mina, habits);
    for (int visits = 0; mina.whereabouts() != "credits"; ++visits) {
        if (visits > most_visits) throw Error("she is going round in circles, and is now in " + mina.whereabouts());
        try {
            (route.*places.at(mina.whereabouts()))();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
}

}  // namespace isle
