// Each test plays one scene twice, without a knack, a prize or a keepsake and with it.
#include "growth/knacks.hpp"

#include <butai/kit/drop.hpp>

#include "charms/fender.hpp"
#include "growth/build.hpp"
#include "pound/ground_pound.hpp"
#include "rewards/takings.hpp"
#include "trial.hpp"

namespace isle {
namespace {

/// What a hurl at `charge` takes from one who is `away` to her right.
int hurled_at(Trial& play, float away, float charge = 0.5F) {
    play.hook_one();
    const auto& victim = play.scene().spawn<Scarecrow>(play.hero.center() + Vec2{away, 0});
    play.hurl_right(charge);
    return victim.wounds();
}

/// One who stands `aside` from the victim of a full hurl.
const Scarecrow& bystander_of_a_hurl(Trial& play, float aside) {
    const auto& bystander = play.put<Scarecrow>({140, aside});
    play.hook_one();
    play.put<Scarecrow>({140, 0});
    play.step();
    play.hurl_right(1);
    return bystander;
}

int coins_of(Trial& play) { return play.game().state<Inventory>().count("coin"); }

TEST(Knacks, EvenTheLastRankLeavesAChoice) {
    Trial play;
    play.game().state<Inventory>().add(items_of(play.game()).at("stripe"), 9);
    for (int left = 9; left > 0; --left) {
        EXPECT_EQ(knacks_owed(play.game()), left);
        EXPECT_NE(next_knack(play.game(), schools[1]), "");
        EXPECT_TRUE(learn_next(play.game(), schools[0]) || learn_next(play.game(), schools[1]));
    }
    EXPECT_FALSE(learn_next(play.game(), schools[2]));
}

TEST(Knacks, LongShotAddsToAFarHurlOnly) {
    EXPECT_EQ(without_and_with("knack_long_shot", [](Trial& it) { return hurled_at(it, 240); }), std::pair(2, 4));
    EXPECT_EQ(without_and_with("knack_long_shot", [](Trial& it) { return hurled_at(it, 130); }), std::pair(2, 2));
}

TEST(Knacks, SkittlesHurtsWhoeverStandsByAFallenFoe) {
    const auto play = [](Trial& it) {
        const auto& bystander = it.put<Scarecrow>({200, 0});
        it.step();
        it.scene().emit(Downed{bystander.center() + Vec2{40, 0}});
        it.step(3);
        return bystander.wounds();
    };
    EXPECT_EQ(without_and_with("knack_skittles", play), std::pair(0, 1));
}

TEST(Knacks, HotStreakFillsTheNextSwing) {
    const auto play = [](Trial& it) {
        it.scene().emit(Downed{});
        it.hook_one();
        return it.anchor.force();
    };
    EXPECT_EQ(without_and_with("knack_hot_streak", play), std::pair(Force::toss, Force::full));
}

TEST(Knacks, CheapShotAddsOnlyAgainstOneWhoWasDazed) {
    const auto play = [](Trial& it) {
        it.hook_one();
        auto& victim = it.put<Scarecrow>({170, 0});
        it.step();
        victim.daze(200);
        it.hurl_right(0.5F);
        return victim.wounds();
    };
    EXPECT_EQ(without_and_with("knack_cheap_shot", play), std::pair(2, 3));
    EXPECT_EQ(without_and_with("knack_cheap_shot", [](Trial& it) { return hurled_at(it, 170); }), std::pair(2, 2));
}

TEST(Knacks, BowWaveDazesThoseBesideAFullHurl) {
    const auto play = [](Trial& it) { return bystander_of_a_hurl(it, 48).dazed(); };
    EXPECT_EQ(without_and_with("knack_wake", play), std::pair(false, true));
}

TEST(Knacks, SpinningTopWindsTheSwingInARoll) {
    const auto play = [](Trial& it) {
        it.hook_one();
        it.tap("dash");
        it.step(2);
        return it.anchor.force();
    };
    EXPECT_EQ(without_and_with("knack_spin", play), std::pair(Force::toss, Force::swung));
}

TEST(Knacks, BarrelRollDazesWhomSheRollsInto) {
    const auto play = [](Trial& it) {
        const auto& foe = it.put<Scarecrow>({40, 0});
        it.tap("dash");
        it.step(16);
        return foe.dazed();
    };
    EXPECT_EQ(without_and_with("knack_barrel_roll", play), std::pair(false, true));
}

TEST(Knacks, TumblerRollsAgainSooner) {
    const auto [without, with] = without_and_with("knack_tumbler", [](Trial& it) {
        it.tap("dash");
        return it.steps_until([&] { return it.hero.can_dodge(); });
    });
    EXPECT_LT(with, without - 8);
}

TEST(Knacks, LastLaughHealsInAPerfectDodge) {
    const auto play = [](Trial& it) {
        auto& foe = it.put<Scarecrow>({-200, 0});
        it.hero.hurt(3, foe);
        it.step(70);
        it.tap("dash");
        it.hero.hurt(1, foe);
        return it.wounds();
    };
    EXPECT_EQ(without_and_with("knack_last_laugh", play), std::pair(3, 2));
}

TEST(Knacks, LightFeetCarryALoadAtFullSpeed) {
    const auto [without, with] = without_and_with("knack_light_feet", [](Trial& it) {
        it.hook_one();
        it.hold("right");
        it.step(40);
        return it.hero.center().x - Field::middle.x;
    });
    EXPECT_GT(with, without * 1.2F);
}

TEST(Knacks, PickpocketTakesACoinFromAHookedFoe) {
    const auto play = [](Trial& it) {
        it.scene().spawn<Takings>(it.hero);
        it.hook_one<Scarecrow>();
        it.step(5);
        return coins_of(it);
    };
    EXPECT_EQ(without_and_with("knack_pickpocket", play), std::pair(0, 1));
}

TEST(Knacks, IronGripHoldsAFoeLonger) {
    const auto [without, with] = without_and_with("knack_iron_grip", [](Trial& it) {
        it.hook_one<Scarecrow>();
        return it.steps_until([&] { return it.anchor.held() == nullptr; });
    });
    EXPECT_GT(with, without + 150);
}

TEST(Knacks, AftershockMakesTheDropHurt) {
    const auto play = [](Trial& it) {
        const auto& foe = it.put<Scarecrow>({-30, 0});
        auto& pound = it.scene().spawn<GroundPound>(it.hero, it.anchor);
        it.step();
        pound.leap();
        it.step(50);
        return foe.wounds();
    };
    EXPECT_EQ(without_and_with("knack_aftershock", play), std::pair(0, 1));
}

TEST(Knacks, ScavengerFindsAHeartInADouble) {
    const auto play = [](Trial& it) {
        it.scene().emit(Downed{Field::middle + Vec2{200, 0}, 2});
        it.step();
        return it.scene().first<Drop>() != nullptr;
    };
    EXPECT_EQ(without_and_with("knack_scavenger", play), std::pair(false, true));
}

TEST(Knacks, SecondWindComesOnce) {
    const auto play = [](Trial& it) {
        auto& foe = it.put<Scarecrow>({-200, 0});
        it.hero.hurt(8, foe);
        const int first = it.hero.life().value();
        it.step(70);
        it.hero.hurt(first - 1, foe);
        return std::pair(first, it.hero.life().value());
    };
    EXPECT_EQ(without_and_with("knack_second_wind", play), std::pair(std::pair(2, 1), std::pair(6, 1)));
}

TEST(Takings, AreMoreForAFullHurlAndForSeveralAtAStroke) {
    const auto paid_for = [](int foes, float charge) {
        Trial play;
        play.scene().spawn<Spoils>(play.hero);
        play.scene().spawn<Takings>(play.hero);
        play.hook_one();
        for (int foe = 0; foe < foes; ++foe)
            play.put<Scarecrow>({150 + 50 * foe, 0}).take({.damage = Scarecrow::full_life - 1});
        play.step(2);
        play.anchor.set_charge(charge);
        play.hold("right");
        play.tap("anchor");
        play.let_go("right");
        play.step(24);
        return coins_of(play);
    };
    EXPECT_EQ(paid_for(1, 0.5F), 1);
    EXPECT_EQ(paid_for(1, 1), 2);
    EXPECT_EQ(paid_for(2, 1), 5);
}

TEST(PrizeCharms, TheMoonlilyNeedsFullHeartsOrItsPair) {
    EXPECT_EQ(without_and_with("moon_charm", [](Trial& it) { return hurled_at(it, 170); }), std::pair(2, 4));
    const auto hurt = [](Trial& it) {
        it.hero.hurt(1, it.put<Scarecrow>({-200, 0}));
        it.step(60);
        return hurled_at(it, 170);
    };
    EXPECT_EQ(without_and_with("feather_charm", hurt, {"moon_charm"}), std::pair(2, 4));
}

TEST(PrizeCharms, PowderAndEelReachABystander) {
    const auto play = [](Trial& it) { return bystander_of_a_hurl(it, 56).wounds(); };
    EXPECT_EQ(without_and_with("powder_charm", play), std::pair(0, 2));
    EXPECT_EQ(without_and_with("eel_charm", play), std::pair(0, 1));
}

TEST(PrizeCharms, TheThistleDazesInASwing) {
    const auto play = [](Trial& it) {
        it.hook_one();
        it.swing();
        const auto& foe = it.scene().spawn<Scarecrow>(it.hero.center() - it.chain());
        for (int steps = 0; steps < 120 && foe.wounds() == 0; ++steps) it.whirl();
        return foe.dazed();
    };
    EXPECT_EQ(without_and_with("thistle_charm", play), std::pair(false, true));
}

TEST(Keepsakes, RaiseHerFiguresAndTakeNoSlot) {
    Trial play({"tallow", "whetstone", "sounding_lead", "glass_float", "oilskin", "souwester"});
    const Figures figures = Build::of(play.game()).figures();
    EXPECT_EQ(figures.wind_up, 130);
    EXPECT_EQ(figures.swing, 2);
    EXPECT_EQ(figures.life, 14);
    EXPECT_EQ(play.scene().first<Fender>()->floats(), 1);
    EXPECT_EQ(hurled_at(play, 170), 3);
}

TEST(Keepsakes, TheCogKeepsASwingAndTheDishStopsOneBlow) {
    const auto wait = [](Trial& it) {
        it.hook_one();
        it.anchor.set_charge(1);
        it.step(300);
        return it.anchor.force();
    };
    EXPECT_EQ(without_and_with("spare_cog", wait), std::pair(Force::toss, Force::full));
    const auto hit_twice = [](Trial& it) {
        for (int blow = 0; blow < 2; ++blow, it.step(70)) it.hero.hurt(1, it.put<Scarecrow>({-200, 0}));
        return it.wounds();
    };
    EXPECT_EQ(without_and_with("pie_dish", hit_twice), std::pair(2, 1));
}

}  // namespace
}  // namespace isle
