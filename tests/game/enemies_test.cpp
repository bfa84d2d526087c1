#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/wall.hpp>

#include "boss/hatchling.hpp"
#include "enemies/burrower.hpp"
#include "enemies/crab.hpp"
#include "enemies/den.hpp"
#include "enemies/limpet.hpp"
#include "enemies/puffer.hpp"
#include "enemies/shield_goblin.hpp"
#include "enemies/slime.hpp"
#include "enemies/sling_stone.hpp"
#include "enemies/slinger.hpp"
#include "enemies/snatcher.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

constexpr int fair_wind_up = 24;

class Fight : public Field, public testing::Test {
protected:
    template <class T>
    T& put(Vec2 offset) {
        return scene().spawn<T>(middle + offset);
    }
    bool soon(const std::function<bool()>& done, int limit = 600) {
        for (int i = 0; i < limit && !done(); ++i) step();
        return done();
    }
    bool unhurt() const { return hero.life().value() == hero.life().maximum(); }
    bool grab() {
        tap("anchor");
        return soon([&] { return anchor.held() != nullptr; }, 30);
    }
    void hurl_right(float charge = 0.5F) {
        anchor.set_charge(charge);
        hold("right");
        tap("anchor");
        let_go("right");
    }
    auto enemies() { return std::ranges::distance(scene().all<Enemy>("enemy")); }
};

template <class T>
class EveryEnemy : public Fight {};
using Kinds =
    testing::Types<Crab, Slime, Goblin, Slinger, ShieldGoblin, Urchin, Puffer, Limpet, Snatcher, Hatchling, Burrower>;
TYPED_TEST_SUITE(EveryEnemy, Kinds);

TYPED_TEST(EveryEnemy, WindsUpForAtLeast24StepsBeforeEachAttack) {
    const auto& enemy = this->template put<TypeParam>({0, -100});
    for (int attack = 0; attack < 3; ++attack) {
        ASSERT_TRUE(this->soon([&] { return enemy.pose() == Name("wind_up"); }, 1500));
        const int life = this->hero.life().value();
        ASSERT_TRUE(this->scene().template first<Warning>()->covers(this->hero.center()));
        this->step(fair_wind_up);
        EXPECT_EQ(enemy.pose(), Name("wind_up"));
        EXPECT_EQ(this->hero.life().value(), life);
        EXPECT_TRUE(this->soon([&] { return enemy.pose() != Name("wind_up"); }, 40));
    }
    EXPECT_FALSE(this->unhurt());
}

TYPED_TEST(EveryEnemy, ShowsAndSoundsThatItIsDazedHeldFlyingAndDown) {
    auto& enemy = this->template put<TypeParam>({60, 0});
    const auto shows = [&](const std::string& pose) {
        const auto is_its_sound = [&](const std::string& file) { return file.ends_with("_" + pose + ".wav"); };
        return this->soon([&] { return std::ranges::any_of(this->sounds(), is_its_sound); }, 200) &&
               (enemy.pose() == Name(pose) || enemy.pose() == Name("flipped"));
    };
    this->step();
    enemy.daze(100);
    EXPECT_TRUE(shows("dazed"));
    Load& load = *enemy.Enemy::hooked();
    load.grab();
    EXPECT_TRUE(shows("held"));
    this->scene().template spawn<Wall>(Rect{this->middle + Vec2{150, -100}, Size{200, 200}}, Tags{"water"});
    load.hurl({10, 0}, this->middle, 14, nullptr, Force::full);
    EXPECT_TRUE(shows("flying"));
    EXPECT_TRUE(shows("death"));
}

TYPED_TEST(EveryEnemy, NeverAttacksFromOffScreen) {
    const auto& enemy = this->template put<TypeParam>({0, -50});
    ASSERT_TRUE(this->soon([&] { return enemy.pose() == Name("wind_up"); }));
    this->scene().scroller().pan_to({100, 100}, 1);
    EXPECT_FALSE(this->soon([&] { return !this->unhurt(); }));
}

TYPED_TEST(EveryEnemy, IsDodgedByAStepAside) {
    const auto& enemy = this->template put<TypeParam>({0, -120});
    ASSERT_TRUE(this->soon([&] { return enemy.winding_up(); }, 1500));
    this->tilt("move", enemy.facing().perpendicular());
    this->step(60);
    EXPECT_TRUE(this->unhurt());
}

TEST_F(Fight, ASlimeSplitsInTwoAndTheHalvesOutliveTheBlow) {
    put<Rock>({60, 0});
    ASSERT_TRUE(grab());
    const auto& slime = put<Slime>({170, 0});
    hurl_right();
    ASSERT_TRUE(soon([&] { return slime.life().dead(); }, 40));
    step(30);
    ASSERT_EQ(enemies(), 2);
    for (Slime& half : scene().all<Slime>("enemy")) {
        EXPECT_EQ(half.build(), Slime::Build::half);
        deal(half, {.damage = 1});
    }
    step(2);
    EXPECT_EQ(enemies(), 0);
}

TEST(Slime, HalvesCountInItsGroup) {
    Playing play("wood");
    play.read_on();
    auto& slime = play.place().spawn<Slime>(play.hero().center() + Vec2{0, -100}, Group{.signal = "oozed"});
    deal(slime, {.damage = 1});
    play.step(40);
    int halves = 0;
    for (Slime& half : play.place().all<Slime>("enemy")) {
        if (half.build() != Slime::Build::half) continue;
        EXPECT_FALSE(play.place().switches().holds(Condition("oozed")));
        deal(half, {.damage = 1});
        ++halves;
    }
    EXPECT_EQ(halves, 2);
    EXPECT_TRUE(play.place().switches().holds(Condition("oozed")));
}

TEST_F(Fight, AGoblinCallsThoseWhoCannotSeeHer) {
    const auto& far = put<Goblin>({340, 0});
    step(30);
    EXPECT_FALSE(far.hunting());
    put<Goblin>({130, 0});
    step(2);
    EXPECT_TRUE(far.hunting());
}

TEST_F(Fight, OneOfTwoGoblinsCanBeHookedAndSwungBeforeTheOtherLunges) {
    const auto& first = put<Goblin>({60, 0});
    put<Goblin>({-70, 0});
    ASSERT_TRUE(soon([&] { return first.winding_up(); }));
    step(15);
    ASSERT_TRUE(grab());
    swing();
    EXPECT_TRUE(unhurt());
}

TEST_F(Fight, AGoblinFindsItsWayRoundAWall) {
    scene().spawn<Wall>(Rect{middle + Vec2{60, -80}, Size{16, 160}});
    put<Goblin>({110, 0});
    EXPECT_TRUE(soon([&] { return !unhurt(); }));
}

TEST_F(Fight, OneGoblinThrownIntoAnotherDownsBoth) {
    put<Goblin>({100, 0}).daze(60);
    ASSERT_TRUE(grab());
    put<Goblin>({190, 0});
    hurl_right(1);
    EXPECT_TRUE(soon([&] { return enemies() == 0; }, 60));
}

TEST_F(Fight, AFlareBreaksOffALungeAndSendsGoblinsCowering) {
    const auto& goblin = put<Goblin>({0, -60});
    const auto& far = put<Goblin>({400, 0});
    ASSERT_TRUE(soon([&] { return goblin.pose() == Name("wind_up"); }));
    scare_goblins(scene(), hero.center(), 150);
    EXPECT_FALSE(far.scared());
    step(120);
    EXPECT_TRUE(unhurt());
    EXPECT_EQ(goblin.pose(), Name("cower"));
    EXPECT_GT(distance(goblin.center(), hero.center()), 150);
    EXPECT_TRUE(soon([&] { return !goblin.scared(); }));
}

TEST_F(Fight, AGoblinAloneInTheDarkCowers) {
    const auto& goblin = put<Goblin>({250, 0});
    scene().set_ambient(Color::hex(0x303040));
    step(5);
    EXPECT_EQ(goblin.pose(), Name("cower"));
}

TEST_F(Fight, ASlingersStoneCrossesAGapButNoWall) {
    scene().spawn<Wall>(Rect{middle + Vec2{60, -200}, Size{96, 400}}, Tags{"gap"});
    put<Slinger>({180, 0});
    ASSERT_TRUE(soon([&] { return !unhurt(); }));
    ASSERT_TRUE(soon([&] { return scene().first<SlingStone>() != nullptr; }));
    const int life = hero.life().value();
    scene().spawn<Wall>(Rect{middle + Vec2{40, -200}, Size{8, 400}});
    step(400);
    EXPECT_EQ(hero.life().value(), life);
}

TEST_F(Fight, AStoneIsCaughtAndSentBack) {
    const auto& slinger = put<Slinger>({240, 0});
    ASSERT_TRUE(soon([&] { return anchor.mark() != nullptr; }));
    ASSERT_TRUE(grab());
    EXPECT_NE(anchor.held()->as<SlingStone>(), nullptr);
    hurl_right();
    EXPECT_TRUE(soon([&] { return slinger.life().dead(); }, 40));
    EXPECT_TRUE(unhurt());
}

TEST_F(Fight, ASlingerIsPulledInOverAGap) {
    scene().spawn<Wall>(Rect{middle + Vec2{90, -200}, Size{64, 400}}, Tags{"gap"});
    const auto& slinger = put<Slinger>({180, 0});
    ASSERT_TRUE(soon([&] { return slinger.winding_up(); }));
    ASSERT_TRUE(grab());
    step(60);
    EXPECT_LT(slinger.center().x, middle.x + 90);
    EXPECT_EQ(scene().first<SlingStone>(), nullptr);
}

TEST_F(Fight, AShieldBlocksFromTheFrontButNotFromBehind) {
    put<Rock>({50, 0});
    ASSERT_TRUE(grab());
    auto& guard = put<ShieldGoblin>({170, 0});
    guard.face({-1, 0});
    hurl_right();
    step(30);
    EXPECT_EQ(heard(*this, "block"), 1);
    EXPECT_EQ(guard.life().value(), guard.life().maximum());

    auto& behind = scene().spawn<Rock>(guard.center() + Vec2{28, 0});
    EXPECT_EQ(deal(guard, {Blow::Kind::swing, 1, {0, 1}, &behind}), Outcome::landed);
}

TEST_F(Fight, AShieldIsHookedAwayInAWindUpAndHurledAtItsOwner) {
    auto& guard = put<ShieldGoblin>({170, 0});
    guard.face({-1, 0});
    EXPECT_EQ(guard.answer({1, 0}), Answer::guarded);
    EXPECT_EQ(guard.answer({-1, 0}), Answer::heavy);
    hero.face({0, 1});
    guard.hunt(hero);
    ASSERT_TRUE(soon([&] { return guard.winding_up(); }));
    hero.face_toward(guard.center());
    ASSERT_TRUE(grab());
    EXPECT_NE(anchor.held()->as<Shield>(), nullptr);
    EXPECT_FALSE(guard.shielded());
    EXPECT_EQ(guard.life().value(), guard.life().maximum());
    hurl_right();
    step(30);
    EXPECT_EQ(guard.life().value(), guard.life().maximum() - 2);
}

TEST_F(Fight, ADenKeepsToItsLimitAndShrugsOffTheBareAnchor) {
    const auto& den = scene().spawn<Den>(middle + Vec2{150, 0}, 2);
    tap("anchor");
    step(30);
    EXPECT_EQ(heard(*this, "block"), 1);
    EXPECT_EQ(den.life().value(), 3);
    for (int i = 0; i < 1000; ++i) {
        hero.heal(10);
        hero.inertia().recoil = {};
        step();
    }
    EXPECT_EQ(enemies(), 2);
}

TEST(Den, FallsToThreeLoadsAndStaysARuin) {
    Playing play("wood");
    play.read_on();
    auto& den = play.place().spawn<Den>(play.place().object("den_1_yard").position() - Vec2{0, 50}, 0, "den_1");
    play.step();
    for (int hit = 0; hit < 3; ++hit) {
        EXPECT_FALSE(play.place().switches().holds(Condition("den_1")));
        const int frame = den.sprite().frame;
        play.place().spawn<Rock>(den.center() + Vec2{0, 70}).hooked()->hurl({0, -11}, den.center(), 20);
        play.step(40);
        EXPECT_GT(den.sprite().frame, frame);
    }
    EXPECT_TRUE(play.place().switches().holds(Condition("den_1")));
    EXPECT_EQ(heard(play, "den_break"), 1);
    EXPECT_TRUE(play.place().spawn<Den>(play.place().object("den_1")).life().dead());
}

TEST(Cliffs, TheViewShowsATargetedPostAtTheEndOfTheLongChain) {
    Playing play("cliffs");
    play.read_on();
    play.game().state<Inventory>().add(items_of(play.game()).at("long_chain"), 1);
    play.put_hero(play.place().object("stack_post").position() + Vec2{-24, 0});
    const auto& post = play.place().spawn<Post>(play.hero().center() + Vec2{0, -250});
    play.place().actor_named("stone_post_3")->release();
    play.hero().face({0, -1});
    play.step(180);
    ASSERT_EQ(play.anchor().mark(), &post);
    EXPECT_TRUE(play.place().scroller().view().contains(post.position()));
}

}  // namespace
}  // namespace isle
