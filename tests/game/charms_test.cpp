// Each test plays one scene twice, without a charm or a work of the smith's and with it.
#include "charms/charms.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/wall.hpp>

#include "charms/fender.hpp"
#include "charms/spoils.hpp"
#include "enemies/enemy.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "pound/ground_pound.hpp"
#include "subjects.hpp"
#include "things/rock.hpp"
#include "trial.hpp"

namespace isle {
namespace {

/// The half hearts that a hurl at `charge` gives back, with a `T` at `offset`.
template <class T = Scarecrow>
int healed_by_a_hurl(Trial& play, float charge, Vec2 offset = {170, 0}) {
    play.hero.hurt(3, play.put<Scarecrow>({-200, 0}));
    play.step(60);
    const int before = play.wounds();
    play.hook_one();
    play.scene().spawn<T>(play.hero.center() + offset);
    play.hurl_right(charge);
    return before - play.wounds();
}

/// Something tagged `boss` that is no `Enemy`.
class Effigy : public Actor, public Target {
public:
    explicit Effigy(Vec2 at) : Actor(at) {
        add_tag("boss");
        set_hit_area(Rect{-16, -16, 32, 32});
    }
    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& /*blow*/) override { return Outcome::landed; }
};

int riposte_of_a_roll(Trial& play) {
    auto& attacker = play.put<Scarecrow>({0, 50});
    play.tap("dash");
    play.step();
    EXPECT_FALSE(play.hero.hurt(1, attacker));
    play.step(12);
    return attacker.wounds();
}

/// How many of three blows, a second and a half apart, hurt her.
int blows_taken(Trial& play) {
    auto& attacker = play.put<Scarecrow>({0, 50});
    for (int blow = 0; blow < 3; ++blow) {
        play.hero.hurt(1, attacker);
        play.step(90);
    }
    return play.wounds();
}

int steps_to_full(Trial& play) {
    play.hook_one();
    int steps = 0;
    for (; steps < 600 && play.anchor.force() != Force::full; ++steps) play.whirl();
    return steps;
}

/// The wounds of one whom a full hurl hits, and of one beside him.
std::pair<int, int> wounds_of_a_full_hurl(Trial& play) {
    play.hook_one();
    const auto& victim = play.put<Scarecrow>({170, 0});
    const auto& beside = play.put<Scarecrow>({180, 48});
    play.hurl_right(1);
    play.step(200);
    return {victim.wounds(), beside.wounds()};
}

TEST(Charms, EmberBurnsAnEnemyThatOnlyTheChainTouches) {
    const auto wounds = without_and_with("ember_charm", [](Trial& play) {
        play.hook_one();
        const auto& victim = play.put<Scarecrow>({30, 4});
        play.anchor.set_charge(1);
        play.step(20);
        play.anchor.set_charge(0);
        play.step(200);
        return victim.wounds();
    });
    EXPECT_EQ(wounds, std::pair(0, 2));
}

TEST(Charms, SkipTurnsAHurlToTwoMoreEnemiesAndNoFurther) {
    const auto hurt = without_and_with("skip_charm", [](Trial& play) {
        play.hook_one();
        for (const Vec2 at : {Vec2{160, 0}, Vec2{160, 90}, Vec2{60, 130}, Vec2{-60, 130}}) play.put<Scarecrow>(at);
        play.hurl_right(0.5F);
        return static_cast<int>(std::ranges::count_if(play.scene().all<Scarecrow>(), &Scarecrow::wounds));
    });
    EXPECT_EQ(hurt, std::pair(1, 3));
}

TEST(Charms, GongKeepsAnEnemyDazedForTwiceAsLong) {
    const auto [without, with] = without_and_with("gong_charm", [](Trial& play) {
        auto& victim = play.put<Scarecrow>({0, 100});
        play.step();
        deal(victim, {Blow::Kind::pound});
        return play.steps_until([&] { return !victim.dazed(); });
    });
    EXPECT_GT(without, 60);
    EXPECT_NEAR(with, 2 * without, 4);
}

TEST(Charms, WhirlFillsTheSwingSooner) {
    const auto [without, with] = without_and_with("whirl_charm", steps_to_full);
    EXPECT_LT(without, 600);
    EXPECT_LT(with, without * 3 / 4);
}

TEST(Charms, FeatherDazesThoseNearAPerfectDodgeAndChargesTheNextSwing) {
    const auto effects = without_and_with("feather_charm", [](Trial& play) {
        auto& attacker = play.put<Scarecrow>({0, 50});
        const auto& far = play.put<Scarecrow>({0, -170});
        play.tap("dash");
        play.step();
        EXPECT_FALSE(play.hero.hurt(1, attacker));
        EXPECT_FALSE(far.dazed());
        return std::pair{attacker.dazed(), play.anchor.force() == Force::full};
    });
    EXPECT_EQ(effects, std::pair(std::pair(false, false), std::pair(true, true)));
}

TEST(Charms, QuakeFlipsAnUrchinThatAPlainDropDoesNotReach) {
    const auto flipped = without_and_with("quake_charm", [](Trial& play) {
        set_up_pound(play.game());
        play.game().state<Inventory>().add(items_of(play.game()).at("drop"));
        play.scene().spawn<GroundPound>(play.hero, play.anchor);
        const auto& urchin = play.put<Urchin>({0, 100});
        play.tap("drop");
        play.step(30);
        return urchin.flipped();
    });
    EXPECT_EQ(flipped, std::pair(false, true));
}

TEST(Charms, BarnacleHooksAnUrchinWithoutASting) {
    const auto wounds = without_and_with("barnacle_charm", [](Trial& play) {
        play.hook_one<Urchin>();
        return play.wounds();
    });
    EXPECT_EQ(wounds, std::pair(1, 0));
}

TEST(Charms, CorkMakesAFallFree) {
    const auto wounds = without_and_with("cork_charm", [](Trial& play) {
        play.scene().spawn<Wall>(Rect{Field::middle + Vec2{50, -200}, Size{100, 400}}, Tags{"gap"});
        play.hold("right");
        play.step_until("she falls", [&] { return !play.hero.standing(); }, 200);
        play.let_go("right");
        play.step_until("she is back", [&] { return play.hero.standing(); }, 200);
        return play.wounds();
    });
    EXPECT_EQ(wounds, std::pair(1, 0));
}

TEST(Charms, DewGivesBackHalfAHeartForAFullHurlThatHitsAndForNoOther) {
    const auto healed = [](float charge, Vec2 enemy) {
        return without_and_with("dew_charm", [&](Trial& play) { return healed_by_a_hurl(play, charge, enemy); });
    };
    EXPECT_EQ(healed(1, {170, 0}), std::pair(0, 1));
    EXPECT_EQ(healed(0.5F, {170, 0}), std::pair(0, 0)) << "a weaker hurl";
    EXPECT_EQ(healed(1, {-100, 170}), std::pair(0, 0)) << "a miss";
}

TEST(Charms, DewTakesEightSecondsToGatherAgain) {
    Trial play(Ids{"dew_charm"});
    EXPECT_EQ(healed_by_a_hurl(play, 1), 1);
    EXPECT_EQ(healed_by_a_hurl(play, 1), 0);
    play.step(8 * steps_per_second);
    EXPECT_EQ(healed_by_a_hurl(play, 1), 1);
}

TEST(Charms, DewWorksOnABoss) {
    EXPECT_EQ(without_and_with("dew_charm", [](Trial& play) { return healed_by_a_hurl<Effigy>(play, 1); }),
              std::pair(0, 1));
}

TEST(Charms, AcornAddsAHeart) {
    EXPECT_EQ(without_and_with("acorn_charm", [](Trial& play) { return play.hero.life().maximum(); }),
              std::pair(10, 12));
}

TEST(Charms, ThePearlCompletesThePairsOfAnother) {
    EXPECT_EQ(without_and_with("pearl", blows_taken, {"quake_charm"}), std::pair(3, 2));
}

TEST(CharmPairs, WildfireSpreadsAndBurnsLonger) {
    const auto [without, with] = without_and_with("whirl_charm", wounds_of_a_full_hurl, {"ember_charm"});
    EXPECT_EQ(without, std::pair(5, 0));
    EXPECT_GE(with.first, 6);
    EXPECT_EQ(with.second, 3);
}

TEST(CharmPairs, SteamDazesThoseBeside) {
    const auto dazed = [](Trial& play) {
        play.hook_one();
        play.put<Scarecrow>({170, 0});
        const auto& beside = play.put<Scarecrow>({180, 56});
        play.hurl_right(1);
        return beside.dazed();
    };
    EXPECT_EQ(without_and_with("dew_charm", dazed, {"ember_charm"}), std::pair(false, true));
}

TEST(CharmPairs, SaplingHealsAWholeHeartAndRainHealsForAWeakerHurl) {
    EXPECT_EQ(without_and_with("acorn_charm", [](Trial& play) { return healed_by_a_hurl(play, 1); }, {"dew_charm"}),
              std::pair(1, 2));
    EXPECT_EQ(without_and_with("skip_charm", [](Trial& play) { return healed_by_a_hurl(play, 0.5F); }, {"dew_charm"}),
              std::pair(0, 1));
}

TEST(CharmPairs, SycamoreStartsEachSwingAhead) {
    const auto [without, with] = without_and_with("acorn_charm", steps_to_full, {"whirl_charm"});
    EXPECT_LT(with, without);
}

TEST(CharmPairs, CarillonSkipsFurther) {
    const auto hurt = [](Trial& play) {
        play.hook_one();
        for (const Vec2 at : {Vec2{160, 0}, Vec2{160, 90}, Vec2{60, 130}, Vec2{-60, 130}}) play.put<Scarecrow>(at);
        play.hurl_right(0.5F);
        return static_cast<int>(std::ranges::count_if(play.scene().all<Scarecrow>(), &Scarecrow::wounds));
    };
    EXPECT_EQ(without_and_with("gong_charm", hurt, {"skip_charm"}), std::pair(3, 4));
}

TEST(CharmPairs, PhoenixStrikesBackAndBedrockStopsABlow) {
    EXPECT_EQ(without_and_with("ember_charm", riposte_of_a_roll, {"feather_charm"}), std::pair(0, 2));
    EXPECT_EQ(without_and_with("barnacle_charm", blows_taken, {"quake_charm"}), std::pair(3, 2));
}

TEST(CharmPairs, BeachcomberDoublesTheSaltOfAFight) {
    const auto salt = [](Trial& play) {
        play.scene().spawn<Spoils>(play.hero);
        auto& victim = play.put<Scarecrow>({100, 0});
        play.step(2);
        deal(victim, {.damage = Scarecrow::full_life});
        play.step(12);
        return play.game().state<Inventory>().count("salt");
    };
    EXPECT_EQ(without_and_with("magnet_charm", salt, {"cork_charm"}), std::pair(4, 8));
}

TEST(Spoils, CoinsFlyToHerOnlyOnceTheLastEnemyFalls) {
    Trial play;
    play.scene().spawn<Spoils>(play.hero);
    auto& first = play.put<Scarecrow>({100, 0});
    auto& last = play.put<Scarecrow>({-100, 0});
    const Handle<Drop> coin = play.scene().spawn<Drop>(Field::middle + Vec2{0, 150}, Drop::Kind::coin);
    play.step(2);
    deal(first, {.damage = Scarecrow::full_life});
    play.step(60);
    EXPECT_TRUE(coin);
    deal(last, {.damage = Scarecrow::full_life});
    play.step(60);
    EXPECT_FALSE(coin);
}

TEST(Smithwork, TheLeadShankBurstsOnThoseBesideAndMoreWhenHonedOrInASet) {
    EXPECT_EQ(without_and_with("lead_shank", wounds_of_a_full_hurl), std::pair(std::pair(3, 0), std::pair(4, 1)));
    EXPECT_EQ(without_and_with("lead_shank", wounds_of_a_full_hurl, {"lead_shank"}).second, std::pair(5, 2));
    EXPECT_EQ(without_and_with("lead_shank", wounds_of_a_full_hurl, {"maul_flukes", "bell_bronze"}).second.second, 2);
}

TEST(Smithwork, TheLongChainCutsWhoStandsInsideTheSwingAndFillsSoonerWhenHoned) {
    const auto wounds = without_and_with("long_chain", [](Trial& play) {
        play.hook_one();
        const auto& victim = play.put<Scarecrow>({30, 4});
        play.anchor.set_charge(0.5F);
        play.step(10);
        return victim.wounds();
    });
    EXPECT_EQ(wounds, std::pair(0, 1));
    const auto [plain, honed] = without_and_with("long_chain", steps_to_full, {"long_chain"});
    EXPECT_LT(honed, plain);
}

TEST(Smithwork, EachFloatOfTheFenderStopsABlowAndComesBack) {
    EXPECT_EQ(without_and_with("fender", blows_taken), std::pair(3, 2));
    Trial play(Ids{"fender", "fender"});
    EXPECT_EQ(blows_taken(play), 1);
    EXPECT_EQ(play.actor<Fender>().floats(), 0);
    play.step(12 * steps_per_second);
    EXPECT_EQ(play.actor<Fender>().floats(), 1);
}

TEST(Smithwork, MaulFlukesRewardOnlyASwingThatGoesOnPastFull) {
    EXPECT_EQ(without_and_with("maul_flukes", wounds_of_a_full_hurl).second.first, 3);
    const auto wounds = without_and_with("maul_flukes", [](Trial& play) {
        play.hook_one();
        play.anchor.set_charge(1);
        play.step(35);
        const auto& victim = play.put<Scarecrow>({170, 0});
        play.hurl_right(1);
        return victim.wounds();
    });
    EXPECT_EQ(wounds, std::pair(3, 5));
}

TEST(Smithwork, BarbedFlukesHurtOneWhomSheRollsThrough) {
    EXPECT_EQ(without_and_with("barbed_flukes", riposte_of_a_roll), std::pair(0, 2));
}

TEST(Smithwork, TheSwivelCarriesAFullHurlOverToTheNextLoad) {
    const auto swung = without_and_with("swivel", [](Trial& play) {
        play.hook_one();
        play.hurl_right(1);
        play.hook_one();
        play.step(2);
        return play.anchor.force() == Force::swung;
    });
    EXPECT_EQ(swung, std::pair(false, true));
}

TEST(Smithwork, TheLifebuoyAddsAHeartAndDazesWhoHurtsHer) {
    const auto effects = without_and_with("lifebuoy", [](Trial& play) {
        auto& attacker = play.put<Scarecrow>({0, 50});
        play.hero.hurt(1, attacker);
        play.step(12);
        return std::pair{play.hero.life().maximum(), attacker.dazed()};
    });
    EXPECT_EQ(effects, std::pair(std::pair(10, false), std::pair(12, true)));
}

TEST(Charms, MagnetBringsHerAHeartFromBehindAnEnemy) {
    const auto wounds = without_and_with("magnet_charm", [](Trial& play) {
        play.hero.hurt(2, play.put<Scarecrow>({80, 0}));
        play.scene().spawn<Drop>(Field::middle + Vec2{130, 0}, Drop::Kind::heart);
        play.step(120);
        return play.wounds();
    });
    EXPECT_EQ(wounds, std::pair(2, 0));
}

TEST(Smithwork, TheLongChainHooksWhatTheShortOneCannot) {
    const auto hooked = without_and_with("long_chain", [](Trial& play) {
        play.put<Rock>({250, 0});
        play.tap("anchor");
        play.step(30);
        return play.anchor.held() != nullptr;
    });
    EXPECT_EQ(hooked, std::pair(false, true));
}

TEST(Smithwork, KeenFlukesArriveSoonerAndASwingCutsDeeper) {
    const auto [slow, fast] = without_and_with("keen_flukes", [](Trial& play) {
        play.put<Rock>({190, 0});
        play.tap("anchor");
        return play.steps_until([&] { return play.anchor.held() != nullptr; });
    });
    EXPECT_LT(fast, slow);
    const auto wounds = without_and_with("keen_flukes", [](Trial& play) {
        play.hook_one();
        play.anchor.set_charge(0.5F);
        for (int steps = 0; steps < 10; ++steps) play.whirl();
        const auto& victim = play.scene().spawn<Scarecrow>(play.anchor.position() + play.anchor.velocity());
        for (int steps = 0; steps < 10; ++steps) play.whirl();
        return victim.wounds();
    });
    EXPECT_EQ(wounds, std::pair(1, 2));
}

TEST(Smithwork, BellBronzeHitsHarderAndAFullHurlDazesThoseBeside) {
    const auto effects = without_and_with("bell_bronze", [](Trial& play) {
        play.hook_one();
        const auto& victim = play.put<Scarecrow>({170, 0});
        const auto& beside = play.put<Scarecrow>({190, 60});
        play.hurl_right(1);
        return std::pair{victim.wounds(), beside.dazed()};
    });
    EXPECT_EQ(effects, std::pair(std::pair(3, false), std::pair(4, true)));
}

TEST(Smithwork, EachWorkIsSeenOnTheAnchor) {
    for (const char* work : {"long_chain", "keen_flukes", "bell_bronze"}) {
        const auto [without, with] = without_and_with(work, [](Trial& play) { return play.picture(); });
        EXPECT_FALSE(without == with) << work;
    }
}

}  // namespace
}  // namespace isle
