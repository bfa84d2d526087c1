#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/gate.hpp>
#include <butai/navigation/paths.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/door.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/scene/wall.hpp>

#include "enemies/crab.hpp"
#include "playing.hpp"
#include "story/wary_of_gaps.hpp"
#include "terrain/terrain.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"
#include "village/beach.hpp"

namespace isle {
namespace {

enum class Hands { keyboard, stick, pointer };

class OnTheBeach : public ::testing::TestWithParam<Hands>, protected Playing {
protected:
    OnTheBeach() : Playing("village") {}

    void steer_toward(Vec2 point) {
        const Vec2 way = (point - hero().center()).normalized();
        const auto key = [this](const char* id, bool down) { down ? hold_button(id) : let_go_button(id); };
        switch (GetParam()) {
            case Hands::stick: return tilt("move", way);
            case Hands::pointer: return point_at(point);
            case Hands::keyboard:
                key("key:a", way.x < -0.38F);
                key("key:d", way.x > 0.38F);
                key("key:w", way.y < -0.38F);
                key("key:s", way.y > 0.38F);
        }
    }
    void press() {
        tap_button(GetParam() == Hands::keyboard ? "key:x" : GetParam() == Hands::stick ? "pad:x" : "mouse:left");
    }
    void press_at(const Actor& target) {
        for (int i = 0; i < 30 && anchor().mark() != &target; ++i) {
            steer_toward(target.center());
            step();
        }
        press();
    }
};

TEST_P(OnTheBeach, ACrabIsGrabbedSwungAndHurledAtAnother) {
    Handle<Crab> first = place().actor_named("crab_1")->as<Crab>();
    Handle<Crab> second = place().actor_named("crab_2")->as<Crab>();
    put_hero(first->center() + Vec2{-70, -50});

    press_at(*first);
    ASSERT_TRUE(until([&] { return anchor().held() == first.get(); }, 30));

    for (int i = 0; i < 120 && anchor().force() != Force::full; ++i) {
        steer_toward(hero().center() + Vec2::from_angle(static_cast<float>(i) * 0.15F) * 60);
        step();
    }
    EXPECT_EQ(anchor().force(), Force::full);

    press_at(*second);
    EXPECT_TRUE(until([&] { return first && second && first->life().dead() && second->life().dead(); }, 60));
    for (const char* sound :
         {"anchor_throw", "anchor_grab", "hurl", "hit", "anchor_return", "anchor_catch", "enemy_down"}) {
        EXPECT_GE(heard(*this, sound), 1) << sound;
    }
}

INSTANTIATE_TEST_SUITE_P(By, OnTheBeach, ::testing::Values(Hands::keyboard, Hands::stick, Hands::pointer));

TEST(Village, TheKeepersAnchorBringsOutTheCrabsAndTheyOpenTheGate) {
    Playing play("");
    play.game().service<Travel>().start({.map = "village"});
    play.read_on();
    play.tap("anchor");
    EXPECT_EQ(play.anchor().state(), Anchor::State::standby);

    play.put_hero(play.place().object("keeper_call").bounds().center());
    EXPECT_TRUE(play.anchor().visible());
    const Gate& gate = *play.place().actor_named("north_gate")->as<Gate>();
    ASSERT_EQ(play.place().all<Crab>().count(), 3);
    for (Crab& crab : play.place().all<Crab>()) {
        EXPECT_FALSE(gate.open());
        deal(crab, {.damage = 2});
        play.step(10);
    }
    play.read_on();
    EXPECT_FALSE(gate.open());
    deal(*play.place().first<BucketCrab>(), {.damage = 4});
    play.step(10);
    EXPECT_TRUE(gate.open());
    EXPECT_TRUE(play.game().state<Variables>().flag("crabs_cleared"));
    EXPECT_NE(DialogueBox::in(play.place()), nullptr);
    play.read_on();
}

TEST(Village, AChestGivesOnceAndStaysOpen) {
    Playing play("village");
    for (int visit = 0; visit < 2; ++visit) {
        play.put_hero(play.place().object("orchard_chest").position() + Vec2{0, 24});
        play.hero().face({0, -1});
        play.tap("action");
        EXPECT_EQ(play.read_on().empty(), visit > 0);
        EXPECT_EQ(play.game().state<Inventory>().count("grilled_fish"), 1);
        play.game().service<Travel>().start({.map = "village"});
    }
}

TEST(Village, AVillagerCanBePushedAndTurnsToTalk) {
    Playing play("village");
    auto& smith = *play.place().actor_named("smith")->as<SpriteActor>();
    const Vec2 home = smith.center();
    play.put_hero(home + Vec2{-26, 0});
    play.hold("right");
    play.step(20);
    play.let_go("right");
    EXPECT_GT(smith.center().x, home.x + 4);
    play.tap("action");
    EXPECT_LT(smith.facing().x, -0.9);
    EXPECT_FALSE(play.read_on().empty());
}

TEST(Rock, ComesBackWhenItIsLostAtSea) {
    Field field;
    field.scene().spawn<Wall>(Rect{1150, 0, 800, 2000}, Tags{"water"});
    auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2{100, 0});
    field.tap("anchor");
    field.step(30);
    field.tap("anchor");
    field.step(40);
    EXPECT_FALSE(rock.visible());
    EXPECT_EQ(heard(field, "splash"), 1);
    field.step(120);
    EXPECT_TRUE(rock.visible());
    EXPECT_AT(rock.center(), Field::middle + Vec2(100, 0));
}

TEST(Village, MinaShowsThroughHerHouseAndTheShop) {
    Playing play("village");
    for (const Vec2 behind_a_roof : {Vec2{756, 585}, Vec2{1166, 585}}) {
        play.put_hero(behind_a_roof);
        play.step(30);
        const Picture with_her = play.picture();
        play.hero().set_visible(false);
        const Picture without = play.picture();
        play.hero().set_visible(true);
        const Vec2 head = play.hero().center() - Vec2{0, 14} - play.place().scroller().view().top_left();
        const auto at_head = [&](const Picture& picture) {
            return picture.at(static_cast<int>(head.x), static_cast<int>(head.y));
        };
        EXPECT_NE(at_head(with_her), at_head(without)) << behind_a_roof;
    }
}

class EveryPlace : public ::testing::TestWithParam<const char*> {};

TEST_P(EveryPlace, StartsAndHasGroundByEachPost) {
    Playing play(GetParam());
    play.read_on();
    EXPECT_TRUE(play.hero().fits_at(play.hero().position()));
    EXPECT_EQ(play.anchor().visible(), GetParam() != std::string("home"));
    for (const Post& post : play.place().all<Post>()) {
        EXPECT_TRUE(play.hero().landing_by(post)) << "the post at " << post.center();
    }
    EXPECT_NO_THROW(play.picture());
}

TEST_P(EveryPlace, HasNoPostThatStrandsTheHero) {
    Playing play(GetParam());
    play.read_on();
    for (Actor& enemy : play.place().all("enemy")) enemy.release();
    for (Post& post : play.place().all<Post>()) post.rise();
    for (const Post& from : play.place().all<Post>()) {
        const auto way_to = [&](const Actor& goal) {
            if (Load* load = play.anchor().surrender()) load->drop();  // Her last throw may have hooked a rock.
            play.hero().set_position(goal.center());
            play.put_hero(play.hero().landing_by(from).value());
            const WaryOfGaps wary(play.hero());
            return find_path(play.hero(), goal, {.limit = 1 << 13});
        };
        const auto flies_to = [&](const Post& to) {
            play.hero().face_toward(to.center());
            play.tap("anchor");
            play.step(60);
            play.read_on();
            return distance(play.hero().center(), to.center()) < 40;
        };
        // From where she lands, or else from as near as she can walk.
        const auto can_fly_to = [&](const Post& to) {
            if (&to == &from || distance(from.center(), to.center()) > 500) return false;
            const Path way = way_to(to);
            if (flies_to(to)) return true;
            if (way.complete) return false;
            if (Load* load = play.anchor().surrender()) load->drop();
            play.put_hero(way.points.back());
            return flies_to(to);
        };
        const auto can_walk_to = [&](const Door& door) {
            const Path way = way_to(door);
            return door.bounds().grown(32).contains(way.points.back());
        };
        EXPECT_TRUE(std::ranges::any_of(play.place().all<Post>(), can_fly_to) ||
                    std::ranges::any_of(play.place().all<Door>(), can_walk_to))
            << "the post at " << from.center();
    }
    EXPECT_EQ(heard(play, "fall"), 0);
}

INSTANTIATE_TEST_SUITE_P(Maps, EveryPlace,
                         ::testing::Values("village", "home", "shop", "lighthouse", "lighthouse_top", "wood",
                                           "wood_hollow", "cliffs_cove", "cliffs", "cave_1", "cave_2", "cave_3",
                                           "cave_4", "cave_5", "cave_6", "cave_7", "cave_8", "cave_secret", "lair"));

}  // namespace
}  // namespace isle
