// The way through the village and its houses, by the names in the maps.
#include <butai/dialogue/variables.hpp>

#include "anchor/anchor.hpp"
#include "dredge_skills.hpp"
#include "drop_skills.hpp"
#include "house_skills.hpp"
#include "reward_skills.hpp"
#include "route_leg.hpp"
#include "winch_skills.hpp"

namespace isle {

namespace {

constexpr int price_of_the_rest = 200;  // The shop's charm, and honing three works.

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
        if (thorough() && !quests().started("pie") && mina.count("grilled_fish") < 2) leave_by("to_shop");
        if (!quests().finished("pie")) mina.leave_by("to_inn");
        if (!quests().started("toy_boat")) mina.talk_to("child");
        while (mina.count("heart_charm") == 0) mina.talk_to("fisher", {"Hand me the stones"});
        mina.clear("crabs_cleared");
        if (!quests().finished("toy_boat")) find_the_toy_boat();
        if (mina.game().state<Variables>().number("pit_wave") == 0) brave_the_pit(mina, 5);
        if (!quests().started("mushrooms")) mina.talk_to("granny");
        if (!quests().finished("hens")) mina.leave_by("to_granny");
        loot({"smithy_chest"});
        if (!quests().finished("ode")) mina.leave_by("to_smithy");
        if (!quests().finished("mill")) mina.leave_by("to_mill");
        leave_by("to_wood");
    }

    void kitchen() {
        basket_the_hens(mina, "basket", "hens_home");
        leave_by("to_village");
    }

    void smithy() {
        ring_verse(mina, "verse_1", "bandstand");
        ring_verse(mina, "verse_2", "line_end", "chime_2_1");
        ring_verse(mina, "verse_3", "bandstand", "chime_3_4", 3);
        leave_by("to_village");
    }

    void mill() {
        fit_cog(mina, "small_cog_1", "peg_3");
        fit_cog(mina, "large_cog_1", "peg_4");
        fit_cog(mina, "large_cog_2", "peg_2");
        mina.pursue("start the mill", [&] { return mina.holds("mill_turning"); }, [] {});
        leave_by("to_village");
    }

    void inn() {
        if (!quests().finished("pie")) {
            for (const char* clue : {"clock", "window", "hearth"}) mina.talk_to(clue);
            if (!mina.holds("painter_caught")) mina.talk_to("painter", {"window"});
            if (!mina.holds("pedlar_caught")) mina.talk_to("pedlar", {"hearth"});
            if (!mina.holds("scholar_caught")) mina.talk_to("scholar", {"clock"});
            mina.talk_to("landlady", {"You"});
        }
        leave_by("to_village");
    }

    // What the three verbs open. Each but the reef takes her out of the village and back.
    void open_the_locks() {
        if (!mina.holds("cellar_found")) break_through(mina, "cellar_floor");
        if (!mina.holds("bottle_3")) {
            dredge(mina, "well_ripple");
            mina.talk_to("village_well", {"Climb down"});
            mina.wait_to_be_taken();
        }
        if (thorough() && mina.count("magnet_charm") == 0) brave_the_pit(mina, 5);
        if (!mina.holds("vault_found")) break_through(mina, "vault_floor");
        if (!mina.holds("boathouse_found")) {
            drag(mina, "boathouse_block", {{-2, 0}});
            mina.leave_by("to_boathouse");
        }
        if (!mina.holds("reef_found")) raid_the_reef();
    }

    void raid_the_reef() {
        mina.go_to("slipway");
        board(mina, "raft");
        warp(mina, {"bay_mooring", "outer_mooring", "reef_mooring"});
        mina.go_to("reef_landing");
        mina.clear("reef_cleared");
        mina.open("reef_chest");
        board(mina, "raft");
        warp(mina, {"outer_mooring", "bay_mooring", "home_mooring"});
        mina.go_to("slipway");
    }

    void cellar() {
        if (mina.shut("cellar_gate")) {
            sink(mina, "pen_stake");
            const Actor& rock = mina.actor("rock");
            const Actor& middle = mina.actor("middle");
            mina.pursue(
                "get the rock out", [&] { return rock.hittable() && rock.center().x > middle.bounds().x; },
                [&] {
                    if (mina.anchor().held() == &rock) {
                        // A pointer sets it down where she stands, and a button throws it ahead.
                        if (mina.points() && mina.hero().center().x < middle.center().x - 16) {
                            return mina.head_for(middle.center());
                        }
                        mina.face({1, 0});
                        mina.press("anchor");
                    } else if (rock.hittable()) {
                        mina.throw_at(rock);
                    }
                });
            sink(mina, "west_stake");
            const Actor& plate = mina.actor("west_plate");
            mina.pursue(
                "weigh down west_plate", [&] { return rock.hittable() && rock.center() == plate.center(); },
                [&] {
                    if (mina.anchor().held() == &rock) return mina.hurl_at(&plate);
                    if (rock.hittable()) mina.throw_at(rock);
                });
            mina.stand_on("east_plate", "cellar_gate");
        }
        mina.open("cellar_chest");
        leave_by("to_village");
    }

    void vault() {
        mina.clear("vault_cleared");
        mina.open("vault_chest");
        leave_by("to_village");
    }

    void boathouse() {
        if (!mina.holds("boathouse_found")) {
            drag(mina, "ballast", {{0, -3}, {2, -3}});
            drag(mina, "keystone", {{-3, 0}});
            drag(mina, "ballast", {{2, -3}, {4, -3}});
            mina.open("slip_chest");
        }
        leave_by("to_village");
    }

    void well() {
        for (const char* ripple : {"ripple_1", "ripple_2", "ripple_3"}) dredge(mina, ripple);
        fit_cog(mina, "cog_1", "peg_1");
        fit_cog(mina, "cog_3", "peg_2");
        fit_cog(mina, "cog_2", "peg_3");
        mina.open("echo_chest");
        leave_by("to_village");
    }

    void find_the_toy_boat() {
        mina.cross({"beach_post", "islet_post"});
        mina.open("islet_chest");
        mina.cross({"islet_post", "beach_post"});
        mina.talk_to("child");
    }

    void shop() {
        if (mina.count("grilled_fish") < 2) buy(mina, "grilled_fish");
        if (mina.holds("bellback_beaten") && mina.count("feather_charm") == 0) buy(mina, "feather_charm");
        leave_by("to_village");
    }

    void village_at_dusk() {
        open_the_locks();
        if (!quests().finished("mushrooms")) mina.talk_to("granny");
        if (thorough()) finish_the_collections();
        leave_by("to_lighthouse");
    }

    // Each ring begins a round that ends in the village again.
    void finish_the_collections() {
        if (!mina.holds("gully_cleared")) ring_to(mina, "wood");
        if (!mina.holds("run_cleared")) ring_to(mina, "cliffs_cove");
        if (mina.count("feather_charm") == 0) {
            if (mina.count("coin") < price_of_the_rest) brave_the_pit(mina, 7);
            mina.leave_by("to_shop");
        }
        forge_all(mina, {"lead_shank", "keen_flukes", "bell_bronze"});
    }

    void lighthouse() { leave_by("to_top"); }

    void lamp() {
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
            {"village_granny", plan(&VillageLeg::kitchen)},
            {"village_smithy", plan(&VillageLeg::smithy)},
            {"village_mill", plan(&VillageLeg::mill)},
            {"village_inn", plan(&VillageLeg::inn)},
            {"village_cellar", plan(&VillageLeg::cellar)},
            {"village_vault", plan(&VillageLeg::vault)},
            {"village_boathouse", plan(&VillageLeg::boathouse)},
            {"village_well", plan(&VillageLeg::well)},
            {"shop", plan(&VillageLeg::shop)},
            {"lighthouse", plan(&VillageLeg::lighthouse)},
            {"lighthouse_top", plan(&VillageLeg::lamp)}};
}

}  // namespace isle
