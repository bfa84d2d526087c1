// The urchin and the puffer.
#include "enemies/goblin.hpp"
#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "playing.hpp"
#include "pound/shock.hpp"

namespace isle {
namespace {

class Prickles : public Field, public testing::Test {
protected:
    template <class T>
    Handle<T> put(Vec2 offset) {
        Handle<T> thing = scene().spawn<T>(middle + offset);
        step(2);
        return thing;
    }
    int lost() const { return hero.life().maximum() - hero.life().value(); }
    void hook() {
        tap("anchor");
        step_until("it is hooked", [&] { return anchor.held() != nullptr; }, 30);
    }
    void hurl_right() {
        anchor.set_charge(1);
        hold("right");
        step(2);
        tap("anchor");
        let_go("right");
    }
    void shock() { send_shock(hero, {hero.center(), 64}); }
};

TEST_F(Prickles, AnUrchinRollsDownALaneThatItHasPaintedForLongEnough) {
    const auto urchin = put<Urchin>({120, 0});
    step_until("it bristles", [&] { return urchin->winding_up(); });
    EXPECT_TRUE(scene().first<Warning>()->covers(hero.center()));
    EXPECT_GE(step_until("it hits her", [&] { return lost() > 0; }), 36);
}

TEST_F(Prickles, AnUrchinStingsTheHookUntilAShockFlipsIt) {
    const auto urchin = put<Urchin>({56, 0});
    EXPECT_EQ(deal(*urchin, {Blow::Kind::hurl, 2, {1, 0}}), Outcome::blocked);
    EXPECT_EQ(urchin->sting(), 1);
    shock();
    EXPECT_TRUE(urchin->flipped());
    hook();
    EXPECT_EQ(lost(), 0);
}

TEST_F(Prickles, AFlippedUrchinRightsItself) {
    const auto urchin = put<Urchin>({56, 0});
    shock();
    EXPECT_GE(step_until("it is up", [&] { return !urchin->flipped(); }), 240);
    EXPECT_EQ(lost(), 0);
}

TEST_F(Prickles, AHurledUrchinDownsARowOfGoblins) {
    put<Urchin>({50, 0});
    shock();
    hook();
    step(20);
    const Handle<Goblin> row[] = {put<Goblin>({190, 0}), put<Goblin>({225, 18}), put<Goblin>({260, -18})};
    hurl_right();
    step(30);
    for (const auto& goblin : row) EXPECT_TRUE(goblin->life().dead());
}

TEST_F(Prickles, APufferSwellsBeforeItPricks) {
    const auto puffer = put<Puffer>({90, 0});
    step_until("it swells", [&] { return puffer->winding_up(); });
    EXPECT_GE(step_until("it pricks her", [&] { return lost() > 0; }), 36);
}

TEST_F(Prickles, APufferThatIsKeptOnTheChainBurstsOnHer) {
    put<Puffer>({70, 0});
    hook();
    step(Puffer::fuse_steps - 10);
    EXPECT_EQ(lost(), 0);
    step(20);
    EXPECT_EQ(lost(), 2);
    EXPECT_EQ(anchor.held(), nullptr);
}

TEST_F(Prickles, APuffersBlastDownsGoblinsFlipsUrchinsAndSetsOffPuffers) {
    const auto puffer = put<Puffer>({-280, 0});
    const auto goblin = put<Goblin>({-280, 40});
    const auto urchin = put<Urchin>({-280, -40});
    const auto other = put<Puffer>({-330, 0});
    puffer->light(2);
    step(3);
    EXPECT_TRUE(goblin->life().dead());
    EXPECT_TRUE(urchin->flipped());
    EXPECT_TRUE(other->lit());
    EXPECT_EQ(lost(), 0);
}

TEST_F(Prickles, AShockKicksALitPufferOutOfHarmsWay) {
    const auto puffer = put<Puffer>({40, 0});
    puffer->light(60);
    shock();
    step(70);
    EXPECT_EQ(heard(*this, "puffer_burst"), 1);
    EXPECT_EQ(lost(), 0);
}

TEST_F(Prickles, ATubHasAnotherPufferOnceTheLastHasBurst) {
    const auto tub = put<PufferTub>({90, 0});
    hook();
    EXPECT_TRUE(anchor.held()->as<Puffer>()->lit());
    hurl_right();
    EXPECT_EQ(tub->answer({1, 0}), Answer::none);
    step(Puffer::fuse_steps + 10);
    EXPECT_EQ(tub->answer({1, 0}), Answer::light);
}

}  // namespace
}  // namespace isle
