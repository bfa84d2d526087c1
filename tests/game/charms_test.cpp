// Each test plays one scene twice, without a charm or a work of the smith's and with it.
#include "charms/charms.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/wall.hpp>

#include "enemies/enemy.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "pound/ground_pound.hpp"
#include "subjects.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

/// An enemy that only stands there.
class Scarecrow : public Enemy {
public:
    static constexpr int full_life = 20;
    explicit Scarecrow(Vec2 feet) : Enemy(feet, {.sheet = "sprites/goblin.json", .life = full_life}) {}
    int wounds() const { return full_life - life().value(); }

protected:
    void think(Step& /*step*/) override {}
};

/// A field in which Mina has one item, or none.
class Trial : public Field {
public:
    explicit Trial(const std::string& id = "") {
        fit_charms(hero, anchor);
        if (!id.empty()) {
            const Item& item = items_of(game()).at(id);
            game().state<Inventory>().add(item);
            if (!effects_of(game(), item).slot.empty()) equip(game(), item);
        }
        step();
    }

    template <class T>
    T& put(Vec2 offset) {
        return scene().spawn<T>(middle + offset);
    }
    /// The steps until `done`, or `limit`.
    int steps_until(const std::function<bool()>& done, int limit = 600) {
        int steps = 0;
        for (; steps < limit && !done(); ++steps) step();
        return steps;
    }
    template <class T = Rock>
    void hook_one() {
        put<T>({72, 0});
        step();
        tap("anchor");
        step_until("she holds it", [&] { return anchor.held() != nullptr; }, 30);
    }
    /// Leads the load round her for a step.
    void whirl() {
        tilt("move", Vec2::from_angle(anchor.angle()).perpendicular());
        step();
        tilt("move", {});
    }
    void hurl_right(float charge) {
        anchor.set_charge(charge);
        hold("right");
        tap("anchor");
        let_go("right");
        step(60);
    }
    int wounds() const { return hero.life().maximum() - hero.life().value(); }
};

template <class Play>
auto without_and_with(const std::string& item, Play play) {
    Trial bare;
    Trial fitted(item);
    const auto without = play(bare);
    return std::pair{without, play(fitted)};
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
    const auto [without, with] = without_and_with("whirl_charm", [](Trial& play) {
        play.hook_one();
        int steps = 0;
        for (; steps < 600 && play.anchor.force() != Force::full; ++steps) play.whirl();
        return steps;
    });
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
    const auto halves_mending = [](float charge, Vec2 enemy) {
        return without_and_with("dew_charm", [&](Trial& play) {
            play.hero.hurt(3, play.put<Scarecrow>({-200, 0}));
            play.step(60);
            play.hook_one();
            play.scene().spawn<Scarecrow>(play.hero.center() + enemy);
            play.hurl_right(charge);
            return play.game().state<Gear>().mending;
        });
    };
    EXPECT_EQ(halves_mending(1, {170, 0}), std::pair(0, 1));
    EXPECT_EQ(halves_mending(0.5F, {170, 0}), std::pair(0, 0)) << "a weaker hurl";
    EXPECT_EQ(halves_mending(1, {-100, 170}), std::pair(0, 0)) << "a miss";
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
