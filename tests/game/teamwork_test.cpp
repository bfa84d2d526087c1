// How enemies fight together, and the help that she gets with her aim and her timing.
#include <butai/kit/notices.hpp>
#include <butai/scene/wall.hpp>

#include "combat/lesson.hpp"
#include "enemies/burrower.hpp"
#include "enemies/shield_goblin.hpp"
#include "enemies/slinger.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "pound/shock.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

class Teamwork : public Field, public testing::Test {
protected:
    template <class T, class... More>
    T& put(Vec2 offset, const More&... more) {
        return scene().spawn<T>(hero.center() + offset, more...);
    }
    void hook(const Actor& load) {
        step();
        tap("anchor");
        step_until("it is on the chain", [&] { return anchor.held() == &load; }, 20);
    }
    void drop() { send_shock(hero, {hero.center(), 104}); }
};

TEST_F(Teamwork, OneWhoSeesHerWakesItsWholeGroup) {
    const Group gang{.signal = "gang"};
    put<Urchin>({240, 0}, gang);
    const auto& fellow = put<Urchin>({240, 240}, gang);
    const auto& stranger = put<Urchin>({240, -240});
    step(10);
    EXPECT_TRUE(fellow.roused());
    EXPECT_FALSE(stranger.roused());
}

TEST_F(Teamwork, OneThatAppearsOnHerIsPutFurtherOffAndWaits) {
    const auto& goblin = put<Goblin>({10, 0}, Group{.signal = "wave"});
    step(30);
    EXPECT_GT(distance(goblin.center(), hero.center()), 80);
    EXPECT_FALSE(goblin.winding_up());
}

TEST_F(Teamwork, AGoblinKicksAnUrchinAtHer) {
    const auto& urchin = put<Urchin>({190, 0});
    put<Goblin>({230, 40});
    step_until("it is kicked", [&] { return urchin.kicked(); }, 200);
    EXPECT_GE(step_until("she is hurt", [&] { return hero.life().guarded(); }, 80), 24);
}

TEST_F(Teamwork, AShieldGoblinStandsBeforeASlinger) {
    const auto& slinger = put<Slinger>({230, 0});
    const auto& guard = put<ShieldGoblin>({200, 80});
    step(110);
    EXPECT_NEAR(guard.center().y, slinger.center().y, 10);
    EXPECT_LT(guard.center().x, slinger.center().x - 20);
}

TEST_F(Teamwork, AFriendPullsFreeAGoblinWhoIsNotSwung) {
    auto& caught = put<Goblin>({80, 0});
    caught.daze(60);
    hook(caught);
    put<Goblin>({170, 30});
    EXPECT_LT(step_until("he is free", [&] { return anchor.held() == nullptr; }), 150);
    EXPECT_FALSE(hero.life().guarded());
}

TEST_F(Teamwork, GoblinsHopOverASecondDrop) {
    const auto& goblin = put<Goblin>({40, 0});
    step();
    drop();
    EXPECT_TRUE(goblin.dazed());
    step_until("it comes round", [&] { return !goblin.dazed(); });
    drop();
    EXPECT_FALSE(goblin.dazed());
    EXPECT_TRUE(goblin.hopping());
}

TEST_F(Teamwork, ABurrowerIsSeenToBurstOutGloatAndDiveAndToPantAfterAMiss) {
    const auto& eel = put<Burrower>({100, 0});
    for (const char* pose : {"wind_up", "attack", "taunt", "dive", "buried", "wind_up"})
        step_until(pose, [&] { return eel.pose() == Name(pose); });
    hero.set_position(hero.position() + Vec2{0, 120});
    step_until("it pants", [&] { return eel.pose() == Name("recover"); }, 80);
    EXPECT_EQ(heard(*this, "fights/burrower_dive"), 1);
}

TEST_F(Teamwork, MinaIsSeenOverAFoeThatStandsInFrontOfHer) {
    step(2);
    const Vec2 hat = hero.center() - Vec2{0, 26} - scene().scroller().view().top_left();
    const auto color = [&] { return picture().at(static_cast<int>(hat.x), static_cast<int>(hat.y)); };
    const Color alone = color();
    auto& goblin = scene().spawn<Goblin>(middle + Vec2{60, 0});
    goblin.set_layer(1);
    step();
    goblin.set_position(hero.center() - Vec2{0, 26} - goblin.size().half());
    EXPECT_EQ(color(), alone);
}

TEST_F(Teamwork, ABurrowerIsOutOfReachUntilItMissesAndThrowsOverWhoeverIsAbove) {
    auto& eel = put<Burrower>({100, 0});
    step_until("it rumbles", [&] { return eel.winding_up(); });
    EXPECT_EQ(eel.answer({1, 0}), Answer::guarded);
    EXPECT_EQ(deal(eel, {Blow::Kind::hurl, 3, {1, 0}}), Outcome::ignored);
    hero.set_position(hero.position() + Vec2{0, 120});
    const auto& urchin = scene().spawn<Urchin>(middle);
    step_until("it is stranded", [&] { return eel.dazed(); }, 80);
    EXPECT_EQ(eel.answer({1, 0}), Answer::light);
    EXPECT_TRUE(urchin.flipped());
}

TEST_F(Teamwork, OneOfAGroupThatIsHurledOverALedgeIsDown) {
    auto& goblin = put<Goblin>({100, 0}, Group{.signal = "gang"});
    goblin.daze(60);
    hook(goblin);
    scene().spawn<Wall>(Rect{middle + Vec2{150, -100}, Size{8, 200}}, Tags{"ledge"});
    anchor.set_charge(0.5F);
    tap("anchor");
    step_until("it flies", [&] { return goblin.carried().flying(); });
    step_until("it lands", [&] { return !goblin.carried().flying(); });
    EXPECT_TRUE(goblin.life().dead());
}

TEST_F(Teamwork, OneWhoIsSentSlidingKnocksOverTheNext) {
    auto& first = put<Goblin>({100, 0});
    const auto& second = put<Goblin>({130, 0});
    step();
    deal(first, {Blow::Kind::hurl, 1, {1, 0}});
    step_until("it is knocked over", [&] { return second.dazed(); }, 24);
    EXPECT_EQ(second.life().value(), second.life().maximum());
}

TEST_F(Teamwork, ARuleIsExplainedOnce) {
    const auto& urchin = put<Urchin>({100, 0});
    hook(urchin);
    step();
    ASSERT_NE(scene().first<Lesson>(), nullptr);
    EXPECT_EQ(scene().first<Lesson>()->key(), "lesson.sting");
    scene().first<Lesson>()->release();
    step();
    teach(hero, "sting");
    step();
    EXPECT_EQ(scene().first<Lesson>(), nullptr);
}

TEST_F(Teamwork, ALessonEndsWithItsSubject) {
    auto& urchin = put<Urchin>({100, 0});
    hook(urchin);
    step(12);
    ASSERT_FALSE(Notices::of(scene()).thought().empty());
    urchin.release();
    step(12);
    EXPECT_TRUE(Notices::of(scene()).thought().empty());
}

TEST_F(Teamwork, AHurlGoesAlongTheHeldDirectionFromHerAndEndsWhereItIsShownTo) {
    auto& rock = put<Rock>({72, 0});
    hook(rock);
    put<Slinger>({110, -110});
    anchor.set_charge(1);
    tilt("move", {0, -0.05F});
    step();
    EXPECT_EQ(anchor.mark(), nullptr);
    const Vec2 shown = anchor.aim().value();
    EXPECT_NEAR(shown.x, hero.center().x, 1);
    tap("anchor");
    step_until("it lands", [&] { return rock.hittable(); });
    EXPECT_LT(distance(rock.center(), shown), 8);
}

TEST_F(Teamwork, APressJustBeforeTheAnchorIsBackThrowsItAgain) {
    tap("anchor");
    step_until("it is nearly back",
               [&] { return anchor.state() == Anchor::State::returning && chain().length() < 120; });
    tap("anchor");
    step_until("it is thrown", [&] { return anchor.state() == Anchor::State::thrown; }, 10);
    EXPECT_EQ(heard(*this, "anchor_throw"), 2);
}

TEST(View, DoesNotSlideWhenSheTurnsInAFight) {
    Playing play("wood");
    play.read_on();
    play.put_hero({720, 580});
    play.hero().face({0, 1});
    for (Actor& other : play.place().all<Enemy>()) other.release();
    play.place().spawn<Goblin>(play.hero().center() + Vec2{50, 0}).daze(400);
    play.step(120);
    const auto on_screen = [&] { return play.hero().center().y - play.place().scroller().view().y; };
    const float before = on_screen();
    play.hero().face({0, -1});
    play.step(120);
    EXPECT_NEAR(on_screen(), before, 4);
}

}  // namespace
}  // namespace isle
