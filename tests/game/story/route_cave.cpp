// The way through the sea cave, by the names in its maps.
#include "anchor/anchor.hpp"
#include "dredge_skills.hpp"
#include "drop_skills.hpp"
#include "enemies/urchin.hpp"
#include "pound/stake.hpp"
#include "route_leg.hpp"
#include "things/rock.hpp"
#include "tide/plate.hpp"
#include "tide_skills.hpp"
#include "winch_skills.hpp"

namespace isle {

namespace {

constexpr Vec2 east{1, 0};
constexpr Vec2 south{0, 1};

// After a defeat she is back at the door, or at the last sluice that she turned. So each plan asks where she is.
class CaveLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void cave_1() {
        loot({"mouth_chest"});
        if (mina.shut("first_gate")) {
            plug(mina, "mouth_vent", "mouth_rock");
            mina.light({"first_torch"});
        }
        if (!mina.holds("has_dredge")) mina.go_to("silt_call");
        if (mina.shut("hall_gate")) {
            dredge_and_hurl(mina, "rock_ripple", "hall_plate_2", [&] { return pressed("hall_plate_2"); });
            await_stones(mina);
            cross_the_ford();
        }
        if (thorough()) {
            dredge(mina, "bottle_ripple");
            dredge(mina, "slime_ripple");
        }
        air_mail();
        if (mina.shut("round_gate")) mina.clear("round_clear");
        mina.race({"round_torch_1", "round_torch_2", "round_torch_3", "round_torch_4"}, "round_gate");
        leave_by("to_cave_2");
    }

    // A spare rock may come to rest at the foot of the stepping stones. She throws it into the water.
    void cross_the_ford() {
        const Vec2 ford = mina.place().object("hall_stones").bounds().center();
        const auto in_the_way = [&](const Actor& it) {
            return it.as<Rock>() != nullptr && it.hittable() && distance(it.center(), ford) < 112;
        };
        mina.work(
            "open hall_gate", [&] { return !mina.shut("hall_gate"); },
            [&] {
                if (mina.anchor().held() != nullptr) {
                    mina.face(south - east);
                    return mina.hurl_at(nullptr);
                }
                if (const Actor* rock = mina.nearest(in_the_way)) return mina.throw_at(*rock);
                mina.head_for(mina.actor("hall_plate_1").center());
            });
    }

    void air_mail() {
        if (thorough() && mina.shut("drip_gate")) {
            plug(mina, "blow_vent", "blow_rock");
            ride_spout(mina, "blow_hole");
            mina.open("blow_chest");
        }
        if (can_walk_to(mina, "blow_return")) ride_spout(mina, "blow_return");
        if (!mina.shut("drip_gate")) return;
        plug(mina, "blow_hole", "blow_rock");
        mina.work("be the cork", [&] { return pressed("blow_plate_1"); }, [&] { step_onto(mina, "blow_vent"); });
        mina.stand_on("blow_plate_2", "drip_gate");
    }

    // A stray throw may turn the wheel at any time until she is through, even one made before the fight was won.
    void cross_the_pantry() {
        const auto through = [&] { return mina.hero().center().x > mina.actor("store_gate").center().x + 48; };
        const auto cut_off = [&] { return water_of(mina) == Water::high && !can_walk_to(mina, "dock_sluice"); };
        while (!mina.holds("pantry_swept") || !through()) {
            if (cut_off()) set_tide(mina, "first_sluice", Water::low);
            mina.clear("pantry_swept");
            mina.work(
                "get to the dock", [&] { return through() || cut_off(); },
                [&] { mina.head_for(mina.actor("dock_sluice")); });
        }
    }

    void cave_2() {
        if (!can_walk_to(mina, "store_sluice") && !can_walk_to(mina, "galley_sluice")) {
            cross_the_pantry();
            if (!mina.holds("dock_passed")) {
                set_tide(mina, "dock_sluice", Water::high);
                wedge(mina, "dock_clam", mina.actor("dock_rock"), "dock_sluice");
                set_tide(mina, "dock_sluice", Water::low);
                mina.light({"dock_torch"});
            }
            set_tide(mina, "dock_sluice", Water::low);
            stand_at(mina, "island");
            set_tide(mina, "dock_sluice", Water::high);
        }
        loot({"store_chest"});
        if (thorough() && !dredged("dock_ripple")) {
            set_tide(mina, "store_sluice", Water::high);
            dredge(mina, "dock_ripple");
        }
        if (mina.shut("back_gate")) {
            set_tide(mina, "store_sluice", Water::high);
            float_along(mina, "store_crate", south);
            set_tide(mina, "store_sluice", Water::low);
            mina.push("store_crate", "store_plate_1");
            mina.stand_on("store_plate_2", "back_gate");
        }
        if (mina.shut("galley_gate")) galley();
        leave_by("to_cave_3");
    }

    void galley() {
        const auto fish_for = [&](const std::string& what, Water water) {
            const auto in_the_pot = [&] { return mina.holds("soup_" + what); };
            if (in_the_pot()) return;
            set_tide(mina, "galley_sluice", water);
            dredge_and_hurl(mina, what + "_ripple", "stockpot", in_the_pot);
        };
        fish_for("puffer", Water::high);
        if (!mina.holds("soup_urchin")) set_tide(mina, "galley_sluice", Water::low);
        mina.pursue(
            "cook an urchin", [&] { return mina.holds("soup_urchin"); },
            [&] {
                if (mina.anchor().held() != nullptr) return mina.hurl_at(&mina.actor("stockpot"));
                const Actor* urchin = mina.nearest([](const Actor& it) { return it.as<Urchin>() != nullptr; });
                if (urchin != nullptr) return mina.attack(*urchin);
                if (const Actor* ripple = mina.place().actor_named("urchin_ripple")) mina.throw_at(*ripple);
            });
        fish_for("boot", Water::low);
        mina.clear("soup_saved");
    }

    void cave_3() {
        if (thorough() && mina.count("pearl") == 0) {
            mina.smash("secret_wall");
            leave_by("to_cave_secret");
        }
        if (mina.shut("rink_gate")) mina.clear("rink_clear");
        if (mina.shut("soak_gate")) {
            mina.glide("soak_crate", {"soak_tub_1", "soak_plate_1"});
            mina.stand_on("soak_plate_2", "soak_gate");
        }
        if (mina.shut("wash_gate")) {
            mina.glide("wash_crate_1", {"wash_tub_1", "wash_tub_2", "wash_plate_1"});
            mina.glide("wash_crate_2", {"wash_tub_3", "wash_tub_4", "wash_crate_1", "wash_plate_2"});
            mina.clear("wash_clear");
            mina.stand_on("wash_plate_3", "wash_gate");
        }
        leave_by("to_cave_4");
    }

    void cave_secret() {
        if (thorough() && mina.shut("grotto_post_2")) {
            set_tide(mina, "grotto_sluice", Water::low);
            const Actor& boot = dredge_and_lay_down(mina, "boot_ripple", "grotto_middle", -east);
            set_tide(mina, "grotto_sluice", Water::high);
            wedge(mina, "grotto_clam_1", mina.actor("grotto_rock"), "grotto_sluice");
            wedge(mina, "grotto_clam_2", boot, "grotto_sluice");
            dredge(mina, "grotto_ripple");
            set_tide(mina, "grotto_sluice", Water::low);
            mina.light({"grotto_torch"});
        }
        loot_across("grotto_post_1", "grotto_post_2", "pearl_chest");
        leave_by("to_cave_3");
    }

    void cave_4() {
        if (mina.shut("hearth_gate")) {
            set_tide(mina, "basin_sluice", Water::low);
            drag(mina, "basin_block", {{0, 2}});
            line_up(mina, "basin_crate_1", south, "basin_plate_1");
            line_up(mina, "basin_crate_2", east, "basin_plate_2");
            set_tide(mina, "basin_sluice", Water::high);
            float_along(mina, "basin_crate_1", east);
            float_along(mina, "basin_crate_2", south);
            set_tide(mina, "basin_sluice", Water::low);
        }
        if (!mina.place().object("cave_mushroom").recall("taken", false)) {
            if (!mina.holds("flush_won")) {
                set_tide(mina, "flush_sluice", Water::low);
                dredge(mina, "plug_ripple");
                set_tide(mina, "flush_sluice", Water::high);
            }
            set_tide(mina, "flush_sluice", Water::low);
            mina.clear("flush_won");
            loot({"ember_chest"});
            mina.pick_up("cave_mushroom");
        }
        leave_by("to_cave_5");
    }

    void cave_5() {
        const bool keyless = mina.count("small_key") == 0 && mina.shut("gallery_door");
        if (can_walk_to(mina, "west_hole")) {
            if (keyless) leave_by("to_cave_7");
            ride_spout(mina, "west_hole");
        }
        if (keyless) {
            ferry_west();
            leave_by("to_cave_7");
        }
        if (!can_walk_to(mina, "gallery_sluice")) set_tide(mina, "lake_sluice", Water::high);
        mina.unlock("gallery_door");
        loot({"gallery_chest"});
        if (!mina.holds("sleepers_found")) leave_by("to_cave_8");

        set_tide(mina, "gallery_sluice", Water::high);
        stand_at(mina, "gallery_west");
        mina.clear("gallery_clear");
        loot({"ledge_chest"});
        stand_at(mina, "gallery_west");
        const auto draining = [&] { return water_of(mina) == Water::low; };
        if (!draining()) dredge_and_hurl(mina, "gallery_ripple", "gallery_sluice", draining);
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

    void ferry_west() {
        plug(mina, "lake_vent", "lake_rock");
        set_tide(mina, "lake_sluice", Water::low);
        mina.pursue(
            "turn the tide from the blowhole", [&] { return water_of(mina) == Water::high; },
            [&] {
                if (mina.anchor().held() == nullptr) {
                    const Actor* ripple = mina.place().actor_named("lake_ripple");
                    if (ripple != nullptr && !pressed("lake_hole")) mina.throw_at(*ripple);
                } else if (!pressed("lake_hole")) {
                    step_onto(mina, "lake_hole");
                } else {
                    mina.hurl_at(&mina.actor("lake_sluice"));
                }
            });
        ride_spout(mina, "lake_hole");
    }

    void cave_6() {
        if (mina.shut("last_gate")) {
            west_wing();
            east_wing();
        }
        const Actor& beyond = mina.actor("chute_found");
        race_the_tide(
            mina, "deep_sluice", "outrun the tide", [&] { return mina.hero().center().y < beyond.bounds().bottom(); },
            [&] { mina.head_for(beyond); });
        loot({"last_chest"});
        leave_by("to_lair");
    }

    void west_wing() {
        const Vec2 inside = mina.place().object("west_wing").position();
        const auto& stake = *mina.actor("west_stake_1").as<Stake>();
        if (!mina.place().object("west_bridge").recall("down", false)) {
            race_the_tide(
                mina, "deep_sluice", "race to the west wing", [&] { return mina.hero().center().x < inside.x + 32; },
                [&] { stake.up() ? drop_by(mina, stake) : mina.head_for(inside); });
        }
        mina.clear("west_clear");
        lower(mina, "west_bridge");
        await_high_water(mina);
        for (const Vec2 way : {east, south, -east, -south}) float_along(mina, "deep_crate", way);
    }

    void east_wing() {
        if (!mina.holds("deep_ford")) {
            set_tide(mina, "deep_sluice", Water::low);
            mina.cross({"east_post_1", "east_post_2", "east_post_3"});
            mina.clear("east_clear");
            await_high_water(mina);
            dredge(mina, "east_ripple");
        }
        mina.clear("east_clear");
        await_high_water(mina);
        if (thorough()) {
            set_tide(mina, "deep_sluice", Water::low);
            mina.open("deep_chest");
            set_tide(mina, "deep_sluice", Water::high);
        }
        set_tide(mina, "deep_sluice", Water::low);
        drag(mina, "deep_block", {{-3, 0}});
    }

    void cave_7() {
        if (mina.shut("first_gate")) {
            set_tide(mina, "alley_sluice", Water::high);
            const Actor& rock = dredge_and_lay_down(mina, "first_ripple", "alley_middle", east);
            set_tide(mina, "alley_sluice", Water::low);
            mina.pursue(
                "bowl at first_plate", [&] { return !mina.shut("first_gate"); },
                [&] {
                    if (mina.anchor().held() != nullptr) return mina.hurl_at(&mina.actor("first_plate"));
                    if (rock.hittable()) mina.throw_at(rock);
                });
        }
        if (!mina.holds("match_won")) {
            mina.weigh_down("lane_plate_1", "lane_rock_1", "lane_gate");
            mina.cross({"lane_post_1", "lane_post_2"});
            mina.weigh_down("lane_plate_2", "lane_rock_2", "lane_gate");
            mina.cross({"lane_post_2", "lane_post_3"});
            mina.weigh_down("lane_plate_3", "lane_rock_3", "lane_gate");
            mina.weigh_down("hold_plate", "spare_rock", "hold_gate");
            mina.escort({}, "past_hold_gate");
            if (thorough()) dredge(mina, "alley_ripple");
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
            if (can_walk_to(mina, "drip_sluice")) set_tide(mina, "drip_sluice", Water::low);
            if (!can_walk_to(mina, "bunk_sluice")) {
                mina.cross({"lake_post_1", "lake_post_2", "lake_post_3", "lake_post_4"});
            }
            set_tide(mina, "bunk_sluice", Water::low);
            mina.smash("bunk_wall");
            for (const char* goblin : {"sleeper_2", "sleeper_1", "sleeper_3"}) mina.fetch(goblin);
            if (mina.shut("queue_gate")) {
                mina.escort(watch, "queue_plate_1");
                mina.stand_on("queue_plate_1", "queue_gate");
            }
            mina.escort(watch, "before_drip_gate");
            set_tide(mina, "drip_sluice", Water::high);
            mina.escort(watch, "past_drip_gate", "gate_torch");
            if (mina.shut("home_gate")) {
                mina.clear("nest_clear");
                mina.weigh_down("nest_plate", "nest_rock", "home_gate");
            }
            loot({"bunk_chest"});
            mina.lead(watch, "hearth");
        }
        if (!can_walk_to(mina, "to_cave_5")) {
            set_tide(mina, "drip_sluice", Water::high);
            mina.escort({}, "past_drip_gate", "gate_torch");
        }
        leave_by("to_cave_5");
    }

    void lair() {
        mina.beat_bellback();
        leave_by("to_village");
    }

private:
    bool pressed(std::string_view plate) { return mina.actor(plate).as<Plate>()->down(); }
    bool dredged(std::string_view ripple) { return mina.place().object(ripple).recall("taken", false); }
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
