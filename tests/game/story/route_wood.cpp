// The way through Goblin Wood and Firefly Hollow, by the names in the maps.
#include <algorithm>

#include "dredge_skills.hpp"
#include "drop_skills.hpp"
#include "interface/bells.hpp"
#include "route_leg.hpp"
#include "tide_skills.hpp"
#include "turnip_skills.hpp"
#include "winch_skills.hpp"
#include "wood_skills.hpp"

namespace isle {

namespace {

class WoodLeg : public RouteLeg {
public:
    using RouteLeg::RouteLeg;

    void wood() {
        if (mina.count("winch") > 0) come_back_with_the_winch();
        win_the_drop();
        if (thorough() && mina.count("quake_charm") == 0) break_through(mina, "cellar_floor");
        if (!mina.holds("den_1") || !mina.holds("met_nib")) go_round_by_the_west();
        ring("wood_save");
        if (!mina.holds("den_2 den_3")) go_round_by_the_east();
        if (mina.holds("den_3") && !opened("fort_chest")) loot({"fort_chest"});
        loot({"ring_road_chest"});
        beat_gurt(mina);
        loot({"gurt_chest"});
        leave_by("to_wood_hollow");
    }

    void cellar() {
        for (const char* stake : {"east_stake", "middle_stake", "west_stake"}) {
            if (!mina.holds("cellar_cleared")) sink(mina, stake);
        }
        mina.open("cellar_chest");
        mina.pick_up("cellar_bottle");
        leave_by("to_wood");
    }

    void hollow() {
        if (mina.count("dredge") > 0) come_back_with_the_dredge();
        if (south_of("slime_gate")) come_to_wick();
        if (!mina.holds("met_wick")) mina.go_to("wick_call");
        loot({"wick_chest"});
        if (!can_walk_to(mina, "chord_shore")) {
            ring("hollow_save");
            relay(mina, {"mere_cap", {"mere_near_pad", "mere_far_pad"}, "mere_near_pad"}, "mere_lily");
            mina.cross({"mere_post_1", "mere_post_2"});
        }
        drum(mina, {"long_cap", "middle_cap", "short_cap"}, "chord_played");
        beat_the_night_watch();
        relay(mina, {"pond_cap", {"pond_pad_1", "pond_pad_2", "pond_pad_3"}, "pond_pad_1", "last_cap"}, "pond_lit");
        loot({"pond_chest"});
        leave_by("to_cliffs_cove");
    }

private:
    bool opened(std::string_view chest) { return mina.place().object(chest).recall("open", false); }
    bool wants(std::string_view chest) { return thorough() && !opened(chest); }
    bool south_of(std::string_view name) { return mina.hero().center().y > mina.actor(name).center().y; }

    void walk_to(std::string_view spot) {
        const Vec2 point = mina.place().object(spot).position();
        mina.work(
            "get to " + std::string(spot), [&] { return distance(mina.hero().center(), point) < 24; },
            [&] { mina.head_for(point); });
    }

    void ring(std::string_view bell) {
        const auto& known = mina.game().state<KnownBells>().all;
        if (thorough() && std::ranges::count(known, bell, &KnownBell::name) == 0) mina.talk_to(bell);
    }

    void win_the_drop() {
        if (mina.count("drop") > 0) return;
        if (!mina.holds("met_gang")) mina.go_to("gang_call");
        mina.clear("stake_gang");
        mina.pursue(
            "take pile_weight", [&] { return mina.count("drop") > 0; },
            [&] {
                if (mina.place().actor_named("pile_weight") != nullptr) mina.talk_to("pile_weight");
            });
    }

    void make_soup() {
        roll_turnip(mina, "pen_turnip", {TurnipMove{.way = {1, 0}}}, "first_turnip");
        if (!mina.holds("turnip_potted")) walk_to("allotment");
        roll_turnip(mina, "field_turnip",
                    {{{0, 0}, {1, 0}, "field_blue"},
                     {{5, 0}, {-1, 0}, "field_red"},
                     {{4, 0}, {0, 1}, "field_blue"},
                     {{4, 2}, {1, 0}, "field_red"}},
                    "turnip_potted");
        mina.open("turnip_chest");
    }

    void go_round_by_the_west() {
        sink(mina, "road_stake_2");
        if (!mina.holds("met_urchin")) mina.go_to("urchin_call");
        mina.clear("pen_cleared");
        if (wants("wood_nook_chest")) {
            sink(mina, "nook_stake");
            sink_from(mina, "nook_middle", "nook_twin");
            mina.open("wood_nook_chest");
            sink_from(mina, "nook_middle", "nook_stake");
        }
        if (mina.shut("pen_gate")) make_soup();
        if (!mina.holds("den_1")) walk_to("den_1_yard");
        if (thorough() && mina.defeats() == 0) mina.lose_a_fight();
        tear_padded_den(mina, "den_1");
        if (wants("cliff_foot_chest")) {
            sink_from(mina, "ferry_side", "ferry_red");
            ride(mina, "ferry_red");
            mina.open("cliff_foot_chest");
            ride(mina, "glade_blue");
        }
        // A Drop beside the meadow's own stakes throws her back over the brook.
        do {
            while (!ride(mina, "ferry_blue", "ferry_red")) ride(mina, "glade_blue");
            flush_out(mina, "meadow_cleared", "meadow_call");
        } while (mina.hero().center().x < mina.place().object("meadow_call").bounds().x - 64);
        if (!mina.holds("met_nib")) mina.go_to("nib_call");
    }

    void go_round_by_the_east() {
        if (!can_walk_to(mina, "porter_yard")) {
            mina.weigh_down("brook_plate", "brook_stone", "brook_post_2");
            mina.cross({"brook_post_1", "brook_post_2"});
        }
        roll_turnip(mina, "porter_turnip",
                    {{{0, 0}, {1, 0}, "porter_red"},
                     {{3, 0}, {}, "porter_blue"},
                     {{6, 3}, {0, -1}, "porter_blue"},
                     {{6, 1}, {-1, 0}, "porter_red"},
                     {{3, 1}, {-1, 0}, "porter_blue"},
                     {{2, 1}, {}, "porter_red"}},
                    "porter_paid");
        mina.pick_up("wood_mushroom");
        loot({"sling_chest"});
        if (!mina.holds("den_2")) walk_to("den_2_yard");
        trip_runaway_den(mina, "den_2", "trip_red", "trip_blue");
        if (mina.holds("den_3")) return;
        blow_up(mina, "puffer_wall", "tub");
        ride_on_a_blast(mina, "launch_blue", "launch_red", "launch_tub");
        blast_iron_den(mina, "den_3");
    }

    void come_to_wick() {
        drum(mina, {"first_cap"}, "first_lily");
        if (!mina.holds("brook_lily")) {
            set_on_pad(mina, "brook_cap", "brook_pad");
            set_on_pad(mina, "brook_far_cap", "brook_toad_pad");
            drum(mina, {"brook_first_cap"}, "brook_lily");
        }
        mina.cross({"brook_post_1", "brook_post_2"});
        if (!mina.holds("slimes_woken")) mina.go_to("slime_call");
        mina.clear("hollow_slimes");
        if (!wants("hollow_nook_chest")) return;
        sink(mina, "nook_stake_2");
        mina.open("hollow_nook_chest");
    }

    void beat_the_night_watch() {
        if (mina.shut("ferry_post_2")) {
            ride_on_a_beat(mina, "night_ferry", "long_cap");
        } else {
            mina.cross({"ferry_post_1", "ferry_post_2"});
        }
        if (!mina.holds("night_watch")) walk_to("watch_yard");
        mina.clear("night_watch");
        if (!thorough()) return;
        blow_up(mina, "watch_wall", "watch_tub");
        mina.pick_up("watch_bottle");
    }

    // A thorough player comes back by bell, for what the later verbs open, and goes on to the village.
    [[noreturn]] void come_back_with_the_winch() {
        if (!opened("gully_chest")) {
            drag(mina, "gully_block", {{0, -3}});
            if (!mina.holds("gully_woken")) mina.go_to("gully_call");
            mina.clear("gully_cleared");
            mina.open("gully_chest");
        }
        walk_to("by_the_bell");
        ring_to(mina, "wood_hollow");
    }

    [[noreturn]] void come_back_with_the_dredge() {
        if (!opened("jar_chest")) {
            dredge(mina, "slip_ripple");
            mina.cross({"slip_post_1", "slip_post_2"});
            if (!mina.holds("slip_woken")) mina.go_to("slip_call");
            mina.clear("slip_cleared");
            mina.open("jar_chest");
            mina.cross({"slip_post_2", "slip_post_1"});
        }
        ring_to(mina, "village");
    }
};

}  // namespace

Plans plans_in_the_wood(Adventurer& mina, const Habits& habits) {
    const auto plan = [&](void (WoodLeg::*place)()) { return std::bind_front(place, WoodLeg(mina, habits)); };
    return {{"wood", plan(&WoodLeg::wood)},
            {"wood_cellar", plan(&WoodLeg::cellar)},
            {"wood_hollow", plan(&WoodLeg::hollow)}};
}

}  // namespace isle
