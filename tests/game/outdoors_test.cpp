#include <butai/rpg/travel.hpp>

#include "enemies/slime.hpp"
#include "playing.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

// Goblin Wood, with the hero on the near bank of its brook.
class Brook : public testing::Test, public Playing {
public:
    Brook() : Playing("wood") { arrive_on_the_bank(); }

    void arrive_on_the_bank() {
        step(2);
        read_on();
        put_hero(at("brook_post_1") + Vec2{-26, 0});
        step(90);
    }
    void come_back() {
        game().service<Travel>().start({.map = "wood"});
        arrive_on_the_bank();
    }
    Vec2 at(const std::string& name) { return place().object(name).position(); }
    Actor& thing(const std::string& name) { return *place().actor_named(name); }
    bool sunk(const std::string& post) { return thing(post).as<Post>()->sunk(); }
    void press_on(const std::string& name) {
        point_at(thing(name).center() + Vec2{0, -10});
        step();
        tap_button("mouse:left");
        step(70);
    }
    void pay_the_toll() {
        press_on("brook_stone");
        press_on("brook_plate");
    }
};

TEST_F(Brook, ASunkPostCannotBeHooked) {
    hero().face({1, 0});
    tap("anchor");
    step(70);
    EXPECT_LT(hero().center().x, at("brook_post_1").x);
}

TEST_F(Brook, ByPointerAloneARockOnThePlateRaisesThePost) {
    pay_the_toll();
    EXPECT_AT(thing("brook_stone").center(), at("brook_plate"));
    press_on("brook_post_2");
    EXPECT_LT(distance(hero().center(), at("brook_post_2")), 40);
}

TEST_F(Brook, APostStaysUpThoughItsRockGoesBack) {
    const Vec2 home = thing("brook_stone").center();
    pay_the_toll();
    come_back();
    EXPECT_AT(thing("brook_stone").center(), home);
    EXPECT_FALSE(sunk("brook_post_2"));
}

TEST_F(Brook, ALostRockComesBackToThePlateThatLastCaughtIt) {
    pay_the_toll();
    Rock& rock = *thing("brook_stone").as<Rock>();
    rock.hooked()->hurl({-12, 0}, rock.center(), 11);
    step(30);
    EXPECT_EQ(heard(*this, "splash"), 1);
    step(120);
    EXPECT_AT(rock.center(), at("brook_plate"));
}

TEST_F(Brook, OneOfAGroupWhoIsHurledOverWaterIsDowned) {
    const Vec2 bank = at("brook_post_1") + Vec2{10, -26};
    auto& slime = place().spawn<Slime>(bank, Group{.signal = "oozed"});
    step();
    slime.stand_at(bank);  // It has made room for her.
    slime.hooked()->hurl({11, 0}, slime.center(), 17);
    step(40);
    EXPECT_EQ(heard(*this, "splash"), 0);
    EXPECT_TRUE(place().switches().holds(Condition("oozed")));
}

}  // namespace
}  // namespace isle
