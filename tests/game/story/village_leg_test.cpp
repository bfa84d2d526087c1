#include <gtest/gtest.h>

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>

#include "anchor/anchor.hpp"
#include "dredge_skills.hpp"
#include "drop_skills.hpp"
#include "ending/beacon.hpp"
#include "ending/boat.hpp"
#include "growth/rank.hpp"
#include "house_skills.hpp"
#include "isle.hpp"
#include "route_leg.hpp"
#include "support/places.hpp"
#include "village/beach.hpp"
#include "winch_skills.hpp"

namespace isle {
namespace {

GameOptions started_in(const std::string& map) {
    GameOptions chosen = options();
    chosen.assets = butai::test::source_path("assets");
    chosen.map = map;
    chosen.seed = 1;
    return chosen;
}

void play_until_in(Adventurer& mina, const std::string& map) {
    const Habits habits;
    const Plans plans = plans_in_the_village(mina, habits);
    for (int visits = 0; mina.whereabouts() != map; ++visits) {
        ASSERT_LT(visits, 30);
        try {
            plans.at(mina.whereabouts())();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
}

void put_in_the_village(Adventurer& mina, const std::string& spot) {
    mina.game().service<Travel>().start({.map = "village", .spot = spot});
    mina.come_to();
    mina.step();
}

class VillageLegBy : public testing::TestWithParam<Device> {};

INSTANTIATE_TEST_SUITE_P(OneDevice, VillageLegBy, testing::Values(Device::keyboard, Device::gamepad, Device::mouse));

TEST_P(VillageLegBy, EachHouseGivesItsPrize) {
    Adventurer mina(started_in("village"), {}, GetParam());
    mina.come_to();
    play_until_in(mina, "wood");
    EXPECT_EQ(mina.count("cork_charm"), 1);
    EXPECT_EQ(mina.count("gong_charm"), 1);
    EXPECT_EQ(mina.count("heart_piece"), 2);
    EXPECT_GE(mina.game().state<Variables>().number("pit_wave"), 3);
    EXPECT_EQ(mina.defeats(), 0);
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

TEST_P(VillageLegBy, TheThreeVerbsOpenFivePlaces) {
    Adventurer mina(started_in("lighthouse"), {}, GetParam());
    int scrap = mina.count("scrap");
    const int rank = rank_of(mina.game());
    const int pieces = mina.count("heart_piece");
    put_in_the_village(mina, "from_lair");
    play_until_in(mina, "lighthouse");
    EXPECT_TRUE(mina.holds("cellar_found vault_found boathouse_found reef_found bottle_3"));
    for (int won = rank + 1; won <= rank_of(mina.game()); ++won) scrap += pay_for(mina.game(), won).scrap;
    EXPECT_EQ(mina.count("scrap"), scrap + 2);
    EXPECT_EQ(mina.count("heart_piece"), pieces + 2);
    EXPECT_EQ(mina.count("bottle"), 1);
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

struct VillageLock {
    const char* name;
    const char* verb;
    const char* near;
    void (*open)(Adventurer& mina);
};

class LockInTheVillage : public testing::TestWithParam<VillageLock> {};

TEST_P(LockInTheVillage, HoldsWithoutItsVerb) {
    Adventurer mina(started_in("lighthouse"), {});
    ASSERT_TRUE(mina.game().state<Inventory>().remove(GetParam().verb));
    put_in_the_village(mina, GetParam().near);
    struct TimeIsUp {};
    mina.on_step = [steps = 0]() mutable {
        if (++steps > 10 * steps_per_second) throw TimeIsUp{};
    };
    EXPECT_THROW(GetParam().open(mina), TimeIsUp);
}

TEST_P(LockInTheVillage, OpensWithItInTheSameTime) {
    Adventurer mina(started_in("lighthouse"), {});
    put_in_the_village(mina, GetParam().near);
    const std::int64_t before = mina.game().steps();
    try {
        GetParam().open(mina);
    } catch (const Adventurer::Elsewhere&) {
        EXPECT_EQ(mina.whereabouts(), std::string("village_") + GetParam().name);
    }
    EXPECT_LT(mina.game().steps() - before, 10 * steps_per_second);
}

INSTANTIATE_TEST_SUITE_P(Five, LockInTheVillage,
                         testing::Values(VillageLock{"cellar", "drop", "from_cellar",
                                                     [](Adventurer& mina) { break_through(mina, "cellar_floor"); }},
                                         VillageLock{"vault", "drop", "from_vault",
                                                     [](Adventurer& mina) { break_through(mina, "vault_floor"); }},
                                         VillageLock{"well", "dredge", "from_well",
                                                     [](Adventurer& mina) { dredge(mina, "well_ripple"); }},
                                         VillageLock{"boathouse", "winch", "from_lair",
                                                     [](Adventurer& mina) {
                                                         drag(mina, "boathouse_block", {{-2, 0}});
                                                         mina.leave_by("to_boathouse");
                                                     }},
                                         VillageLock{"reef", "winch", "from_lair",
                                                     [](Adventurer& mina) {
                                                         mina.go_to("slipway");
                                                         board(mina, "raft");
                                                     }}),
                         [](const auto& lock) { return std::string(lock.param.name); });

TEST(VillageLeg, TheTidePitCostsNoHeartsAndGivesEachPrizeOnce) {
    Adventurer mina(started_in("village"), {});
    mina.game().state<Variables>().set("crabs_cleared", true);
    put_in_the_village(mina, "from_tide_pit");
    const int life = mina.hero().life().value();
    for (int visit = 0; visit < 2; ++visit) {
        EXPECT_THROW(brave_the_pit(mina, 3), Adventurer::Elsewhere);
        mina.come_to();
        mina.regain_control();
        EXPECT_EQ(mina.whereabouts(), "village");
        EXPECT_EQ(mina.count("coin"), 25);
        EXPECT_EQ(mina.count("magnet_charm"), 0);
        EXPECT_EQ(mina.hero().life().value(), life);
    }
    EXPECT_THROW(brave_the_pit(mina, 5), Adventurer::Elsewhere);
    mina.come_to();
    mina.regain_control();
    EXPECT_EQ(mina.count("magnet_charm"), 1);
}

TEST(VillageLeg, TheBeachNamesEachMoveAsItIsNeeded) {
    Adventurer mina(started_in("village"), {});
    mina.come_to();
    std::vector<std::string> advice;
    mina.on_step = [&] {
        const auto* coach = mina.place().first<Coach>();
        const std::string now = coach != nullptr ? coach->advice() : "";
        if (!now.empty() && std::ranges::count(advice, now) == 0) advice.push_back(now);
    };
    mina.clear("crabs_routed");
    // She does as she is told, and leaves the pots alone: a hurl silences the coach for a while.
    mina.pursue(
        "sidestep bucket_crab",
        [&] { return mina.anchor().held() != nullptr && mina.anchor().held()->as<BucketCrab>() != nullptr; },
        [&] {
            const auto* crab = mina.place().first<BucketCrab>();
            if (crab == nullptr || mina.evade()) return;
            if (mina.anchor().held() != nullptr || crab->dazed()) mina.attack(*crab);
        });
    mina.clear("crabs_cleared");
    EXPECT_EQ(advice,
              (std::vector<std::string>{"coach.hook", "coach.swing", "coach.hurl", "coach.dodge", "coach.now"}));
    EXPECT_EQ(mina.place().first<Coach>(), nullptr);
}

TEST(VillageLeg, ItIsDuskAfterBellbackAndALitNightAfterTheCredits) {
    const butai::test::TempFolder saves;
    GameOptions chosen = started_in("");
    Adventurer mina(chosen, {.save_dir = saves.path()});
    mina.begin_new_game();
    mina.game().state<Variables>().set("theft_seen", true);
    const auto daylight = [&] {
        put_in_the_village(mina, "start");
        mina.regain_control();
        return mina.place().grade().tint;
    };
    const Color morning = daylight();

    for (const char* flag : {"has_anchor", "crabs_cleared", "bellback_beaten"}) {
        mina.game().state<Variables>().set(flag, true);
    }
    for (const char* item : {"anchor", "drop", "winch", "dredge", "lamp_oil", "bell"}) {
        mina.game().state<Inventory>().add(items_of(mina.game()).at(item));
    }
    mina.game().state<Quests>().set_stage("oil", "light_lamp");
    const Color dusk = daylight();
    EXPECT_LT(dusk.b, morning.b);
    EXPECT_GT(dusk.r, dusk.b + 60);
    EXPECT_EQ(mina.place().all<Boat>().count(), 0);
    EXPECT_EQ(mina.place().actor_named("mum"), nullptr);

    play_until_in(mina, "credits");
    mina.play().hold("action");
    mina.play().step_until("the title is back", [&] { return mina.whereabouts() == "title"; }, 6000);
    mina.play().let_go("action");
    mina.choose("butai.title.continue");
    mina.come_to();
    ASSERT_EQ(mina.whereabouts(), "village");
    mina.step();
    EXPECT_LT(mina.place().grade().tint.r, dusk.r / 2);
    EXPECT_EQ(mina.place().all<Boat>().count(), 4);
    EXPECT_NE(mina.place().first<Beacon>(), nullptr);
    mina.talk_to("mum");
    EXPECT_THROW(mina.leave_by("to_inn"), Adventurer::Elsewhere);
    mina.come_to();
    mina.talk_to("deckhand");
    EXPECT_EQ(mina.game().assets().warnings().all(), std::vector<std::string>{});
}

}  // namespace
}  // namespace isle
