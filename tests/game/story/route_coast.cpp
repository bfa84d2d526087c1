// The way through the cove and over the cliffs, by the names in the maps.
#include <algorithm>
#include <cmath>

#include "anchor/anchor.hpp"
#include "dredge_skills.hpp"
#include "drop_skills.hpp"
#include "enemies/limpet.hpp"
#include "pirate_skills.hpp"
#include "pound/stake.hpp"
#include "route_leg.hpp"
#include "winch/drawbridge.hpp"
#include "winch_skills.hpp"

namespace isle {

namespace {

class CoastLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void cove() {
        if (came_from("race") && mina.holds("mailbag_1 mailbag_2 !mailbag_3")) mina.leave_by("to_reef");
        if (came_from("race")) go_back_to_the_beach();
        if (!mina.holds("met_postman")) mina.go_to("postman_call");
        if (!mina.holds("mailbag_1 mailbag_2 mailbag_3")) {
            if (!came_from("wreck")) cross_to_the_wreck();
            if (!mina.holds("has_winch")) {
                mina.clear("cove_crabs");
                mina.leave_by("to_wreck");
            }
            storm_the_camp();
            put_to_sea();
        }
        if (!mina.holds("mail_delivered")) mina.talk_to("postman");
        if (thorough()) {
            lower(mina, "lost_bridge");
            mina.clear("lost_property");
            open_prize("lost_chest");
            mina.talk_to("cove_save");
        }
        leave_by("to_cliffs");
    }

    void cross_to_the_wreck() {
        pull_from("road_post_1", "bar_limpet");
        if (thorough()) mina.pick_up("bar_bottle");
        mina.cross({"bar_post_2", "wreck_post_1"});
    }

    void storm_the_camp() {
        lower(mina, "flats_bridge");
        drag(mina, "flats_block", {{-3, 0}, {-3, -1}, {-5, -1}});
        walk_to("camp_middle");
        mina.smash("wreck_den");
        mina.clear("wreck_crew");
        open_prize("camp_chest");
    }

    [[noreturn]] void put_to_sea() {
        walk_to("jetty");
        board(mina, "cove_raft");
        warp(mina, {"relay_post_1", "relay_post_2"});
        mina.clear("cove_slingers");
        await("relay_post_3");
        if (thorough()) {
            warp(mina, {"salvage_post"});
            mina.clear("salvage_won");
            open_prize("salvage_chest");
            board(mina, "cove_raft");
            warp(mina, {"relay_post_2"});
        }
        warp(mina, {"relay_post_3", "sling_post_1"});
        mina.leave_by(mina.holds("mailbag_2") ? "to_reef" : "to_race");
    }

    void go_back_to_the_beach() {
        pull_from("from_race", "home_post_2");
        mina.cross({"home_post_2", "spit_post_1"});
        pull_from("lost_shore", "home_post_3");
    }

    void cove_again() {
        dredge(mina, "islet_ripple");
        mina.cross({"islet_post_1", "islet_post_2"});
        mina.clear("islet_gull");
        dredge_and_hurl(mina, "skerry_ripple", "skerry_plate", [&] { return mina.holds("skerry_plate"); });
        open_prize("islet_chest");
        mina.cross({"islet_post_2", "islet_post_1"});
        mina.go_to("cove_save");
    }

    void wreck() {
        mina.clear("hold_crew");
        if (!mina.holds("has_winch")) mina.go_to("winch_scene");
        drag(mina, "ballast", {{-3, 0}});
        drag(mina, "bilge_block", {{-3, 0}});
        if (thorough()) {
            sink(mina, "locker_stake");
            mina.open("locker_chest");
        }
        work_out(mina, "hatch_open", {{"galley_stone", {2, 0}}, {"galley_stone", {2, -4}}, {"galley_gun", {-4, 0}}});
        mina.clear("hold_vermin");
        lower(mina, "gangway");
        if (thorough()) mina.pick_up("hold_bottle");
        work_out(mina, "guns_stowed",
                 {{"near_gun", {0, 2}},
                  {"far_gun", {-2, 0}},
                  {"near_gun", {0, -4}},
                  {"near_gun", {2, -4}},
                  {"near_gun", {2, 0}},
                  {"far_gun", {-6, 0}}});
        mina.open("gunner_chest");
        leave_by("to_deck");
    }

    void race() {
        before_leaving();
        chase_the_skiff(mina);
        mina.wait_to_be_taken();
    }

    void reef() {
        if (!mina.holds("met_captain")) mina.go_to("captain_call");
        before_leaving();
        beat_the_captain(mina);
        mina.wait_to_be_taken();
    }

    void ridge() {
        const auto across = [&] { return mina.hero().center().x > mina.actor("lee_9").center().x - 100; };
        if (!across()) {
            keep_to_the_lee({"lee_1", "lee_2", "lee_3", "lee_4", "lee_5"});
            const Actor& block = mina.actor("lee_block");
            const Vec2 stand = mina.actor("lee_5").center() + Vec2{-48, 24};
            mina.pursue(
                "drag lee_block", [&] { return block.center().x <= at("lee_block").x - 64; },
                [&] {
                    if (mina.anchor().state() != Anchor::State::standby) return;
                    const Vec2 feet = mina.hero().center();
                    if (feet.y > stand.y + 8) return mina.head_for(Vec2{feet.x, stand.y - 20});
                    const bool near = distance(feet, stand) < 16 && mina.in_reach(block, 190);
                    near ? mina.throw_at(block) : mina.head_for(stand);
                });
            keep_to_the_lee({"lee_1", "lee_2", "lee_3", "lee_4", "lee_5", "lee_block", "lee_6", "lee_7", "lee_8"});
            pull_from("lee_edge", "ridge_post");
        }
        tip_the_shelters();
        walk_to("ridge_calm");
        mina.clear("ridge_won");
        leave_by("to_cliffs");
    }

    // Each Drop sinks the stakes that shelter her, and raises the next.
    void tip_the_shelters() {
        const auto act = [&] {
            const Vec2 feet = mina.hero().center();
            const Stake* ahead = mina.actor("lee_stake").as<Stake>();  // The last.
            for (const Stake& stake : mina.place().all<Stake>()) {
                if (stake.up() && stake.center().x > feet.x && stake.center().x < ahead->center().x) ahead = &stake;
            }
            // This lane is in the lee of them all.
            const Vec2 stand{ahead->center().x - 40, at("lee_stake").y};
            distance(feet, stand) < 14 ? drop_by(mina, *ahead) : mina.head_for(stand);
        };
        mina.pursue(
            "tip lee_stake", [&] { return mina.hero().center().x > mina.place().object("gale").bounds().right(); },
            act);
    }

    void cliffs() {
        if (came_from("cave_1")) leave_by("to_cave_1");
        // A bell that she has rung on the shelf is where she comes back to.
        if (mina.hero().center().y > at("toll_call").y) {
            mend_the_bridge();
            cross_the_stones();
        }
        if (!mina.holds("toll_asked")) mina.go_to("toll_call");
        mina.clear("toll_paid");
        if (thorough()) mina.talk_to("shelf_save");
        if (mina.shut("camp_gate")) {
            free_the_limpet();
            cross_the_gorge();
            walk_the_skyline();
        }
        leave_by("to_cave_1");
    }

    void mend_the_bridge() {
        if (!mina.actor("first_bridge").as<Drawbridge>()->down()) {
            mina.cross({"first_post_1", "first_post_2"});
            lower(mina, "first_bridge");
        }
        sink(mina, "first_stake_1");
        sink(mina, "first_stake_2");
        // The stone stops the cannon below the sockets, and the cannon then rams the stone home.
        work_out(mina, "first_socket",
                 {{"first_block", {0, 2}},
                  {"first_block", {5, 2}},
                  {"first_block", {9, 2}},
                  {"first_block", {9, 3}},
                  {"yard_gun", {-3, 0}},
                  {"first_block", {8, 0}},
                  {"first_block", {11, 0}},
                  {"yard_gun", {-3, -2}}});
        open_prize("yard_chest");
    }

    void cross_the_stones() {
        mina.cross({"stone_post_1", "stone_post_2"});
        mina.pursue(
            "feed nest_gull", [&] { return !mina.shut("stone_post_3"); },
            [&] {
                const Actor& rock = mina.actor("stone_rock");
                if (rock.hittable() && mina.distance_to(rock) < 120) mina.throw_at(rock);
            });
        mina.cross({"stone_post_2", "stone_post_3"});
        loot_across("stone_post_3", "stack_post", "stack_chest");
        mina.clear("bank_slingers");
        pull_from("stone_shore", "stone_post_4");
    }

    void free_the_limpet() {
        if (mina.shut("shelf_post_2")) {
            drag(mina, "pen_block", {{3, 0}});
            sink(mina, "pen_stake");
            pull_from("shelf_edge", "pen_limpet");
        } else {
            pull_from("shelf_edge", "shelf_post_2");
        }
        mina.clear("bridge_won");
        if (thorough()) open_prize("pen_chest");
    }

    void cross_the_gorge() {
        mina.cross({"gorge_post_1", "gorge_post_2"});
        pull_from("gorge_post_2", "gorge_limpet");
        const auto& limpet = *mina.actor("gorge_limpet").as<Limpet>();
        if (!mina.actor("gorge_bridge").as<Drawbridge>()->down()) {
            mina.pursue("stun gorge_limpet", [&] { return limpet.dazed(); }, [&] { drop_by(mina, limpet); });
            lower(mina, "gorge_bridge");
        }
        mina.clear("gorge_slimes");
        if (!thorough()) return;
        drag(mina, "lip_block", {{0, -3}, {4, -3}});
        open_prize("gorge_chest");
    }

    void walk_the_skyline() {
        if (thorough()) {
            sink(mina, "lookout_stake");
            mina.pick_up("lookout_bottle");
        }
        mina.cross({"sky_post_1", "sky_post_2"});
        mina.smash("sky_den");
        mina.clear("sky_guard");
        mina.cross({"crown_post_1", "crown_post_2"});
        mina.pick_up("cliffs_mushroom");
        mina.cross({"crown_post_2", "crown_post_1"});
        if (!mina.holds("last_socket_1")) drag(mina, "sky_block", {{0, 2}, {3, 2}});
        const auto staged = [&] {
            return mina.actor("sky_block").center().x > mina.actor("crown_post_1").center().x + 32;
        };
        if (!staged()) drag(mina, "sky_block", {{3, 0}, {6, 0}});
        mina.cross({"last_post_1", "last_post_2"});
        drag(mina, "sky_block", {{8, 0}});
        mina.cross({"last_post_2", "last_post_3"});
        mina.go_to("chief_call");
    }

    void cliffs_again() {
        dredge(mina, "tarn_ripple");
        mina.clear("run_cleared");
        open_prize("run_chest");
        mina.go_to("shelf_save");
    }

private:
    Vec2 at(std::string_view name) { return mina.place().object(name).position(); }
    bool came_from(const std::string& map) { return mina.place().entrance().spot == "from_" + map; }

    // A thing comes a step or two after its condition holds.
    void await(std::string_view name) {
        mina.pursue(
            "get to see " + std::string(name), [&] { return mina.place().actor_named(name) != nullptr; }, [] {});
    }

    void open_prize(std::string_view chest) {
        await(chest);
        mina.open(chest);
    }

    void walk_to(std::string_view spot) {
        mina.work(
            "get to " + std::string(spot), [&] { return distance(mina.hero().center(), at(spot)) < 16; },
            [&] { mina.head_for(at(spot)); });
    }

    // From behind each shelter she steps sideways into the lee of the next, until she is behind the last.
    void keep_to_the_lee(const std::vector<std::string>& shelters) {
        const auto behind = [&](const std::string& name) {
            const Actor* shelter = mina.place().actor_named(name);
            return shelter != nullptr ? shelter->center() - Vec2{name == "lee_block" ? 66 : 42, 0} : at(name);
        };
        const auto act = [&] {
            const Vec2 feet = mina.hero().center();
            const auto last = shelters.end() - 1;
            const auto near =
                std::find_if(shelters.begin(), last, [&](const auto& it) { return behind(it).x + 30 > feet.x; });
            const Vec2 here = behind(*near);
            if (near == last || feet.x < here.x - 12) return mina.head_for(here);
            const Vec2 next = behind(*(near + 1));
            mina.head_for(std::abs(feet.y - next.y) < 20 ? next : Vec2{here.x, next.y});
        };
        mina.pursue(
            "beat up to " + shelters.back(),
            [&] { return distance(mina.hero().center(), behind(shelters.back())) < 16; }, act);
    }

    // Pulls herself to a post, or to a limpet as soon as that creeps within reach of `shore`.
    void pull_from(std::string_view shore, std::string_view name) {
        const Actor& hold = mina.actor(name);
        mina.work(
            "pull herself to " + std::string(name), [&] { return mina.distance_to(hold) < 56; },
            [&] {
                if (mina.in_reach(hold, 190)) return mina.throw_at(hold);
                if (distance(mina.hero().center(), at(shore)) > 8) mina.head_for(at(shore));
            });
    }
};

}  // namespace

Plans plans_on_the_coast(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (CoastLeg::*place)()) { return std::bind_front(place, CoastLeg(mina, habits)); };
    return {{"cliffs_cove", plan(&CoastLeg::cove)},   {"cliffs_cove again", plan(&CoastLeg::cove_again)},
            {"cliffs_wreck", plan(&CoastLeg::wreck)}, {"cliffs_race", plan(&CoastLeg::race)},
            {"cliffs_reef", plan(&CoastLeg::reef)},   {"cliffs_ridge", plan(&CoastLeg::ridge)},
            {"cliffs", plan(&CoastLeg::cliffs)},      {"cliffs again", plan(&CoastLeg::cliffs_again)}};
}

}  // namespace isle
